//! Offers each new event to the connections that watch its room.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use nostr::event::Event;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::admission::Rooms;

/// A client that falls this far behind is cut off, and so knows to ask again.
const MAX_WAITING_EVENTS: usize = 256;

type Watchers = HashMap<String, HashMap<u64, Watcher>>;

#[derive(Default)]
pub struct Switchboard {
    lines: AtomicU64,
    watchers: Mutex<Watchers>,
}

#[derive(Clone)]
struct Watcher {
    inbox: mpsc::Sender<Arc<Event>>,
    overflowed: CancellationToken,
}

/// One connection's place on the switchboard, which it leaves when dropped.
pub struct Line<'a> {
    pub inbox: mpsc::Receiver<Arc<Event>>,
    switchboard: &'a Switchboard,
    number: u64,
    watcher: Watcher,
    rooms: Rooms,
}

impl Switchboard {
    /// `overflowed` is cancelled when an event finds the line's inbox full.
    pub fn connect(&self, overflowed: CancellationToken) -> Line<'_> {
        let (sender, inbox) = mpsc::channel(MAX_WAITING_EVENTS);
        Line {
            inbox,
            switchboard: self,
            number: self.lines.fetch_add(1, Relaxed),
            watcher: Watcher {
                inbox: sender,
                overflowed,
            },
            rooms: Rooms::new(),
        }
    }

    /// Never waits, so a slow client holds up nobody else.
    pub fn offer(&self, event: Event) {
        let (event, watchers) = (Arc::new(event), self.watchers());
        let lines = event.tags.identifier().and_then(|room| watchers.get(&room));
        for watcher in lines.into_iter().flat_map(HashMap::values) {
            if watcher.inbox.try_send(event.clone()).is_err() {
                watcher.overflowed.cancel();
            }
        }
    }

    fn watchers(&self) -> MutexGuard<'_, Watchers> {
        self.watchers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Line<'_> {
    /// Watches these rooms and no others.
    pub fn watch(&mut self, rooms: Rooms) {
        let mut watchers = self.switchboard.watchers();
        for room in rooms.difference(&self.rooms) {
            let lines = watchers.entry(room.clone()).or_default();
            lines.insert(self.number, self.watcher.clone());
        }
        for room in self.rooms.difference(&rooms) {
            if let Some(lines) = watchers.get_mut(room) {
                lines.remove(&self.number);
                if lines.is_empty() {
                    watchers.remove(room);
                }
            }
        }
        self.rooms = rooms;
    }
}

impl Drop for Line<'_> {
    fn drop(&mut self) {
        self.watch(Rooms::new());
    }
}
