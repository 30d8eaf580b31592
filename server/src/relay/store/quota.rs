//! How much room the events take, and which are refused as the store fills.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use nostr::event::Event;

use crate::{relay::admission::Refusal, warning::warn};

const PAGE_BYTES: usize = 4096;
/// An event's id, key, signature and framing.
const HEADER_BYTES: usize = 512;
/// Its entries in seven indexes, whose pages may be half empty.
const INDEX_BYTES: usize = 3072;

pub struct Quota {
    capacity: i64,
    /// An estimate in bytes. Writes that race can skew it, until the next sweep counts afresh.
    used: AtomicI64,
}

impl Quota {
    pub fn new(capacity: i64) -> Self {
        Self {
            capacity,
            used: AtomicI64::new(0),
        }
    }

    pub fn used(&self) -> i64 {
        self.used.load(Relaxed)
    }

    pub fn add(&self, bytes: i64) {
        self.used.fetch_add(bytes, Relaxed);
    }

    /// Gives the bytes that an event would add, in place of the one `held` for its seat.
    ///
    /// New seats stop at half the capacity, so that the games in progress have room to finish.
    /// The last quarter is LMDB's, to copy pages into.
    pub fn admit(&self, event: &Event, held: Option<&Event>) -> Result<i64, Refusal> {
        let growth = footprint(event) - held.map_or(0, footprint);
        let (ceiling, refused) = match held {
            None => (self.capacity / 2, "new games"),
            Some(_) => (self.capacity / 4 * 3, "moves in games under way"),
        };
        if growth > 0 && self.used() + growth > ceiling {
            warn(&format!(
                "the store is full, so {refused} are refused; restart with --disk-mib above {}",
                self.capacity >> 20
            ));
            return Err("error: the relay is full");
        }
        Ok(growth)
    }
}

pub fn footprint(event: &Event) -> i64 {
    let words = event.tags.iter().flat_map(|tag| tag.as_slice());
    let tags: usize = words.map(|word| word.len() + size_of::<String>()).sum();
    let pages = (HEADER_BYTES + tags + event.content.len()).next_multiple_of(PAGE_BYTES);
    (pages + INDEX_BYTES) as i64
}
