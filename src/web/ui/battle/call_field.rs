//! The field where a call is typed. Its text stays in the DOM until it is sent.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};
use yew::prelude::*;

use crate::{
    app::{
        table::{Armoury, Move, Target, call},
        text::Text,
    },
    rules::{
        Cell,
        general::{Launch, View, Weapon},
    },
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

/// How far the player has come with their calls.
#[derive(Clone, PartialEq)]
pub struct Progress {
    strokes: usize,
    /// The last cell that was fired at.
    fired: Option<Cell>,
    aimed: Vec<Cell>,
    held: Option<Weapon>,
    launch: Option<Launch>,
}

impl Progress {
    pub fn of(hunt: &View, aimed: &[Cell], armoury: Option<Armoury>) -> Self {
        Self {
            strokes: hunt.stroke_count(),
            fired: hunt.shots().last().map(|shot| shot.cell),
            aimed: aimed.into(),
            held: armoury.and_then(|it| it.held),
            launch: armoury.and_then(|it| it.launch),
        }
    }

    pub fn aimed(&self) -> Option<Cell> {
        self.aimed.last().copied()
    }
}

#[derive(PartialEq, Properties)]
pub struct CallFieldProps {
    /// Any change to it empties the field.
    pub progress: Progress,
    /// How many cells a call takes.
    pub due: usize,
    /// Is told whether the field holds any text.
    pub typing: UseStateSetter<bool>,
}

#[component]
pub fn CallField(
    CallFieldProps {
        progress,
        due,
        typing,
    }: &CallFieldProps,
) -> Html {
    let whole = progress.aimed.len() == *due || progress.launch.is_some();
    let (ui, cleared) = (use_ui(), typing.clone());
    use_effect_with(progress.clone(), move |progress| {
        let last = progress
            .aimed()
            .or(progress.fired)
            .or((progress.strokes > 0).then(Cell::default));
        // On the cell just called, a second Enter fires nothing.
        if let Some(cell) = last.filter(|_| page::find(&format!("[{BORROWED}]:focus")).is_some()) {
            grid::focus_cell("target", cell);
        }
        clear(&cleared);
        if whole && page::find("[data-cell]:focus").is_some() {
            // One more Enter then fires it.
            page::focus("[data-action=fire]");
        } else if progress.held.is_some() && page::find(".weapon:focus-visible").is_some() {
            grid::focus("target");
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
    Move::Target(call::target(&typed, &text.list_joiner().plain(), |it| {
        text.weapon(it).plain()
    }))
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
