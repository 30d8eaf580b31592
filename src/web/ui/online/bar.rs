//! The bar over an online game: what it is waiting for, the friend's last remark, or the verdict.

use yew::prelude::*;

use super::invitation;
use crate::{
    app::{
        state::{Action, Dialog, OnlineAction, Route, State},
        table::{
            Phase,
            online::{Fairness, OnlineGame, OnlineStage, OnlineTable},
        },
        text::{Sentence, Text},
    },
    relay::Connection,
    web::{
        browser::address,
        ui::{
            context::Ui,
            parts::{Button, Share, Shareable, art::icon},
        },
    },
};

pub fn view(ui: &Ui, state: &State, table: &OnlineTable, game: &OnlineGame) -> Html {
    let (text, over) = (&ui.text, state.phase() == Some(Phase::Over));
    let trouble = trouble(text, &state.connection, game);
    let (tone, sign) = match game.verdict().filter(|_| over) {
        _ if trouble.is_some() => ("trouble", "warning"),
        Some(Fairness::Verified) => ("fair", "check"),
        // An honest winner shows the fleet only on their next visit.
        Some(Fairness::Unverified) if game.waiting().is_some() => ("", "online"),
        Some(Fairness::Unverified | Fairness::False(_)) => ("trouble", "warning"),
        None if table.has_joined => ("fair", "check"),
        None => ("", "online"),
    };
    // The verdict waits until the last shot is drawn.
    let standing = (over || game.is_in_progress()).then(|| text.standing(game));
    let event = (game.gave_way() && game.is_in_progress()).then(|| text.gave_way());
    let event = event.or((table.has_joined && !over).then(|| text.has_joined(&game.friend())));
    // In battle the shots are read aloud, and this would only repeat whose turn it is.
    let is_routine = game.stage() == OnlineStage::Battle && trouble.is_none() && event.is_none();
    let words = trouble.unwrap_or_else(|| Sentence::join(event.into_iter().chain(standing), " "));
    let invitation = invitation(game);
    html! {
        <aside class={classes!("standing", tone)} aria-label={text.online_game()} data-invite={invitation.clone()}>
            { icon(sign) }
            <p>
                <span role="status" aria-live={is_routine.then_some("off")}>{ words }</span>
                if let Some(emote) = table.emote.filter(|_| ui.settings.remarks) {
                    <q>{ text.emote(emote) }</q>
                }
            </p>
            if let Some(series) = text.series(game) {
                <strong class="series">{ series }</strong>
            }
            if state.game_without_relay().is_some() {
                <Button class="primary" hook="by-link" icon="link" label={text.send_by_link()} onclick={ui.on(Action::Online(OnlineAction::ByLinkInstead))} />
            } else if invitation.is_some() && game.stage() == OnlineStage::Placing {
                <Button class="primary" hook="invite" icon="link" label={text.invite()} onclick={ui.on(Action::Open(Dialog::Invite))} />
            } else if game.awaits_friend() {
                <Share class="shrinks" hook="remind" icon="bell" label={text.remind()} offer={reminder(text, game)} />
            }
            if game.can_emote() {
                <Button class="shrinks" hook="talk" icon="talk" label={text.talk()} onclick={ui.on(Action::Open(Dialog::Emotes))} />
            }
            <Button class="icon-only" hook="options" icon="more" label={text.online_game()} onclick={ui.on(Action::Open(Dialog::OnlineGame))} />
        </aside>
    }
}

/// What keeps this game from going on, or the friend from hearing how it ended.
fn trouble(text: &Text, connection: &Connection, game: &OnlineGame) -> Option<Sentence> {
    let is_anothers = matches!(connection, Connection::NotKept(_)) && !game.is_unsent();
    let connection = text.connection(connection).filter(|_| !is_anothers);
    let trouble = match game.owes_last_word() {
        true => connection.map(|_| text.not_sent_yet()),
        false => connection.filter(|_| game.is_in_progress() || game.awaits_friend()),
    };
    trouble.or(game.unreadable().map(|why| text.unreadable_letter(why)))
}

/// The game's address opens it for the friend too, and for nobody else.
fn reminder(text: &Text, game: &OnlineGame) -> Shareable {
    Shareable {
        url: address::url(&Route::of_online_game(game.id())),
        words: Some(text.reminder().plain()),
        game: None,
    }
}
