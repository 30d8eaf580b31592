//! What the app does for games between two devices, beyond reducing their news.

use gloo::utils::document;
use wasm_bindgen_futures::spawn_local;

use crate::{
    app::{
        state::{Screen, State},
        text::Text,
    },
    relay::{GameId, Wanted},
    web::{browser::notification, ui::online::invitation},
};

/// What the courier should be doing.
pub fn wanted(state: &State) -> Wanted {
    let game = state.online_table().map(|(_, game)| game);
    let link = match &state.screen {
        Screen::Joining(link) => Some(&**link),
        _ => None,
    };
    Wanted {
        qr: game.and_then(invitation),
        ..state.games.online.wanted(game.map(|game| game.id()), link)
    }
}

/// Tells a player who has asked for it, and is looking elsewhere, that it is their turn.
pub fn notify(id: GameId, state: &State, text: &Text) {
    let away = state.settings.notifications
        && (document().hidden() || document().has_focus() == Ok(false));
    if let Some(game) = state.games.online.get(id).filter(|_| away) {
        let words = text.turn_against(&game.friend()).plain();
        spawn_local(async move { drop(notification::show(&words).await) });
    }
}
