//! Whose turn it is, and what just happened.

use yew::prelude::*;

use crate::{
    rules::{Answer, Shot, Side},
    table::{Battle, Phase, Sitting},
    text::Text,
    ui::{
        controls::{group, tag},
        scene::Scene,
    },
};

pub fn view(scene: &Scene, sitting: &Sitting, battle: &Battle) -> Html {
    let (text, over) = (scene.text(), sitting.phase() == Phase::Over);
    let lines = if over {
        result(text, sitting, battle)
    } else {
        reports(text, sitting, battle)
    };
    // It lies over the reports, so that the grids do not move under a finger.
    let refusal = scene
        .state
        .remark
        .as_ref()
        .filter(|remark| remark.is_refusal());
    let refusal = refusal.map(|remark| tag("p", "refusal", text.remark(remark)));
    let headline =
        html! { <h1 tabindex="-1" data-home={over.then_some("")}>{ text.headline(sitting) }</h1> };
    let news = [group("div", "reports", lines)].into_iter().chain(refusal);
    group("div", "status", [headline, group("div", "news", news)])
}

fn result(text: Text, sitting: &Sitting, battle: &Battle) -> Vec<Html> {
    let score = |side| {
        tag(
            "span",
            "",
            text.score(&sitting.opponent, side, battle.game.view(side)),
        )
    };
    vec![
        tag("p", "", text.ending(&sitting.opponent, &battle.game)),
        group(
            "p",
            "scores",
            [sitting.seat, sitting.seat.other()].map(score),
        ),
    ]
}

/// Each side's last turn, the newer one last.
fn reports(text: Text, sitting: &Sitting, battle: &Battle) -> Vec<Html> {
    if battle.coin_in_air {
        return Vec::new();
    }
    let newest = battle.drawn_turns().last().map(|turn| turn.0);
    let order = newest.into_iter().flat_map(|side| [side.other(), side]);
    let mut lines: Vec<Html> = order
        .filter_map(|side| report(text, sitting, side, &battle.reported_shots(side)))
        .collect();
    if lines.len() < 2 {
        lines.insert(
            0,
            tag(
                "p",
                "",
                text.coin_result(&sitting.opponent, battle.game.starter()),
            ),
        );
    }
    if lines.len() < 2 && sitting.phase() == Phase::Aiming {
        lines.push(tag("p", "", text.aiming_hint()));
    }
    lines
}

/// A turn in words, and as a row of pegs for a screen that has no room for the words.
fn report(text: Text, sitting: &Sitting, side: Side, shots: &[Shot]) -> Option<Html> {
    let peg = |shot: &Shot| {
        let class = match shot.answer {
            Answer::Miss => "miss",
            Answer::Hit(_) => "hit",
            Answer::Sunk(_) => "hit sunk",
        };
        tag("span", class, format!("{:#}", shot.cell))
    };
    let pegs = (shots.len() > 1).then(|| {
        let name = tag("span", "", text.player(&sitting.opponent, side));
        html! { <span class="pegs" aria-hidden="true">{ name }{ for shots.iter().map(peg) }</span> }
    });
    let words = tag(
        "span",
        "words",
        text.report(&sitting.opponent, side, shots)?,
    );
    Some(group("p", "", [words].into_iter().chain(pegs)))
}
