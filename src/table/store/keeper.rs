//! Keeps the state and the storage in step, when the storage may be blocked, full, damaged or
//! shared with another tab.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Format, Save, Shelf, Subject, read, slot::Slot, write};
use crate::{
    ai::Memory,
    rules::Fleet,
    table::{Action, Event, Moment, Notice, Route, Settings, State, history::Entry},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct LastFleet {
    fleet: Fleet,
}

impl Format for LastFleet {
    const VERSION: u64 = 1;
}

#[derive(Serialize, Deserialize)]
struct Unfiled {
    games: Vec<Entry>,
}

impl Format for Unfiled {
    const VERSION: u64 = 1;
}

/// The parts of the state that are stored.
#[derive(Default)]
struct Kept {
    game: Option<Save>,
    settings: Settings,
    memory: Rc<Memory>,
    last_fleet: Option<Fleet>,
    unfiled: Rc<Vec<Entry>>,
}

pub struct Keeper<S> {
    shelf: S,
    game: Slot,
    settings: Slot,
    memory: Slot,
    last_fleet: Slot,
    unfiled: Slot,
    /// What the storage is known to hold. Only what differs from it is written.
    kept: Kept,
    saving: bool,
}

impl<S: Shelf> Keeper<S> {
    /// Fills the state from the storage.
    pub fn open(shelf: S, state: &mut State) -> Self {
        let mut keeper = Self {
            shelf,
            game: Slot::new("battleship.game", Subject::SavedGame),
            settings: Slot::new("battleship.settings", Subject::Settings),
            memory: Slot::new("battleship.habits", Subject::Habits),
            last_fleet: Slot::new("battleship.last-fleet", Subject::LastFleet),
            unfiled: Slot::new("battleship.unfiled", Subject::Unfiled),
            kept: Kept::default(),
            saving: true,
        };
        keeper.pull(state);
        state.following = false;
        keeper
    }

    /// Applies an action on top of whatever another tab has stored, and stores the result.
    pub fn apply(&mut self, state: &mut State, action: Action, moment: Moment) -> Vec<Event> {
        self.pull(state);
        let events = state.apply(action, moment);
        self.push(state);
        events
    }

    /// Takes up what another tab has stored.
    pub fn pull(&mut self, state: &mut State) {
        let (shelf, kept) = (&self.shelf, &mut self.kept);
        let had_game = !self.game.is_empty();
        self.game.pull(shelf, state, &mut |state, text| {
            let sitting = read::<Save>(text)?.resume()?;
            kept.game = Some(Save::of(&sitting));
            if state
                .sitting
                .as_ref()
                .is_none_or(|ours| ours.salt != sitting.salt)
            {
                // A question about the game that was here must not be answered for this one.
                state.dialog.take_if(|_| state.route == Route::Game);
            }
            state.sitting = Some(sitting);
            (state.following, state.remark) = (true, None);
            Ok(())
        });
        if had_game && self.game.is_empty() && state.game_in_progress().is_some() {
            // The storage was cleared under a game in progress, which is then saved again.
            kept.game = None;
        }
        self.settings.pull(shelf, state, &mut |state, text| {
            kept.settings = read(text)?;
            state.settings = kept.settings.clone();
            Ok(())
        });
        self.memory.pull(shelf, state, &mut |state, text| {
            kept.memory = Rc::new(read(text)?);
            state.memory = Rc::clone(&kept.memory);
            Ok(())
        });
        self.unfiled.pull(shelf, state, &mut |state, text| {
            kept.unfiled = Rc::new(read::<Unfiled>(text)?.games);
            state.unfiled = Rc::clone(&kept.unfiled);
            Ok(())
        });
        self.last_fleet.pull(shelf, state, &mut |state, text| {
            kept.last_fleet = Some(read::<LastFleet>(text)?.fleet);
            state.last_fleet = kept.last_fleet;
            Ok(())
        });
    }

    fn push(&mut self, state: &mut State) {
        let (shelf, kept) = (&self.shelf, &mut self.kept);
        let game = state.sitting.as_ref().map(Save::of);
        let saving = [
            // First, so that a finished game is safe before a new one replaces it.
            keep(&mut kept.unfiled, &state.unfiled, |games| {
                self.unfiled.push(
                    shelf,
                    Some(write(&Unfiled {
                        games: games.to_vec(),
                    })),
                )
            }),
            keep(&mut kept.game, &game, |game| {
                self.game.push(shelf, game.as_ref().map(write))
            }),
            keep(&mut kept.settings, &state.settings, |settings| {
                self.settings.push(shelf, Some(write(settings)))
            }),
            keep(&mut kept.memory, &state.memory, |memory| {
                self.memory.push(shelf, Some(write(&**memory)))
            }),
            keep(&mut kept.last_fleet, &state.last_fleet, |fleet| {
                self.last_fleet
                    .push(shelf, fleet.map(|fleet| write(&LastFleet { fleet })))
            }),
        ]
        .into_iter()
        .all(|stored| stored);
        if saving {
            state.notices.retain(|notice| *notice != Notice::NotSaving);
        } else if self.saving {
            state.notify(Notice::NotSaving);
        }
        self.saving = saving;
    }
}

/// Stores `value` if it differs from `kept`, and says whether the storage now holds it.
fn keep<T: Clone + PartialEq>(kept: &mut T, value: &T, store: impl FnOnce(&T) -> bool) -> bool {
    if kept == value {
        return true;
    }
    let stored = store(value);
    if stored {
        kept.clone_from(value);
    }
    stored
}
