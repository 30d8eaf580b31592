//! The history screen: finished games, their statistics, and backups.

mod filters;
mod games;
mod statistics;
mod tools;

use yew::prelude::*;

use self::{filters::Filters, games::Games, statistics::StatisticsPanel, tools::Tools};
use super::{
    context::use_ui,
    parts::{Button, Title},
};
use crate::{
    app::{Action, Route},
    history::Listing,
};

#[derive(PartialEq, Properties)]
pub struct HistoryProps {
    pub listing: Listing,
    /// An import is under way.
    #[prop_or_default]
    pub busy: bool,
}

#[component]
pub fn HistoryScreen(&HistoryProps { ref listing, busy }: &HistoryProps) -> Html {
    let ui = use_ui();
    let text = &ui.text;
    html! {
        <main class="history">
            <div class="page-head">
                <Title words={text.history()} />
                <p>{ text.history_is_local() }</p>
            </div>
            if let Some(history) = &listing.history {
                if history.rows.is_empty() {
                    <div class="panel empty">
                        <p>{ text.no_games() }</p>
                        <Button class="primary" label={text.to_the_menu()} onclick={ui.on(Action::Go(Route::Menu))} />
                    </div>
                } else {
                    <div class="record">
                        <Filters listing={listing.clone()} />
                        <StatisticsPanel listing={listing.clone()} />
                        <Games listing={listing.clone()} />
                    </div>
                }
                <Tools unreadable={history.unreadable} {busy} />
            } else {
                <p class="loading">{ text.loading() }</p>
            }
        </main>
    }
}
