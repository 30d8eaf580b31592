//! The screen between two friends' turns. It is given no grid, so no fleet is in the page.

use yew::prelude::*;

use super::{
    context::Ui,
    parts::{
        Button,
        art::{coin, colour, icon},
        title,
    },
};
use crate::app::{
    record::Opponent,
    state::Action,
    table::{Handover, Move},
};

pub fn view(ui: &Ui, handover: &Handover, friends: &Opponent) -> Html {
    let text = &ui.text;
    let (player, picture, news) = match handover {
        Handover::Placing(player) => (player, icon("hidden"), text.place_in_private()),
        Handover::FirstTurn(player, side) => (
            player,
            coin(&friends.players(), *side),
            text.won_the_coin(player),
        ),
        Handover::Turn(player) => (player, icon("hidden"), text.fleets_hidden()),
    };
    html! {
        <main class="handover">
            <div class={classes!("panel", colour(player))}>
                { picture }
                { title(text.hand_to(player), true) }
                <p>{ news }</p>
                <Button class="primary" hook="ready" label={text.i_am(player)} onclick={ui.on(Action::Move(Move::Uncover))} />
                if !matches!(handover, Handover::Placing(_)) {
                    <Button class="quiet" hook="seating" icon="friend" label={text.face_up()} onclick={ui.on(Action::Move(Move::SwitchSeating))} />
                    <small>{ text.face_up_hint() }</small>
                }
            </div>
        </main>
    }
}
