//! One stored value, which is never overwritten unread.

use super::{LoadError, Subject};
use crate::table::{Notice, State};

/// Storage by key, which may refuse.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// Whether the text was stored. None removes the key.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

/// One key, and what this tab last knew it to hold.
pub(super) struct Slot {
    key: &'static str,
    subject: Subject,
    text: Option<String>,
    /// The text cannot be read and has no copy aside yet, so it must not be overwritten.
    unreadable: bool,
}

impl Slot {
    pub const fn new(key: &'static str, subject: Subject) -> Self {
        Self {
            key,
            subject,
            text: None,
            unreadable: false,
        }
    }

    /// Offers the stored text to `take`, if it has changed since this tab last saw it.
    pub fn pull(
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

    pub const fn is_empty(&self) -> bool {
        self.text.is_none()
    }

    fn copy_aside(&self, shelf: &dyn Shelf) -> bool {
        let mut keys = (1..).map(|number: u32| format!("{}.aside.{number}", self.key));
        keys.find(|key| shelf.get(key).is_none_or(|aside| Some(aside) == self.text))
            .is_some_and(|key| shelf.set(&key, self.text.as_deref()))
    }

    pub fn push(&mut self, shelf: &dyn Shelf, text: Option<String>) -> bool {
        self.unreadable = self.unreadable && !self.copy_aside(shelf);
        let stored = !self.unreadable && shelf.set(self.key, text.as_deref());
        if stored {
            self.text = text;
        }
        stored
    }
}
