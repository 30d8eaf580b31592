//! Firing in a solo hunt: by tap, by key and by typed call.

use yew::prelude::*;

use super::{
    armoury,
    battle::call_field::{self, CallField, Progress},
    context::{Ui, use_ui},
    input::keys::{self, Precedence, use_keys},
    parts::{Button, Via, grid},
};
use crate::{
    app::{
        state::Action,
        table::{Armoury, Move, Target},
    },
    rules::Cell,
};

pub fn on_pick(ui: &Ui) -> Callback<(Cell, Via)> {
    ui.send.reform(|(cell, via)| {
        let by_touch = via == Via::Touch;
        Action::Move(Move::Target(Target::Pick { cell, by_touch }))
    })
}

#[derive(PartialEq, Properties)]
pub struct SoloControlsProps {
    pub progress: Progress,
    #[prop_or_default]
    pub armoury: Option<Armoury>,
    /// Any other buttons, which come first.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SoloControls(
    &SoloControlsProps {
        ref progress,
        armoury,
        ref children,
    }: &SoloControlsProps,
) -> Html {
    let (ui, typing) = (use_ui(), use_state_eq(|| false));
    let (typist, text) = (ui.clone(), ui.text.clone());
    use_keys(
        Precedence::Last,
        Callback::from(move |event| key(&typist, &event)),
    );
    let by_weapon = armoury
        .and_then(|it| it.launch)
        .map(|it| text.fire_weapon(it.weapon()));
    let aimed = by_weapon.or(progress.aimed().map(|cell| text.fire_at(cell)));
    let label = (aimed.clone().filter(|_| !*typing)).unwrap_or_else(|| text.fire());
    let onclick = (ui.send).reform(move |_| Action::Move(call_field::submit(&text)));
    html! {
        <div class="actions">
            { children.clone() }
            { armoury.map(|it| armoury::view(&ui, it)) }
            <CallField progress={progress.clone()} due=1 typing={typing.setter()} />
            <Button class="primary" hook="fire" {label} disabled={!*typing && aimed.is_none()} {onclick} />
        </div>
    }
}

fn key(ui: &Ui, event: &KeyboardEvent) -> bool {
    match keys::character(event) {
        _ if !keys::is_free(event) => false,
        _ if event.key() == "Escape" => {
            ui.make(Move::ClearAim);
            true
        }
        _ if keys::arrow(&event.key()).is_some() => grid::focus("target"),
        Some(first) if ui.settings.shortcuts && first.is_ascii_alphanumeric() => {
            call_field::begin(&first.to_string())
        }
        _ => false,
    }
}
