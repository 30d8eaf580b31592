//! A side's game in a few figures: accuracy, luck, the race and the costliest shots.

use yew::prelude::*;

use super::{players, tone};
use crate::{
    ai::review::Summary,
    browser::page,
    rules::Side,
    table::{Action, Review, ReviewAction},
    text::Text,
    ui::{
        chart::{Chart, Line},
        controls::{Button, figure, group, tag},
        grid,
        scene::Scene,
    },
};

pub fn view(scene: &Scene, review: &Review) -> Html {
    let text = scene.text();
    let (figures, costliest) = match review.summary() {
        Some(summary) => (figures(text, &summary), costliest(scene, review, &summary)),
        None if review.shots().is_empty() => (tag("p", "", text.no_shots()), Html::default()),
        None => (progress(scene, review), Html::default()),
    };
    group("div", "summary", [figures, race(scene, review), costliest])
}

fn progress(scene: &Scene, review: &Review) -> Html {
    let (text, grades) = (scene.text(), review.grades());
    let (graded, all) = (grades.iter().flatten().count(), grades.len());
    let label = text.graded(graded, all);
    let toggle = Button::new(if review.analysing {
        text.cancel()
    } else {
        text.resume()
    })
    .hook("analyse");
    group(
        "div",
        "progress",
        [
            tag("span", "", label.clone()),
            html! { <progress max={all.to_string()} value={graded.to_string()} aria-label={label} /> },
            toggle.sends(
                scene,
                Action::Review(ReviewAction::Analyse(!review.analysing)),
            ),
        ],
    )
}

fn figures(text: Text, summary: &Summary) -> Html {
    let luck = summary.hits as f64 - summary.expected_hits;
    let figures = [
        figure(
            text.accuracy_score(),
            text.percent(summary.accuracy.round() as usize),
        ),
        figure(text.hits_made(), summary.hits.to_string()),
        figure(text.hits_expected(), text.decimal(summary.expected_hits)),
        figure(text.luck(), text.signed(luck)),
    ];
    group(
        "section",
        "",
        [
            group("dl", "figures", figures),
            tag("p", "aside", text.skill_and_luck()),
        ],
    )
}

fn race(scene: &Scene, review: &Review) -> Html {
    let (text, game, opponent) = (scene.text(), &review.game, &players(scene, review));
    let line = |side: Side| {
        let hits = game.view(side).shots().iter().scan(0, |hits, shot| {
            *hits += usize::from(shot.answer.is_hit());
            Some(*hits)
        });
        Line {
            name: text.player(opponent, side),
            values: [0].into_iter().chain(hits).collect(),
        }
    };
    let sides = [review.side, review.side.other()];
    let [own, other] = sides.map(|side| text.score(opponent, side, game.view(side)));
    let longest = sides
        .map(|side| game.view(side).shots().len())
        .into_iter()
        .max()
        .unwrap_or(0);
    let cells = game.fleet(Side::One).cells().len();
    let chart = Chart {
        title: text.the_race(),
        summary: format!("{own}. {other}."),
        top: (cells, cells.to_string()),
        ends: [text.hits_by_shot().into(), text.shot_count(longest)],
        lines: sides.map(line).into(),
        cursor: Some(review.step),
    };
    chart.view()
}

fn costliest(scene: &Scene, review: &Review, summary: &Summary) -> Html {
    let (text, grades) = (scene.text(), review.grades());
    let rows = summary.costliest.iter().filter_map(|&step| {
        let grade = (*grades.get(step)?)?;
        let go = |action| {
            scene.send.reform(move |_| {
                // On a phone the grid is out of sight from here.
                page::focus("h1");
                if matches!(action, ReviewAction::Retry(_)) {
                    grid::focus("target");
                }
                Action::Review(action)
            })
        };
        let look = Button::new(text.numbered_shot(step + 1, grade.cell)).class("quiet");
        Some(group(
            "li",
            "",
            [
                look.calls(go(ReviewAction::Seek(step))),
                tag("span", tone(grade.verdict), text.verdict(grade.verdict)),
                Button::new(text.try_again())
                    .hook("retry")
                    .calls(go(ReviewAction::Retry(step))),
            ],
        ))
    });
    let list = if summary.costliest.is_empty() {
        tag("p", "", text.no_errors())
    } else {
        group("ol", "costliest", rows)
    };
    group("section", "", [tag("h3", "", text.costliest()), list])
}
