//! The field where a call is typed. Its text stays in the DOM until it is sent.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::page,
    table::Move,
    ui::{grid, scene::Scene},
};

/// Marks a field that took the focus because typing began elsewhere.
const BORROWED: &str = "data-borrowed";

fn field() -> Option<HtmlInputElement> {
    page::find("input[name=call]").map(JsCast::unchecked_into)
}

pub fn view(scene: &Scene, typing: UseStateSetter<bool>) -> Html {
    let oninput = {
        let typing = typing.clone();
        move |_| typing.set(field().is_some_and(|field| !field.value().trim().is_empty()))
    };
    let send = scene.clone();
    let onkeydown = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "Enter" if !event.repeat() => send.make(submit()),
            "Escape" | "ArrowUp" | "ArrowDown" => {
                clear(&typing);
                grid::focus("target");
            }
            _ => return,
        }
        event.prevent_default();
    };
    let text = scene.text();
    html! {
        <input
            key="call"
            type="text"
            name="call"
            class="call"
            aria-label={text.type_a_call()}
            placeholder={text.call_example()}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            enterkeyhint="send"
            {oninput}
            {onkeydown}
        />
    }
}

/// The typed call, or else the cells aimed at.
pub fn submit() -> Move {
    match field().filter(|field| !field.value().trim().is_empty()) {
        Some(field) => {
            // Selected, a refused call can be mended or typed over.
            let _ = field.set_selection_range(0, u32::MAX);
            Move::Type(field.value())
        }
        None => Move::Fire,
    }
}

/// Takes the focus for one call.
pub fn borrow_focus() {
    if let Some(field) = field() {
        let _ = field.set_attribute(BORROWED, "").and(field.focus());
    }
}

fn clear(typing: &UseStateSetter<bool>) {
    typing.set(false);
    if let Some(field) = field() {
        field.set_value("");
        let _ = field.remove_attribute(BORROWED);
    }
}

/// Call when the player's aim has changed, or their call has been fired.
pub fn follow_call(typing: &UseStateSetter<bool>, call_is_whole: bool) {
    if page::find(&format!("[{BORROWED}]:focus")).is_some() {
        grid::focus("target");
    }
    clear(typing);
    if call_is_whole && page::find("[data-cell]:focus").is_some() {
        // One more Enter then fires it.
        page::focus("[data-action=fire]");
    }
}
