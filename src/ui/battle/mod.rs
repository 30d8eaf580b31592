//! The battle screen, up to and including the result.

mod actions;
mod keys;
mod panel;

use yew::prelude::*;

pub use self::panel::{fleet_list, hulls};
use super::{
    art::coin,
    controls::{group, tag},
    keys::use_keys,
    scene::Scene,
};
use crate::{
    rules::{Rule, Side},
    table::{Battle, Phase, Sitting},
};

#[component]
pub fn BattleScreen(scene: &Scene) -> Html {
    use_keys(keys::handler(scene));
    let in_view = scene
        .state
        .in_view()
        .and_then(|sitting| Some((sitting, sitting.battle()?)));
    let called = in_view.map(|(sitting, battle)| {
        (
            battle.game.view(sitting.seat).shots().len(),
            battle.aimed.len(),
        )
    });
    use_effect_with(called, |_| actions::follow_call());
    let Some((sitting, battle)) = in_view else {
        return Html::default();
    };
    // Face up, each player's grid keeps its side of the table.
    let left = if sitting.opponent.is_face_up() {
        Side::Two
    } else {
        sitting.seat
    };
    let case = [
        panel::view(scene, sitting, left),
        tag("div", "hinge", ""),
        panel::view(scene, sitting, left.other()),
    ];
    let class = if battle.game.rules().has(Rule::Salvo) {
        "battle salvo"
    } else {
        "battle"
    };
    group(
        "main",
        class,
        [
            status(scene, sitting, battle),
            group(
                "div",
                "stage",
                [group("div", "case", case), overlay(scene, sitting, battle)],
            ),
            actions::view(scene, sitting, battle),
        ],
    )
}

/// Whose turn it is, and what just happened.
fn status(scene: &Scene, sitting: &Sitting, battle: &Battle) -> Html {
    let (text, opponent, phase) = (scene.text(), &sitting.opponent, sitting.phase());
    let lines: Vec<Html> = match scene
        .state
        .remark
        .as_ref()
        .filter(|remark| remark.is_refusal())
    {
        Some(remark) => vec![tag("p", "refusal", text.remark(remark))],
        None if phase == Phase::Over => {
            let scores = [sitting.seat, sitting.seat.other()]
                .map(|side| text.score(opponent, side, battle.game.view(side)));
            let ending = text.ending(opponent, &battle.game);
            vec![
                tag("p", "", ending),
                group("p", "scores", scores.map(|score| tag("span", "", score))),
            ]
        }
        None if battle.coin_in_air => Vec::new(),
        None => {
            let newest = battle.drawn_turns().last().map(|turn| turn.0);
            let order = newest
                .map(|side| [side.other(), side])
                .into_iter()
                .flatten();
            let mut lines: Vec<String> = order
                .filter_map(|side| text.last_turn(opponent, battle, side))
                .collect();
            if lines.len() < 2 {
                lines.insert(0, text.coin_result(opponent, battle.game.starter()));
            }
            if lines.len() < 2 && phase == Phase::Aiming {
                lines.push(text.aiming_hint().into());
            }
            lines.into_iter().map(|line| tag("p", "", line)).collect()
        }
    };
    let home = (phase == Phase::Over).then_some("");
    let headline = html! { <h1 tabindex="-1" data-home={home}>{ text.headline(sitting) }</h1> };
    group("div", "status", [headline, group("div", "reports", lines)])
}

/// The coin at the start and the result at the end. Both are read aloud by other means.
fn overlay(scene: &Scene, sitting: &Sitting, battle: &Battle) -> Html {
    let (text, starter) = (scene.text(), battle.game.starter());
    let (class, content) = match battle
        .game
        .outcome()
        .filter(|_| sitting.phase() == Phase::Over)
    {
        None if battle.coin_in_air => {
            let result = tag("p", "", text.coin_result(&sitting.opponent, starter));
            (
                "toss",
                group("div", "", [coin(starter == Side::One), result]),
            )
        }
        None => return Html::default(),
        Some(outcome) if sitting.opponent.level().is_some() && outcome.winner == Side::Two => {
            ("banner lost", tag("p", "", text.defeat()))
        }
        Some(_) => ("banner", tag("p", "", text.victory())),
    };
    html! { <div key={class} {class} aria-hidden="true">{ content }</div> }
}
