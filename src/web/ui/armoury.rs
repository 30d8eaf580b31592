//! The buttons that take up a weapon.

use yew::prelude::*;

use super::{
    context::Ui,
    parts::{Button, art::icon, truth},
};
use crate::{
    app::{
        state::Action,
        table::{Armoury, Move, Target},
    },
    rules::general::{Launch, Weapon},
};

pub fn view(ui: &Ui, armoury: Armoury) -> Html {
    let (text, aim) = (&ui.text, |target| ui.on(Action::Move(Move::Target(target))));
    let button = |weapon: Weapon| {
        let uses = armoury.arsenal.uses(weapon);
        let state = match armoury.lost.uses(weapon) {
            0 => text.uses_left(uses.into()),
            _ => text.is_lost(),
        };
        html! {
            <button
                type="button"
                class={classes!("button", "weapon", (armoury.endangered.uses(weapon) > 0).then_some("endangered"))}
                data-action={weapon.word()}
                aria-pressed={truth(armoury.held == Some(weapon))}
                aria-disabled={(uses == 0).then_some("true")}
                onclick={aim(Target::TakeUp(weapon))}
            >
                { icon(weapon.word()) }
                <span class="label">{ text.weapon(weapon) }<small>{ state }</small></span>
            </button>
        }
    };
    html! {
        <>
            <div class="armoury" role="group" aria-label={text.weapons()}>{ for Weapon::ALL.map(button) }</div>
            if let Some(Launch::Torpedo(..)) = armoury.launch {
                <Button class="tool" hook="turn" icon="turn" label={text.turn()} onclick={aim(Target::TurnTorpedo)} />
            }
        </>
    }
}
