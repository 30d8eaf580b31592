//! The screens of a game between two devices. Placing and battle are the usual ones, under a bar
//! that says how the game stands.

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
        table::{
            Phase,
            online::{Fairness, OnlineGame, OnlineMove, OnlineStage, OnlineTable, Rematch},
        },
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
                    <Button class="quiet" hook="leave" label={text.leave_game()} onclick={ui.on(Action::Open(Dialog::Ask(Question::LeaveOnline)))} />
                }
            </div>
        </main>
    }
}

/// What the game is waiting for, the friend's last remark, or the verdict.
pub fn bar(ui: &Ui, state: &State, table: &OnlineTable, game: &OnlineGame) -> Html {
    let (text, over) = (&ui.text, state.phase() == Some(Phase::Over));
    let needs_relay = game.is_in_progress() || game.rematch() == Rematch::Offered;
    let trouble = (text.connection(&state.connection).filter(|_| needs_relay))
        .or(game.unreadable().map(|why| text.unreadable_letter(why)));
    let (tone, sign) = match game.verdict().filter(|_| over) {
        _ if trouble.is_some() => ("trouble", "warning"),
        Some(Fairness::Verified) => ("fair", "check"),
        Some(Fairness::Unverified | Fairness::False(_)) => ("trouble", "warning"),
        None => ("", "online"),
    };
    // The verdict waits until the last shot is drawn.
    let standing = (over || game.is_in_progress()).then(|| text.standing(game));
    let emote = table.emote.filter(|_| ui.settings.remarks);
    let invitation = invitation(game);
    html! {
        <aside class={classes!("standing", tone)} aria-label={text.online_game()} data-invite={invitation.clone()}>
            { icon(sign) }
            <p>
                // In battle the shots are read aloud, and this would only repeat whose turn it is.
                <span role="status" aria-live={(game.stage() == OnlineStage::Battle && trouble.is_none()).then_some("off")}>
                    { trouble.or(standing) }
                </span>
                if let Some(emote) = emote {
                    <q>{ text.emote(emote) }</q>
                }
            </p>
            if let Some(series) = text.series(game) {
                <strong class="series">{ series }</strong>
            }
            if invitation.is_some() && game.stage() == OnlineStage::Placing {
                <Button class="primary" hook="invite" icon="link" label={text.invite()} onclick={ui.on(Action::Open(Dialog::Invite))} />
            }
            <Button class="icon-only" hook="options" icon="more" label={text.online_game()} onclick={ui.on(Action::Open(Dialog::OnlineGame))} />
        </aside>
    }
}
