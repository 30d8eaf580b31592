//! The battle's keys: typing a call, and having the table read aloud.

use yew::prelude::*;

use super::call_field;
use crate::{
    browser::page,
    rules::Cell,
    table::{Move, Sitting, marks::Waters},
    text::Text,
    ui::{grid, keys::arrow, scene::Scene},
};

pub fn handler(scene: &Scene) -> Callback<KeyboardEvent, bool> {
    let scene = scene.clone();
    Callback::from(move |event| {
        let sitting = scene.state.in_view();
        sitting.is_some_and(|sitting| handle(&scene, sitting, &event))
    })
}

fn handle(scene: &Scene, sitting: &Sitting, event: &KeyboardEvent) -> bool {
    let (key, text) = (event.key().to_ascii_lowercase(), scene.text());
    match key.as_str() {
        _ if arrow(&event.key()).is_some() => return grid::focus("target"),
        "escape" => scene.make(Move::ClearAim),
        _ if !scene.state.settings.shortcuts => return false,
        "m" => scene
            .send
            .emit(scene.change(|settings| settings.sound ^= true)),
        "o" => scene.make(Move::ToggleOdds),
        "r" => read_row(text, sitting, event),
        "s" => page::speak(&text.both_fleets(sitting)),
        "l" => page::speak(&text.last_turns(sitting)),
        _ => {
            // The character then lands in the field.
            if key.len() == 1 && key.starts_with(|c: char| c.is_ascii_alphanumeric()) {
                call_field::borrow_focus();
            }
            return false;
        }
    }
    true
}

/// Reads the row that has the cursor, in the grid that has the focus or else the target grid.
fn read_row(text: Text, sitting: &Sitting, event: &KeyboardEvent) {
    let own = page::closest(event, "[data-grid=ocean]").is_some();
    let (hook, owner) = if own {
        ("ocean", sitting.seat)
    } else {
        ("target", sitting.seat.other())
    };
    let cursor: Option<Cell> = grid::cursor(hook);
    if let Some((cursor, waters)) = cursor.zip(Waters::in_battle(sitting, owner)) {
        page::speak(&text.row(cursor, &waters.marks));
    }
}
