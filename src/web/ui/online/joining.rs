//! An invitation or a private link that has been opened.

use yew::prelude::*;

use super::menu::name_field;
use crate::{
    app::{
        record::Player,
        state::{Action, OnlineAction, Route, State},
        table::online::{LinkState, OpenedLink},
    },
    web::ui::{
        context::Ui,
        parts::{Button, fleet_picture, title},
    },
};

pub fn view(ui: &Ui, state: &State, link: &OpenedLink) -> Html {
    let text = &ui.text;
    let trouble = text.connection(&state.connection);
    let (heading, words) = match link.state(&state.games.online) {
        LinkState::Invited { host, setup } => {
            return html! {
                <main class="handover">
                    <div class="panel joining">
                        { title(text.invites_you(&Player::Remote(host)), true) }
                        { fleet_picture(setup) }
                        <p>{ text.setup(setup) }</p>
                        { name_field(ui) }
                        <Button class="primary" hook="join" label={text.join()} onclick={ui.on(Action::Online(OnlineAction::Join))} />
                    </div>
                </main>
            };
        }
        LinkState::Looking | LinkState::Mine(_) => (text.looking(), trouble),
        LinkState::NotFound => (text.looking(), trouble.or(Some(text.nothing_found_yet()))),
        LinkState::Taken => (text.cannot_join(), Some(text.seat_taken())),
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
