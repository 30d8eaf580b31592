//! Offers each new event to the connections that watch its room.

use std::{
    collections::HashMap,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use nostr::Event;
use nostr_relay_builder::LocalRelay;

use super::admission::Rooms;

/// Names a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line(u64);

type Watchers = HashMap<String, HashMap<Line, LocalRelay>>;

#[derive(Debug, Default)]
pub struct Switchboard {
    lines: AtomicU64,
    watchers: Mutex<Watchers>,
}

impl Switchboard {
    pub fn new_line(&self) -> Line {
        Line(self.lines.fetch_add(1, Relaxed))
    }

    /// Changes what a line watches from one set of rooms to another.
    pub fn rewire(&self, line: Line, library: &LocalRelay, old: &Rooms, new: &Rooms) {
        let mut watchers = self.watchers();
        for room in new.difference(old) {
            watchers
                .entry(room.clone())
                .or_default()
                .insert(line, library.clone());
        }
        for room in old.difference(new) {
            if let Some(lines) = watchers.get_mut(room) {
                lines.remove(&line);
                if lines.is_empty() {
                    watchers.remove(room);
                }
            }
        }
    }

    /// Leaves out the line that the event came on, which the library tells itself.
    pub fn offer(&self, event: &Event, from: Line) {
        let watchers = self.watchers();
        let lines = event.tags.identifier().and_then(|room| watchers.get(room));
        for (_, library) in lines
            .into_iter()
            .flatten()
            .filter(|(line, _)| **line != from)
        {
            library.notify_event(event.clone());
        }
    }

    fn watchers(&self) -> MutexGuard<'_, Watchers> {
        self.watchers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
