//! The battle's keys: typing a call, and having the table read aloud.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::call_field;
use crate::{
    app::{
        state::Action,
        table::{BattleView, Move},
    },
    rules::general::Weapon,
    web::{
        browser::page,
        ui::{
            context::{Ui, use_ui},
            input::keys::{self, Precedence, use_keys},
            parts::grid,
            snapshot::Snapshot,
        },
    },
};

/// A number that follows a shortcut within this time shows that the letter began a call.
const SAME_CALL_MS: f64 = 1_500.0;

/// The last key, if it was a shortcut.
struct Shortcut {
    letter: char,
    time: f64,
}

#[hook]
pub fn use_battle_keys(battle: &Snapshot<BattleView>) {
    let keys = Rc::new(Keys {
        ui: use_ui(),
        battle: battle.clone(),
        last: use_mut_ref(|| None),
    });
    let first = Rc::clone(&keys);
    use_keys(
        Precedence::First,
        Callback::from(move |event| first.continue_call(&event)),
    );
    use_keys(
        Precedence::Last,
        Callback::from(move |event| keys.handle(&event)),
    );
}

struct Keys {
    ui: Ui,
    battle: Snapshot<BattleView>,
    last: Rc<RefCell<Option<Shortcut>>>,
}

impl Keys {
    fn handle(&self, event: &KeyboardEvent) -> bool {
        match (event.key().as_str(), keys::character(event)) {
            _ if !keys::is_free(event) => false,
            (key, _) if keys::arrow(key).is_some() => grid::focus("target"),
            ("Escape", _) => {
                self.ui.make(Move::ClearAim);
                true
            }
            (_, Some(letter)) if self.ui.settings.shortcuts && letter.is_ascii_alphanumeric() => {
                let (time, was_shortcut) = (event.time_stamp(), self.shortcut(letter, event));
                self.last
                    .replace(was_shortcut.then_some(Shortcut { letter, time }));
                was_shortcut || call_field::begin(&letter.to_string())
            }
            _ => false,
        }
    }

    /// Says whether the letter is a shortcut.
    fn shortcut(&self, letter: char, event: &KeyboardEvent) -> bool {
        let (ui, battle) = (&self.ui, &self.battle);
        match letter.to_ascii_lowercase() {
            'm' => ui.send.emit(ui.change(|settings| settings.sound ^= true)),
            'o' => ui.send.emit(Action::ToggleOdds),
            'r' => self.read_row(event),
            's' => page::speak(&ui.text.both_fleets(battle).plain()),
            'l' => page::speak(&ui.text.last_turns(battle).plain()),
            _ => return false,
        }
        true
    }

    /// Takes a shortcut back when the next key shows that it was the letter of a call, as in `M3`
    /// or `sonar`.
    fn continue_call(&self, event: &KeyboardEvent) -> bool {
        let Some(next) = keys::character(event) else {
            self.last.borrow_mut().take_if(|_| event.key() != "Shift");
            return false;
        };
        let names_weapon = self.battle.armoury().is_some()
            && next.is_alphabetic()
            && self
                .last
                .borrow()
                .as_ref()
                .is_some_and(|it| self.begins_weapon([it.letter, next]));
        let continues = names_weapon || next.is_ascii_digit() || matches!(next, '-' | ' ');
        let recent = |last: &Shortcut| event.time_stamp() - last.time < SAME_CALL_MS;
        let Some(Shortcut { letter, .. }) = self.last.take().filter(|it| continues && recent(it))
        else {
            return false;
        };
        match letter.to_ascii_lowercase() {
            'o' if page::find("dialog[open] h2").is_some() => self.ui.send.emit(Action::Close),
            'o' | 'm' => drop(self.shortcut(letter, event)),
            _ => {}
        }
        call_field::begin(&format!("{letter}{next}"))
    }

    fn begins_weapon(&self, letters: [char; 2]) -> bool {
        let start = String::from_iter(letters).to_lowercase();
        let names = Weapon::ALL.map(|it| {
            [
                it.word().into(),
                self.ui.text.weapon(it).plain().to_lowercase(),
            ]
        });
        names.iter().flatten().any(|name| name.starts_with(&start))
    }

    /// Reads the row that has the cursor, in the grid that has the focus or else the target grid.
    fn read_row(&self, event: &KeyboardEvent) {
        let (hook, owner) = match page::closest(event, "[data-grid=ocean]") {
            Some(_) => ("ocean", self.battle.side()),
            None => ("target", self.battle.side().other()),
        };
        if let Some(cursor) = grid::cursor(hook) {
            page::speak(
                &self
                    .ui
                    .text
                    .row(cursor, &self.battle.waters(owner).marks)
                    .plain(),
            );
        }
    }
}
