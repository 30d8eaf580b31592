//! Keys that work wherever the focus is.

use std::cell::Cell;

use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::{intercept, listen, swallow};
use crate::web::browser::page;

const DOUBLE_PRESS_MS: f64 = 250.0;

/// A held Enter must not go on to press whichever button gets the focus next, and a doubled one must
/// not fire at the cell that takes the focus from a control that has gone. Start is exempt: the coin
/// comes between, unless replies are instant, and then a program may fire at once.
pub fn stop_stray_enter() -> EventListener {
    let last = Cell::new(None::<(f64, Element)>);
    intercept("keydown", move |event: &KeyboardEvent| {
        let (earlier, now) = (last.take(), event.time_stamp());
        let is_press = matches!(event.key().as_str(), "Enter" | " ");
        let Some(target) = event.target_dyn_into::<Element>().filter(|_| is_press) else {
            return;
        };
        let doubled = earlier.is_some_and(|(then, pressed)| {
            let started = pressed.matches("[data-action=start]") == Ok(true);
            now - then < DOUBLE_PRESS_MS && !pressed.is_connected() && !started
        });
        if doubled && target.has_attribute("data-cell") {
            swallow(event);
        } else if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
        last.set(Some((now, target)));
    })
}

pub fn on_question_mark(asked: Callback<()>) -> EventListener {
    listen("keydown", move |event: &KeyboardEvent| {
        if event.key() == "?" && is_free(event) {
            asked.emit(());
        }
    })
}

/// Whether the key is part of one of the browser's shortcuts.
pub fn is_modified(event: &KeyboardEvent) -> bool {
    // AltGr, which some keyboards need for plain characters, reports both Ctrl and Alt.
    event.meta_key() || event.ctrl_key() != event.alt_key()
}

/// Whether the screen may take this key: no dialog, text field or browser shortcut has a claim.
pub fn is_free(event: &KeyboardEvent) -> bool {
    !is_modified(event)
        && !event.default_prevented()
        && page::closest(event, "dialog, input[type=text], select").is_none()
}

/// The character that the key types. On a layout for another alphabet, such as the Russian, it is
/// the Latin letter that shares the key.
pub fn character(event: &KeyboardEvent) -> Option<char> {
    let typed: char = event.key().parse().ok()?;
    let latin = (event.code().strip_prefix("Key")).and_then(|letter| letter.parse().ok());
    Some(latin.filter(|_| !typed.is_ascii()).unwrap_or(typed))
}

/// The key's letter in lower case, whatever the layout.
pub fn letter(event: &KeyboardEvent) -> Option<char> {
    character(event).map(|typed| typed.to_ascii_lowercase())
}

/// Ctrl+Z, or ⌘Z.
pub fn is_undo(event: &KeyboardEvent) -> bool {
    (event.ctrl_key() || event.meta_key())
        && !(event.shift_key() || event.alt_key())
        && letter(event) == Some('z')
        && page::closest(event, "dialog").is_none()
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

/// Whether a screen's keys come before or after those of the element that has the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Precedence {
    First,
    Last,
}

/// Gives each key to the latest `handler`, which says whether it used the key.
#[hook]
pub fn use_keys(precedence: Precedence, handler: Callback<KeyboardEvent, bool>) {
    let latest = use_mut_ref(|| handler.clone());
    latest.replace(handler);
    use_effect_with(precedence, move |precedence| {
        let hear = move |event: &KeyboardEvent| {
            let handler = latest.borrow().clone();
            if handler.emit(event.clone()) {
                super::swallow(event);
            }
        };
        let listener = match precedence {
            Precedence::First => intercept("keydown", hear),
            Precedence::Last => listen("keydown", hear),
        };
        move || drop(listener)
    });
}
