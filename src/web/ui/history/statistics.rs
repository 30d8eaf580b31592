use yew::prelude::*;

use super::skill;
use crate::{
    app::{
        progress::{
            Career, FEWEST_TO_COMPARE, HistoryRow, SetupRecord, Statistics, online_figures, percent,
        },
        text::{Sentence, Text},
    },
    rules::Cell,
    web::ui::parts::{art, figure, grid::rulers},
};

pub fn view(text: &Text, rows: &[&HistoryRow], career: &Career) -> Html {
    html! {
        <section class="panel statistics">
            <h2>{ text.against_the_computer() }</h2>
            if let Some(all) = Statistics::of(rows, career) {
                { figures(text, &all) }
                if all.assisted > 0 {
                    <p class="aside">{ text.assisted_games(all.assisted) }</p>
                }
                if all.shooting.games < all.games {
                    <p class="aside">{ text.shooting_is_for(&text.setup_name(all.shooting.setup)) }</p>
                }
                { skill::view(text, &all.shooting.figures) }
                if all.shooting.games >= FEWEST_TO_COMPARE {
                    { heat_map(text, &all.shooting) }
                }
            } else {
                <p>{ text.no_statistics() }</p>
            }
            if let Some(chart) = skill::view(text, &online_figures(rows, career)) {
                <h2>{ text.online_games() }</h2>
                { chart }
            }
        </section>
    }
}

fn figures(text: &Text, all: &Statistics) -> Html {
    let shots = &all.shooting.winning_shots;
    let (mean, fewest) = match shots.iter().min() {
        Some(&fewest) => {
            let total: f64 = shots.iter().map(|&shots| shots as f64).sum();
            (
                text.decimal(total / shots.len() as f64),
                text.number(fewest),
            )
        }
        None => (Sentence::verbatim("–"), Sentence::verbatim("–")),
    };
    let wins = [text.wins(), text.percent(percent(all.wins, all.games))];
    html! {
        <dl class="figures">
            { figure(text.games(), text.number(all.games)) }
            { figure(Sentence::join(wins, " · "), text.number(all.wins)) }
            { figure(text.streak(), text.number(all.streak)) }
            { figure(text.best_streak(), text.number(all.best_streak)) }
            { figure(text.shots_to_win(), mean) }
            { figure(text.fewest_shots(), fewest) }
        </dl>
    }
}

fn heat_map(text: &Text, shooting: &SetupRecord) -> Html {
    let (sea, count) = (shooting.sea, |cell: Cell| shooting.ship_cells[cell.index()]);
    let favourite = sea
        .cells()
        .iter()
        .max_by_key(|&cell| count(cell))
        .unwrap_or_default();
    let summary = text.favourite_cell(favourite, percent(count(favourite), shooting.games));
    html! {
        <figure class="heat-map">
            <figcaption>
                <h3>{ text.where_you_place() }</h3>
                <p class="aside">{ summary.clone() }</p>
            </figcaption>
            <div class="grid radar" style={art::sea_style(sea)} role="img" aria-label={summary}>
                { rulers(sea) }
                <div class="sea">
                    for cell in sea.cells().iter() {
                        <span class="chance" style={format!("--heat:{}", percent(count(cell), count(favourite)))}>
                            { text.number(percent(count(cell), shooting.games)) }
                        </span>
                    }
                </div>
            </div>
        </figure>
    }
}
