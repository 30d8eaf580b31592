//! The row of controls under the battle.

use yew::prelude::*;

use super::call_field;
use crate::{
    rules::Rule,
    table::{Action, Battle, Dialog, Move, Phase, Question, Route, Sitting},
    ui::{
        controls::{Button, group, sometimes},
        scene::Scene,
    },
};

/// `typing` says whether the call field holds any text.
pub fn view(
    scene: &Scene,
    sitting: &Sitting,
    battle: &Battle,
    typing: &UseStateHandle<bool>,
) -> Html {
    let text = scene.text();
    let log = Button::new(text.log())
        .icon("log")
        .class("tool")
        .hook("log")
        .sends(scene, Action::Open(Dialog::Log));
    if sitting.phase() == Phase::Over {
        return group(
            "div",
            "actions",
            [
                // First, so that a second tap meant for Fire does not land on it.
                Button::new(text.rematch())
                    .class("primary")
                    .hook("rematch")
                    .sends(scene, Action::Rematch),
                Button::new(text.review())
                    .icon("chart")
                    .hook("review")
                    .sends(scene, Action::Go(Route::ReviewLatest)),
                log,
            ],
        );
    }
    let resign = Button::new(text.resign())
        .icon("flag")
        .class("tool")
        .hook("resign");
    let odds = Button::new(text.odds())
        .icon("percent")
        .class("tool")
        .hook("odds")
        .pressed(battle.odds_wanted);
    let main = if sitting.awaits_pass() {
        let pass = Button::new(text.end_turn())
            .class("primary")
            .hook("pass")
            .home();
        // It takes the place of Fire, and a double tap on that must not hide the result.
        pass.calls(sometimes(&scene.send, |event: MouseEvent| {
            (event.detail() < 2).then_some(Action::Move(Move::Pass))
        }))
    } else {
        fire(scene, sitting, battle, **typing)
    };
    group(
        "div",
        "actions",
        [
            resign.sends(
                scene,
                Action::Open(Dialog::Ask(Question::Resign(sitting.seat))),
            ),
            log,
            odds.sends(scene, Action::Move(Move::ToggleOdds)),
            call_field::view(scene, typing.setter()),
            main,
        ],
    )
}

fn fire(scene: &Scene, sitting: &Sitting, battle: &Battle, typing: bool) -> Html {
    let (text, aiming, due) = (
        scene.text(),
        sitting.phase() == Phase::Aiming,
        battle.game.shots_due(),
    );
    let label = match battle.aimed[..] {
        _ if !aiming || typing => text.fire().into(),
        _ if battle.game.rules().has(Rule::Salvo) => text.fire_salvo(battle.aimed.len(), due),
        [cell] => text.fire_at(cell),
        _ => text.fire().into(),
    };
    let button = Button::new(label)
        .class("primary")
        .hook("fire")
        .enabled(aiming && (typing || battle.aimed.len() == due));
    button.calls(scene.send.reform(|_| Action::Move(call_field::submit())))
}
