//! Keeps the state and the storage in step, when the storage may be blocked, full, damaged or
//! shared with another tab.

use std::borrow::Cow;

use super::{
    KeyValueStore,
    parts::Part,
    stored_text::{ASIDE, StoredText},
};
use crate::{
    ai::Memory,
    app::{
        format,
        progress::{Attempts, Career, PuzzleRecord, Voyage, challenges::Challenges},
        record::Unfiled,
        screens::{adviser::Boards, puzzles::Shelf},
        settings::Settings,
        state::{Action, Effect, Notice, RecordsTask, State},
        table::{
            LastFleets, Moment, challenge::Hiding, local::Save, mission::SavedVenture,
            online::OnlineGames,
        },
    },
};

/// The settings alone, which say what language to fetch before anything is shown.
pub fn stored_settings(store: &impl KeyValueStore) -> Settings {
    let settings = store
        .get(Settings::KEY)
        .and_then(|text| format::read(&text).ok());
    settings.unwrap_or_default()
}

pub struct Persistence<S> {
    store: S,
    parts: Vec<Box<dyn Synchronise>>,
    saving: bool,
}

impl<S: KeyValueStore> Persistence<S> {
    /// Fills a new state from the storage.
    pub fn open(store: S, state: &mut State) -> Self {
        let parts = vec![
            // First, so that a finished game is safe before a new one replaces it.
            Synced::<Unfiled>::boxed(state),
            Synced::<Save>::boxed(state),
            Synced::<Settings>::boxed(state),
            Synced::<Memory>::boxed(state),
            Synced::<LastFleets>::boxed(state),
            Synced::<Boards>::boxed(state),
            Synced::<Attempts>::boxed(state),
            Synced::<Challenges>::boxed(state),
            Synced::<Hiding>::boxed(state),
            Synced::<Career>::boxed(state),
            Synced::<OnlineGames>::boxed(state),
            Synced::<PuzzleRecord>::boxed(state),
            Synced::<Shelf>::boxed(state),
            Synced::<Voyage>::boxed(state),
            Synced::<SavedVenture>::boxed(state),
        ];
        let mut persistence = Self {
            store,
            parts,
            saving: true,
        };
        persistence.pull(state);
        state.following = false;
        persistence
    }

    /// Applies an action on top of whatever another tab has stored, and stores the result.
    pub fn apply(&mut self, state: &mut State, action: Action, moment: Moment) -> Vec<Effect> {
        self.pull(state);
        let effects = state.apply(action, moment);
        if (effects.iter()).any(|it| matches!(it, Effect::Records(RecordsTask::DeleteAll))) {
            self.delete_copies_set_aside();
        }
        self.push(state);
        effects
    }

    fn pull(&mut self, state: &mut State) {
        for part in &mut self.parts {
            part.pull(&self.store, state);
        }
    }

    fn push(&mut self, state: &mut State) {
        let mut saving = true;
        for part in &mut self.parts {
            saving &= part.push(&self.store, state);
        }
        if saving {
            state.withdraw(&Notice::NotSaving);
        } else if self.saving {
            state.notify(Notice::NotSaving);
        }
        self.saving = saving;
    }

    fn delete_copies_set_aside(&self) {
        for key in self.store.keys() {
            let original = key.split_once(ASIDE).map(|(original, _)| original);
            if self.parts.iter().any(|part| Some(part.key()) == original) {
                self.store.set(&key, None);
            }
        }
    }
}

trait Synchronise {
    fn key(&self) -> &'static str;
    /// Takes up what another tab has stored.
    fn pull(&mut self, store: &dyn KeyValueStore, state: &mut State);
    /// Whether the storage now holds the part.
    fn push(&mut self, store: &dyn KeyValueStore, state: &State) -> bool;
}

struct Synced<T> {
    stored: StoredText,
    /// What the storage is known to hold. Only what differs from it is written.
    known: Option<T>,
}

impl<T: Part> Synced<T> {
    fn boxed(state: &State) -> Box<dyn Synchronise> {
        Box::new(Self {
            stored: StoredText::new(T::KEY),
            known: T::of(state).map(Cow::into_owned),
        })
    }
}

impl<T: Part> Synchronise for Synced<T> {
    fn key(&self) -> &'static str {
        self.stored.key
    }

    fn pull(&mut self, store: &dyn KeyValueStore, state: &mut State) {
        if !self.stored.refresh(store) {
            return;
        }
        match (self.stored.text()).map(|text| format::read::<T>(text)?.restore(state)) {
            Some(Ok(())) => self.known = T::of(state).map(Cow::into_owned),
            Some(Err(error)) => {
                let rest = (self.stored.text().zip(T::LIST))
                    .and_then(|(text, list)| format::salvage::<T>(text, list));
                self.stored.set_aside(store, &error);
                if rest.is_some_and(|rest| rest.restore(state).is_ok()) {
                    self.known = None;
                    state.notify(Notice::Salvaged(T::SUBJECT, error));
                } else {
                    state.notify(Notice::Unreadable(T::SUBJECT, error));
                }
            }
            None if T::is_in_use(state) => self.known = None,
            None => {}
        }
    }

    fn push(&mut self, store: &dyn KeyValueStore, state: &State) -> bool {
        let value = T::of(state);
        if value.as_deref() == self.known.as_ref() {
            return true;
        }
        let stored = self
            .stored
            .replace(store, value.as_deref().map(format::write));
        if stored {
            self.known = value.map(Cow::into_owned);
        }
        stored
    }
}
