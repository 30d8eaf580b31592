use yew::prelude::*;

use crate::{
    rules::Cell,
    table::history::{Row, Statistics, percent},
    text::Text,
    ui::{
        chart::{Chart, Line},
        controls::{figure, group, tag},
        grid::rulers,
    },
};

/// With more games than this, each point of the chart is the mean of several.
const MOST_POINTS: usize = 60;

pub fn view(text: Text, rows: &[&Row]) -> Html {
    let all = Statistics::of(rows);
    let heading = tag("h2", "", text.against_the_computer());
    if all.games == 0 {
        return group(
            "section",
            "panel statistics",
            [heading, tag("p", "", text.no_statistics())],
        );
    }
    let shots = &all.winning_shots;
    let fewest = shots.iter().min();
    let mean =
        fewest.map(|_| text.decimal(shots.iter().sum::<usize>() as f64 / shots.len() as f64));
    let figures = [
        figure(text.games(), all.games.to_string()),
        figure(
            text.wins(),
            format!(
                "{} · {}",
                all.wins,
                text.percent(percent(all.wins, all.games))
            ),
        ),
        figure(text.streak(), all.streak.to_string()),
        figure(text.best_streak(), all.best_streak.to_string()),
        figure(text.shots_to_win(), mean.unwrap_or("–".into())),
        figure(
            text.fewest_shots(),
            fewest.map_or("–".into(), usize::to_string),
        ),
    ];
    group(
        "section",
        "panel statistics",
        [
            heading,
            group("dl", "figures", figures),
            accuracy(text, &all.hit_rates),
            heat_map(text, &all),
        ],
    )
}

fn accuracy(text: Text, rates: &[usize]) -> Html {
    let batches = rates.chunks(rates.len().div_ceil(MOST_POINTS).max(1));
    let values: Vec<usize> = batches
        .map(|batch| batch.iter().sum::<usize>() / batch.len())
        .collect();
    let (Some(&first), Some(&last), Some(most)) =
        (values.first(), values.last(), values.iter().max())
    else {
        return Html::default();
    };
    let top = most.next_multiple_of(20).max(60);
    let chart = Chart {
        title: text.accuracy_over_time(),
        summary: text.accuracy_summary(&text.percent(first), &text.percent(last)),
        top: (top, text.percent(top)),
        ends: [text.first_game().into(), text.latest_game().into()],
        lines: vec![Line {
            name: text.share_of_hits().into(),
            values,
        }],
        cursor: None,
    };
    chart.view()
}

fn heat_map(text: Text, all: &Statistics) -> Html {
    let count = |cell: Cell| all.ship_cells[cell.index()];
    let favourite = Cell::all()
        .max_by_key(|&cell| count(cell))
        .unwrap_or_default();
    let cells = Cell::all().map(|cell| {
        let heat = percent(count(cell), count(favourite));
        html! { <span class="chance" style={format!("--heat:{heat}")}>{ percent(count(cell), all.games).to_string() }</span> }
    });
    let summary = text.favourite_cell(
        favourite,
        &text.percent(percent(count(favourite), all.games)),
    );
    let map = html! {
        <div class="grid radar" role="img" aria-label={summary.clone()}>{ rulers() }{ group("div", "sea", cells) }</div>
    };
    let caption = group(
        "figcaption",
        "",
        [
            tag("h3", "", text.where_you_place()),
            tag("p", "aside", summary),
        ],
    );
    group("figure", "heat-map", [caption, map])
}
