//! The screens of a game between two devices. Placing and battle are the usual ones, under a bar
//! that says how the game stands.

pub mod bar;
pub mod dialogs;
mod invite;
pub mod joining;
pub mod menu;

use yew::prelude::*;

use super::{
    context::Ui,
    parts::{Button, art::icon, title},
};
use crate::{
    app::{
        state::{Action, Dialog, OnlineAction, Question, Route, State},
        table::online::{OnlineGame, OnlineGames, OnlineMove, OnlineStage},
    },
    web::browser::address,
};

fn plays(ui: &Ui, chosen: OnlineMove) -> Callback<MouseEvent> {
    ui.on(Action::Online(OnlineAction::Play(chosen)))
}

/// The whole invitation, until a friend has joined.
pub fn invitation(game: &OnlineGame) -> Option<String> {
    game.invitation()
        .map(|fragment| address::page() + &fragment)
}

/// Between placing and the battle, or after a game that was stopped.
pub fn lobby(ui: &Ui, state: &State, game: &OnlineGame) -> Html {
    let text = &ui.text;
    html! {
        <main class="handover">
            <div class="panel">
                if let OnlineStage::Stopped(_) = game.stage() {
                    { icon("flag") }
                    { title(text.no_result(), true) }
                    <p>{ text.standing(game) }</p>
                    <Button class="primary" label={text.to_the_menu()} onclick={ui.on(Action::Go(Route::Menu))} />
                } else {
                    { title(text.fleet_sealed(), true) }
                    if let Some(url) = invitation(game) {
                        { invite::view(ui, url, state.qr_code.as_ref()) }
                    } else {
                        <div class="sonar" aria-hidden="true" />
                        <p>{ text.come_back_later() }</p>
                    }
                    if address::is_inside_an_app() {
                        <Button hook="move" label={text.move_to_browser()} onclick={ui.on(Action::Open(Dialog::OnlineGame))} />
                    }
                    <Button class="quiet" hook="leave" label={text.leave_game()} onclick={ui.on(Action::Open(Dialog::Ask(Question::LeaveOnline)))} />
                }
            </div>
        </main>
    }
}

/// Notices of what has happened in games that are not on screen.
pub fn tidings(ui: &Ui, games: &OnlineGames) -> Html {
    /// The others follow as these are closed.
    const MOST_SHOWN: usize = 2;
    let text = &ui.text;
    html! {
        for (game, tiding) in games.untold().take(MOST_SHOWN) {
            <div key={game.id().to_string()} class="notice good">
                { icon("online") }
                <p>{ text.tiding(game, tiding) }</p>
                <a href={Route::of_online_game(game.id()).fragment()}>{ text.open_game() }</a>
                <Button class="icon-only" icon="close" label={text.dismiss()} onclick={ui.on(Action::Online(OnlineAction::Told(game.id())))} />
            </div>
        }
    }
}
