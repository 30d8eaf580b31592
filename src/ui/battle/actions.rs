//! The row of controls under the battle.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::page,
    rules::Rule,
    table::{Action, Battle, Dialog, Move, Phase, Question, Route, Sitting},
    ui::{
        controls::{Button, group},
        grid,
        scene::Scene,
    },
};

pub const CALL_FIELD: &str = "input[name=call]";

pub fn view(scene: &Scene, sitting: &Sitting, battle: &Battle) -> Html {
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
                log,
                Button::new(text.review())
                    .icon("chart")
                    .hook("review")
                    .sends(scene, Action::Go(Route::ReviewLatest)),
                Button::new(text.rematch())
                    .class("primary")
                    .hook("rematch")
                    .sends(scene, Action::Rematch),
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
        pass.sends(scene, Action::Move(Move::Pass))
    } else {
        fire(scene, sitting, battle)
    };
    group(
        "div",
        "actions",
        [
            resign.sends(scene, Action::Open(Dialog::Ask(Question::Resign))),
            log,
            odds.sends(scene, Action::Move(Move::ToggleOdds)),
            call_field(scene),
            main,
        ],
    )
}

fn fire(scene: &Scene, sitting: &Sitting, battle: &Battle) -> Html {
    let (text, aiming, due) = (
        scene.text(),
        sitting.phase() == Phase::Aiming,
        battle.game.shots_due(),
    );
    let label = match battle.aimed[..] {
        _ if !aiming => text.fire().into(),
        _ if battle.game.rules().has(Rule::Salvo) => text.fire_salvo(battle.aimed.len(), due),
        [cell] => text.fire_at(cell),
        _ => text.fire().into(),
    };
    let button = Button::new(label)
        .class("primary")
        .hook("fire")
        .enabled(aiming && battle.aimed.len() == due);
    button.sends(scene, Action::Move(Move::Fire))
}

fn call_field(scene: &Scene) -> Html {
    let send = scene.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let field: HtmlInputElement = event.target_unchecked_into();
        match event.key().as_str() {
            "Enter" if event.repeat() => {}
            "Enter" if field.value().trim().is_empty() && has_aim(&send) => send.make(Move::Fire),
            "Enter" => {
                send.make(Move::Type(field.value()));
                // Selected, a refused call can be mended or typed over.
                field.select();
            }
            "Escape" | "ArrowUp" | "ArrowDown" => {
                field.set_value("");
                grid::focus("target");
            }
            _ => return,
        }
        event.prevent_default();
    };
    let text = scene.text();
    html! {
        <input
            key="call"
            type="text"
            name="call"
            class="call"
            aria-label={text.type_a_call()}
            placeholder={text.call_example()}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            enterkeyhint="send"
            {onkeydown}
        />
    }
}

fn has_aim(scene: &Scene) -> bool {
    scene
        .state
        .in_view()
        .and_then(Sitting::battle)
        .is_some_and(|battle| !battle.aimed.is_empty())
}

/// Call when the player's call has grown or been fired.
pub fn follow_call() {
    if let Some(field) = page::find(&format!("{CALL_FIELD}:focus")) {
        field.unchecked_into::<HtmlInputElement>().set_value("");
    } else if page::find("[data-cell]:focus-visible").is_some() {
        // Once the last cell of a salvo is aimed by key, one more Enter fires it.
        page::focus("[data-action=fire]:enabled");
    }
}
