//! An invitation or a private link that has been opened.

use yew::prelude::*;

use super::menu::{link_field, name_field};
use crate::{
    app::{
        record::Player,
        state::{Action, OnlineAction, OnlineRoute, Route, State},
        table::online::{LinkState, OpenedLink},
    },
    rules::general::Setup,
    web::{
        browser::address,
        ui::{
            context::Ui,
            dialogs::Copyable,
            parts::{Button, fleet_picture, title},
        },
    },
};

pub fn view(ui: &Ui, state: &State, link: &OpenedLink) -> Html {
    let text = &ui.text;
    let trouble = text.connection(&state.connection);
    let (heading, words) = match link.state(&state.games.online) {
        LinkState::Invited { host, setup } => return invited(ui, link, host, setup),
        LinkState::Taken => return taken(ui),
        LinkState::Looking | LinkState::Mine(_) => (text.looking(), trouble),
        LinkState::NotFound => (text.looking(), trouble.or(Some(text.nothing_found_yet()))),

        LinkState::Withdrawn => (text.cannot_join(), Some(text.withdrawn())),
        LinkState::Unreadable(why) => (text.cannot_join(), Some(text.unreadable_letter(why))),
    };
    html! {
        <main class="handover">
            <div class="panel">
                { title(heading, true) }
                <p role="status">{ words }</p>
                <Button label={text.to_the_menu()} onclick={ui.on(Action::Go(Route::Menu))} />
            </div>
        </main>
    }
}

fn invited(ui: &Ui, link: &OpenedLink, host: Option<String>, setup: Setup) -> Html {
    let (text, join) = (&ui.text, ui.on(Action::Online(OnlineAction::Join)));
    let host = Player::Remote(host);
    html! {
        <main class="handover">
            <div class="panel joining">
                { title(text.invites_you(&host), true) }
                { fleet_picture(setup) }
                <p>{ text.setup(setup) }</p>
                if let Some(sets) = text.handicap(setup.arming, &[host, Player::You]) {
                    <p>{ sets }</p>
                }
                if address::is_inside_an_app() {
                    <p class="refusal">{ text.inside_an_app() }</p>
                    <Copyable label={text.invitation()} value={address::page() + &link.fragment()} />
                    { name_field(ui) }
                    <Button hook="join" label={text.join_here()} onclick={join} />
                } else {
                    { name_field(ui) }
                    <Button class="primary" hook="join" label={text.join()} onclick={join} />
                    <p class="aside">{ text.seat_stays_here() }</p>
                }
            </div>
        </main>
    }
}

/// Most often the visitor has taken it themselves, in another browser.
fn taken(ui: &Ui) -> Html {
    let text = &ui.text;
    html! {
        <main class="handover">
            <div class="panel joining">
                { title(text.seat_taken(), true) }
                <p>{ text.if_it_was_you() }</p>
                { link_field(ui, text.private_link()) }
                <Button label={text.host_your_own()} onclick={ui.on(Action::Go(Route::Online(OnlineRoute::New)))} />
            </div>
        </main>
    }
}
