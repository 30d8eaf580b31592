//! What the app does for games between two devices, beyond reducing their news.

use gloo::utils::document;
use wasm_bindgen_futures::spawn_local;

use crate::{
    app::{
        state::{Route, Screen, State},
        table::online::Tiding,
        text::Text,
    },
    relay::{GameId, Wanted},
    web::{
        browser::{address, notification},
        ui::online::invitation,
    },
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
        ..state
            .games
            .online
            .wanted(game.map(|game| game.id()), link, state.clock.now)
    }
}

/// Tells a player who has asked for it, and is looking at something else.
pub fn notify(id: GameId, tiding: Tiding, state: &State, text: &Text) {
    let away = document().hidden() || document().has_focus() == Ok(false);
    if let Some(game) =
        (state.games.online.get(id)).filter(|_| away && state.settings.notifications)
    {
        let words = text.tiding(game, tiding).plain();
        let address = address::url(&Route::of_online_game(id));
        spawn_local(async move { drop(notification::show(&words, &address).await) });
    }
}

pub fn clear_notifications(state: &State) {
    if state.settings.notifications {
        spawn_local(async { _ = notification::clear().await });
    }
}
