//! The field where a call is typed. Its text stays in the DOM until it is sent.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};
use yew::prelude::*;

use crate::{
    app::{
        table::{Move, Target, call},
        text::Text,
    },
    rules::Cell,
    web::{
        browser::page,
        ui::{context::use_ui, input::keys, parts::grid},
    },
};

/// Marks a field that took the focus because typing began elsewhere.
const BORROWED: &str = "data-borrowed";

fn field() -> Option<HtmlInputElement> {
    page::find("input[name=call]").map(JsCast::unchecked_into)
}

fn typed() -> Option<String> {
    Some(field()?.value()).filter(|text| !text.trim().is_empty())
}

#[derive(PartialEq, Properties)]
pub struct CallFieldProps {
    /// The last cell fired at, and those now aimed at. A change to either empties the field.
    pub call: (Option<Cell>, Vec<Cell>),
    /// How many cells a call takes.
    pub due: usize,
    /// Is told whether the field holds any text.
    pub typing: UseStateSetter<bool>,
}

#[component]
pub fn CallField(CallFieldProps { call, due, typing }: &CallFieldProps) -> Html {
    let (ui, cleared, whole) = (use_ui(), typing.clone(), call.1.len() == *due);
    use_effect_with(call.clone(), move |(fired, aimed)| {
        let last = aimed.last().copied().or(*fired);
        // On the cell just called, a second Enter fires nothing.
        if let Some(cell) = last.filter(|_| page::find(&format!("[{BORROWED}]:focus")).is_some()) {
            grid::focus_cell("target", cell);
        }
        clear(&cleared);
        if whole && page::find("[data-cell]:focus").is_some() {
            // One more Enter then fires it.
            page::focus("[data-action=fire]");
        }
    });
    let (label, placeholder) = (ui.text.type_a_call(), ui.text.call_example());
    let typist = typing.clone();
    let oninput = move |_| typist.set(typed().is_some());
    let typing = typing.clone();
    let onkeydown = move |event: KeyboardEvent| {
        match (event.key().as_str(), keys::character(&event)) {
            // An input method has its own use for Enter and the arrows.
            _ if event.is_composing() || keys::is_modified(&event) => return,
            ("Enter", _) if !event.repeat() => ui.make(submit(&ui.text)),
            ("Escape" | "ArrowUp" | "ArrowDown", _) => {
                clear(&typing);
                grid::focus("target");
            }
            (key, Some(latin)) if !key.is_ascii() => insert(&latin.to_string()),
            _ => return,
        }
        event.prevent_default();
    };
    html! {
        <input
            type="text"
            name="call"
            class="call"
            aria-label={label}
            {placeholder}
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck="false"
            enterkeyhint="send"
            {oninput}
            {onkeydown}
        />
    }
}

/// The typed call, or else the cells aimed at.
pub fn submit(text: &Text) -> Move {
    let Some((field, typed)) = field().zip(typed()) else {
        return Move::Target(Target::Fire);
    };
    // Selected, a refused call can be mended or typed over.
    let _ = field.set_selection_range(0, u32::MAX);
    Move::Target(Target::Type(call::parse(
        &typed,
        &text.list_joiner().plain(),
    )))
}

/// Takes the focus for one call, which starts with this text. Says whether there is a field.
pub fn begin(text: &str) -> bool {
    let Some(field) = field() else {
        return false;
    };
    let _ = field.set_attribute(BORROWED, "").and(field.focus());
    field.select();
    insert(text);
    true
}

/// As if it had been typed, with an `input` event.
fn insert(text: &str) {
    let document: HtmlDocument = document().unchecked_into();
    let _ = document.exec_command_with_show_ui_and_value("insertText", false, text);
}

fn clear(typing: &UseStateSetter<bool>) {
    typing.set(false);
    if let Some(field) = field() {
        field.set_value("");
        let _ = field.remove_attribute(BORROWED);
    }
}
