//! The battle screen, up to and including the result.

mod actions;
mod call_field;
mod keys;
mod panel;
mod status;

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
    let typing = use_state_eq(|| false);
    let call = in_view.map(|(sitting, battle)| {
        (
            battle.game.view(sitting.seat).shots().len(),
            battle.aimed.clone(),
        )
    });
    let whole = in_view.is_some_and(|(_, battle)| battle.aimed.len() == battle.game.shots_due());
    let setter = typing.setter();
    use_effect_with(call, move |_| call_field::follow_call(&setter, whole));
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
    let rules = battle.game.rules();
    let long_turns = rules.has(Rule::Salvo) || rules.has(Rule::Again);
    let class = if long_turns {
        "battle long-turns"
    } else {
        "battle"
    };
    group(
        "main",
        class,
        [
            status::view(scene, sitting, battle),
            group(
                "div",
                "stage",
                [group("div", "case", case), overlay(scene, sitting, battle)],
            ),
            actions::view(scene, sitting, battle, &typing),
        ],
    )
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
