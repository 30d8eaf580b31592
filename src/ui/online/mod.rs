//! The screens of a game between two devices. Placing and battle are the usual ones, under a bar
//! that says how the game stands.

pub mod dialogs;
mod invite;
pub mod joining;
pub mod menu;

use yew::prelude::*;

use super::{
    battle::{BattleScreen, Finale},
    context::Ui,
    parts::{Button, art::icon, title},
    placing::PlacingScreen,
    snapshot::Snapshot,
};
use crate::{
    app::{Action, Dialog, OnlineAction, Question, Route, State},
    browser::address,
    online::{Move, OnlineGame, OnlineTable, Rematch, Stage, Verdict},
    play::{Phase, Player},
    review::Source,
};

fn plays(ui: &Ui, chosen: Move) -> Callback<MouseEvent> {
    ui.on(Action::Online(OnlineAction::Play(chosen)))
}

/// The whole invitation, until a friend has joined.
pub fn invitation(game: &OnlineGame) -> Option<String> {
    game.invitation()
        .map(|fragment| address::page() + &fragment)
}

/// The name of the page's layout, and the screen.
pub fn screen(
    ui: &Ui,
    state: &State,
    table: &OnlineTable,
    game: &OnlineGame,
) -> (&'static str, Html) {
    let remark = state.remark.clone();
    if let Some(battle) = table.battle(game) {
        let finale = battle.outcome().and_then(|_| finale(ui, state, game));
        return (
            "table",
            html! { <BattleScreen battle={Snapshot::of(battle)} {remark} {finale} /> },
        );
    }
    if let Some(placing) = game.placing() {
        let has_last_fleet = state.last_fleets.get(game.setup()).is_some();
        let (ui, placing) = (ui.clone(), Snapshot::of(placing.clone()));
        return (
            "table",
            html! { <PlacingScreen {ui} {placing} player={Player::You} {has_last_fleet} {remark} /> },
        );
    }
    ("cover", interval(ui, state, game))
}

fn finale(ui: &Ui, state: &State, game: &OnlineGame) -> Option<Snapshot<Finale>> {
    let finished = game.finished()?;
    let can_ask = matches!(game.rematch(), Rematch::Available | Rematch::FriendOffers);
    let rematch = can_ask.then(|| plays(ui, Move::Rematch));
    let review = ui.on(Action::Go(Route::Review(Source::Filed(finished.key()))));
    let entry = finished.entry(game.heard().unwrap_or_default());
    Some(Snapshot::of(Finale::of(state, &entry, rematch, review)))
}

/// Between placing and the battle, or after a game that was stopped.
fn interval(ui: &Ui, state: &State, game: &OnlineGame) -> Html {
    let text = &ui.text;
    html! {
        <main class="handover">
            <div class="panel">
                if let Stage::Stopped(_) = game.stage() {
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
    let (text, over) = (&ui.text, table.phase(game) == Phase::Over);
    let needs_relay = game.is_in_progress() || game.rematch() == Rematch::Offered;
    let trouble = (text.connection(&state.connection).filter(|_| needs_relay))
        .or(game.unreadable().map(|why| text.unreadable_letter(why)));
    let (tone, sign) = match game.verdict().filter(|_| over) {
        _ if trouble.is_some() => ("trouble", "warning"),
        Some(Verdict::Verified) => ("fair", "check"),
        Some(Verdict::Unverified | Verdict::False(_)) => ("trouble", "warning"),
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
                <span role="status" aria-live={(game.stage() == Stage::Battle && trouble.is_none()).then_some("off")}>
                    { trouble.or(standing) }
                </span>
                if let Some(emote) = emote {
                    <q>{ text.emote(emote) }</q>
                }
            </p>
            if let Some(series) = text.series(game) {
                <strong class="series">{ series }</strong>
            }
            if invitation.is_some() && game.stage() == Stage::Placing {
                <Button class="primary" hook="invite" icon="link" label={text.invite()} onclick={ui.on(Action::Open(Dialog::Invite))} />
            }
            <Button class="icon-only" hook="options" icon="more" label={text.online_game()} onclick={ui.on(Action::Open(Dialog::OnlineGame))} />
        </aside>
    }
}
