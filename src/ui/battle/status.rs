//! Whose turn it is, and what just happened.

use yew::prelude::*;

use crate::{
    rules::{Answer, Shot, Side},
    table::{Battle, Phase, Remark, Sitting},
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
    let remark = scene.state.remark.as_ref().and_then(|remark| match remark {
        _ if remark.is_refusal() => Some(tag("p", "remark refusal", text.remark(remark))),
        Remark::Assisted => Some(tag("p", "remark", text.remark(remark))),
        _ => None,
    });
    let headline =
        html! { <h1 tabindex="-1" data-home={over.then_some("")}>{ text.headline(sitting) }</h1> };
    let news = [group("div", "reports", lines)].into_iter().chain(remark);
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
    if sitting.phase() == Phase::Aiming && battle.game.view(sitting.seat).shots().is_empty() {
        lines.push(tag("p", "", text.aiming_hint(battle)));
    }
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
    lines
}

/// A turn in words. Several shots also get a row of pegs, for a screen with no room for the words.
fn report(text: Text, sitting: &Sitting, side: Side, shots: &[Shot]) -> Option<Html> {
    let sentence = text.report(&sitting.opponent, side, shots)?;
    if shots.len() == 1 {
        return Some(tag("p", "", sentence));
    }
    let peg = |shot: &Shot| {
        let class = match shot.answer {
            Answer::Miss => "miss",
            Answer::Hit(_) => "hit",
            Answer::Sunk(_) => "hit sunk",
        };
        tag("span", class, format!("{:#}", shot.cell))
    };
    let name = tag("span", "", text.player(&sitting.opponent, side));
    let pegs = html! { <span class="pegs" aria-hidden="true">{ name }{ for shots.iter().map(peg) }</span> };
    // A line must not break inside the name of a cell.
    let words = sentence
        .split(' ')
        .flat_map(|word| [tag("span", "", word.to_owned()), " ".into()]);
    Some(group("p", "", [group("span", "words", words), pegs]))
}
