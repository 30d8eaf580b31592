//! Presses and keys, before any screen gets them.

pub mod keys;
pub mod tap_guard;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::Event;

/// Listens on the window once the event's target has had it. The handler may cancel the event.
pub fn listen<E: JsCast>(name: &'static str, handler: impl Fn(&E) + 'static) -> EventListener {
    listen_in(EventListenerPhase::Bubble, name, handler)
}

/// As [`listen`], but before any element has had the event.
pub fn intercept<E: JsCast>(name: &'static str, handler: impl Fn(&E) + 'static) -> EventListener {
    listen_in(EventListenerPhase::Capture, name, handler)
}

fn listen_in<E: JsCast>(
    phase: EventListenerPhase,
    name: &'static str,
    handler: impl Fn(&E) + 'static,
) -> EventListener {
    let options = EventListenerOptions {
        phase,
        passive: false,
    };
    EventListener::new_with_options(&window(), name, options, move |event| {
        match event.dyn_ref() {
            Some(event) => handler(event),
            // Autofill sends plain events under these names, and Yew would take them on trust.
            None => event.stop_immediate_propagation(),
        }
    })
}

/// Keeps the event from the page and from the browser.
pub fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}
