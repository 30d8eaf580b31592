//! Keys that work wherever the focus is.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::page;

/// Listens on the window, and may cancel the event.
pub fn listen<E: JsCast>(name: &'static str, handler: impl Fn(&E) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), name, options, move |event| {
        handler(event.unchecked_ref())
    })
}

/// A held Enter must not go on to press whichever button gets the focus next.
pub fn stop_held_enter() -> EventListener {
    listen("keydown", |event: &KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    })
}

pub fn on_question_mark(asked: Callback<()>) -> EventListener {
    listen("keydown", move |event: &KeyboardEvent| {
        if event.key() == "?" && is_free(event) {
            asked.emit(());
        }
    })
}

/// Whether the screen may take this key: no dialog, text field or browser shortcut has a claim.
pub fn is_free(event: &KeyboardEvent) -> bool {
    // AltGr, which some keyboards need for plain characters, reports both Ctrl and Alt.
    let modified = event.meta_key() || event.ctrl_key() != event.alt_key();
    !modified
        && !event.default_prevented()
        && page::closest(event, "dialog, input[type=text], select").is_none()
}

/// The rows and columns that an arrow key moves by.
pub fn arrow(key: &str) -> Option<(i8, i8)> {
    match key {
        "ArrowUp" => Some((-1, 0)),
        "ArrowDown" => Some((1, 0)),
        "ArrowLeft" => Some((0, -1)),
        "ArrowRight" => Some((0, 1)),
        _ => None,
    }
}

/// Gives the screen's keys to the latest `handler`, which says whether it used the key.
#[hook]
pub fn use_keys(handler: Callback<KeyboardEvent, bool>) {
    let latest = use_mut_ref(|| handler.clone());
    latest.replace(handler);
    use_effect_with((), move |()| {
        let listener = listen("keydown", move |event: &KeyboardEvent| {
            let handler = latest.borrow().clone();
            if is_free(event) && handler.emit(event.clone()) {
                event.prevent_default();
            }
        });
        move || drop(listener)
    });
}
