//! The browser's events that reach the app wherever they happen.

use gloo::{events::EventListener, utils::window};
use yew::{Callback, Event};

use super::Message;
use crate::{
    app::state::{Action, HistoryAction},
    web::{
        browser::{motion, records},
        ui::input::{intercept, keys, tap_guard},
    },
};

pub fn start(send: &Callback<Message>) -> Vec<EventListener> {
    let listen = |name, message: fn() -> Message| {
        let send = send.clone();
        EventListener::new(&window(), name, move |_| send.emit(message()))
    };
    let history_changed = || Message::Act(Action::History(HistoryAction::Changed));
    let tapped = send.clone();
    let mut listeners = Vec::from(tap_guard::start());
    listeners.extend([
        keys::stop_stray_enter(),
        keys::on_question_mark(send.reform(|()| Message::ListKeys)),
        intercept("pointerdown", |_: &Event| motion::finish_all()),
        intercept("click", move |_: &Event| tapped.emit(Message::TapBegins)),
        listen("hashchange", || Message::AddressChanged),
        listen("storage", || Message::Act(Action::Synchronise)),
        listen("visibilitychange", || Message::VisibilityChanged),
        // A page in the back-forward cache comes back as it was left, and has missed all news.
        listen("pagehide", || Message::Act(Action::Leave)),
        listen("pageshow", history_changed),
        listen("online", || Message::NetworkReturned),
        listen("click", || Message::Gesture),
        listen("keyup", || Message::Gesture),
    ]);
    listeners.extend(records::on_change(send.reform(move |()| history_changed())));
    listeners
}
