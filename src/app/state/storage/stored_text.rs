//! One stored text, which is never overwritten unread.

use crate::app::format::LoadError;

/// What stands between a key and the number of a copy that was set aside.
pub(super) const ASIDE: &str = ".aside.";

/// Storage by key, which may refuse.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    /// Whether the text was stored. None removes the key.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
    fn keys(&self) -> Vec<String>;
}

/// One key, and what this tab last knew it to hold.
pub(super) struct StoredText {
    pub key: &'static str,
    text: Option<String>,
    /// The text cannot be read and has no copy aside yet, so it must not be overwritten.
    unreadable: bool,
}

impl StoredText {
    pub const fn new(key: &'static str) -> Self {
        Self {
            key,
            text: None,
            unreadable: false,
        }
    }

    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Rereads the key, and says whether it has changed since this tab last saw it.
    pub fn refresh(&mut self, store: &dyn KeyValueStore) -> bool {
        let stored = store.get(self.key);
        let changed = stored != self.text;
        if changed {
            (self.text, self.unreadable) = (stored, false);
        }
        changed
    }

    pub fn set_aside(&mut self, store: &dyn KeyValueStore, error: &LoadError) {
        self.unreadable = !self.copy_aside(store);
        // A later release can still open its own data, until something here takes its place.
        if !self.unreadable && !matches!(error, LoadError::Newer(_)) && store.set(self.key, None) {
            self.text = None;
        }
    }

    fn copy_aside(&self, store: &dyn KeyValueStore) -> bool {
        let mut keys = (1..).map(|number: u32| format!("{}{ASIDE}{number}", self.key));
        keys.find(|key| store.get(key).is_none_or(|aside| Some(aside) == self.text))
            .is_some_and(|key| store.set(&key, self.text()))
    }

    /// Whether the text was stored. None removes the key.
    pub fn replace(&mut self, store: &dyn KeyValueStore, text: Option<String>) -> bool {
        self.unreadable = self.unreadable && !self.copy_aside(store);
        let stored = !self.unreadable && store.set(self.key, text.as_deref());
        if stored {
            self.text = text;
        }
        stored
    }
}
