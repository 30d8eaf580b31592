//! Keeps the state and the storage in step, when the storage may be blocked, full, damaged or
//! shared with another tab.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Format, LoadError, Save, Subject, read, write};
use crate::{
    ai::Memory,
    rules::Fleet,
    table::{Action, Event, Moment, Notice, Route, Settings, State},
};

/// Storage by key, which may refuse.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// Whether the text was stored. None removes the key.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct LastFleet {
    fleet: Fleet,
}

impl Format for LastFleet {
    const VERSION: u64 = 1;
}

/// One key, and what this tab last knew it to hold.
struct Slot {
    key: &'static str,
    subject: Subject,
    text: Option<String>,
    /// The text cannot be read and has no copy aside yet, so it must not be overwritten.
    unreadable: bool,
}

impl Slot {
    const fn new(key: &'static str, subject: Subject) -> Self {
        Self {
            key,
            subject,
            text: None,
            unreadable: false,
        }
    }

    /// Offers the stored text to `take`, if it has changed since this tab last saw it.
    fn pull(
        &mut self,
        shelf: &dyn Shelf,
        state: &mut State,
        take: &mut dyn FnMut(&mut State, &str) -> Result<(), LoadError>,
    ) {
        let stored = shelf.get(self.key);
        if stored == self.text {
            return;
        }
        self.text = stored;
        self.unreadable = false;
        let Some(Err(error)) = self.text.as_deref().map(|text| take(state, text)) else {
            return;
        };
        self.unreadable = !self.copy_aside(shelf);
        // A later release can still open its own data, until something here takes its place.
        if !self.unreadable && !matches!(error, LoadError::Newer(_)) && shelf.set(self.key, None) {
            self.text = None;
        }
        state.notify(Notice::Unreadable(self.subject, error));
    }

    fn copy_aside(&self, shelf: &dyn Shelf) -> bool {
        let mut keys = (1..).map(|number: u32| format!("{}.aside.{number}", self.key));
        keys.find(|key| shelf.get(key).is_none_or(|aside| Some(aside) == self.text))
            .is_some_and(|key| shelf.set(&key, self.text.as_deref()))
    }

    fn push(&mut self, shelf: &dyn Shelf, text: Option<String>) -> bool {
        self.unreadable = self.unreadable && !self.copy_aside(shelf);
        let stored = !self.unreadable && shelf.set(self.key, text.as_deref());
        if stored {
            self.text = text;
        }
        stored
    }
}

/// The parts of the state that are stored.
#[derive(Default)]
struct Kept {
    game: Option<Save>,
    settings: Settings,
    memory: Rc<Memory>,
    last_fleet: Option<Fleet>,
}

pub struct Keeper<S> {
    shelf: S,
    game: Slot,
    settings: Slot,
    memory: Slot,
    last_fleet: Slot,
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
        let had_game = self.game.text.is_some();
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
        if had_game && self.game.text.is_none() && state.game_in_progress().is_some() {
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
