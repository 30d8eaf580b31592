//! The history screen: finished games, their statistics, and backups.

mod dailies;
mod filters;
mod games;
mod skill;
mod statistics;
mod tools;

use yew::prelude::*;

use super::{
    challenge,
    context::Ui,
    parts::{Button, title},
};
use crate::app::{
    progress::Listing,
    state::{Action, Route, State},
};

pub fn view(ui: &Ui, state: &State, listing: &Listing) -> Html {
    let (text, rows) = (&ui.text, listing.matches());
    let dailies = dailies::view(text, &state.games.dailies);
    let challenges = challenge::lists::history(ui, &state.games.challenges);
    html! {
        <main class="history">
            <div class="page-head">
                { title(text.history(), true) }
                <p>{ text.history_is_local() }</p>
            </div>
            if let Some(history) = &listing.history {
                if !history.rows.is_empty() {
                    <div class="record">
                        { filters::view(text, listing) }
                        { statistics::view(text, &rows, &state.career) }
                        { games::view(ui, &rows, listing.length()) }
                    </div>
                } else if dailies.is_none() && challenges.is_none() {
                    <div class="panel empty">
                        <p>{ text.no_games() }</p>
                        <Button class="primary" label={text.to_the_menu()} onclick={ui.on(Action::Go(Route::Menu))} />
                    </div>
                }
                { challenges }
                { dailies }
                { tools::view(ui, history.unreadable, state.importing.is_some()) }
            } else {
                <p class="loading">{ text.loading() }</p>
            }
        </main>
    }
}
