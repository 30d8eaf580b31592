//! The events on disk: how much room they take, and when they go.

use std::{
    path::Path,
    sync::atomic::{AtomicI64, Ordering::Relaxed},
};

use anyhow::Context;
use nostr::{Event, Filter, Timestamp};
use nostr_database::{DatabaseError, NostrDatabase, SaveEventStatus};
use nostr_lmdb::NostrLMDB;

use super::admission::{Refusal, require};

type Result<T> = std::result::Result<T, DatabaseError>;

const PAGE_BYTES: usize = 4096;
/// An event's id, key, signature and framing.
const HEADER_BYTES: usize = 512;
/// Its entries in seven indexes, whose pages may be half empty.
const INDEX_BYTES: usize = 3072;
/// LMDB frees a page only after the transaction that replaces it, so deleting takes room too.
const DELETIONS_AT_ONCE: usize = 16;

#[derive(Debug)]
pub struct Store {
    pub events: NostrLMDB,
    capacity: i64,
    /// An estimate in bytes. Writes that race can skew it, until the next sweep counts afresh.
    used: AtomicI64,
}

impl Store {
    pub fn open(folder: &Path, disk_mib: u32) -> anyhow::Result<Self> {
        let capacity = i64::from(disk_mib) << 20;
        let map_size = capacity
            .try_into()
            .context("--disk-mib is too large for this system")?;
        let events = NostrLMDB::builder(folder).map_size(map_size).build()?;
        Ok(Self {
            events,
            capacity,
            used: AtomicI64::new(0),
        })
    }

    /// New seats stop at half the capacity, so that the games in progress have room to finish.
    /// The last quarter is LMDB's, to copy pages into.
    pub async fn admit(&self, event: &Event) -> std::result::Result<(), Refusal> {
        let held = (self.held_for(event).await).or(Err("error: the store cannot be read"))?;
        require(
            held.as_ref()
                .is_none_or(|held| held.created_at <= event.created_at),
            "replaced: the relay has a newer event",
        )?;
        let growth = growth(held.as_ref(), event);
        let ceiling = if held.is_some() {
            self.capacity / 4 * 3
        } else {
            self.capacity / 2
        };
        require(
            growth <= 0 || self.used.load(Relaxed) + growth <= ceiling,
            "error: the relay is full",
        )
    }

    /// Returns once the event is on disk.
    pub async fn save(&self, event: &Event) -> Result<SaveEventStatus> {
        let growth = growth(self.held_for(event).await?.as_ref(), event);
        let status = self.events.save_event(event).await?;
        if status.is_success() {
            self.used.fetch_add(growth, Relaxed);
        }
        Ok(status)
    }

    /// Deletes what has expired, and says how many events are left.
    pub async fn sweep(&self, now: Timestamp) -> Result<usize> {
        let estimate = self.used.load(Relaxed);
        let (mut expired, mut kept, mut used) = (Vec::new(), 0, 0);
        // Ids first, so that the whole store is never in memory.
        for (id, _) in self.events.negentropy_items(Filter::new()).await? {
            match self.events.event_by_id(&id).await? {
                Some(event) if has_expired(&event, now) => expired.push(id),
                Some(event) => (kept, used) = (kept + 1, used + footprint(&event)),
                None => {}
            }
            tokio::task::consume_budget().await;
        }
        for ids in expired.chunks(DELETIONS_AT_ONCE) {
            self.events
                .delete(Filter::new().ids(ids.iter().copied()))
                .await?;
        }
        self.used.fetch_add(used - estimate, Relaxed);
        Ok(kept)
    }

    /// The event that this one would replace.
    async fn held_for(&self, event: &Event) -> Result<Option<Event>> {
        let room = event.tags.identifier().unwrap_or_default();
        let seat = Filter::new().author(event.pubkey).identifier(room);
        Ok(self.events.query(seat).await?.first_owned())
    }
}

pub fn has_expired(event: &Event, now: Timestamp) -> bool {
    event.tags.expiration().is_none_or(|expiry| *expiry <= now)
}

fn growth(held: Option<&Event>, event: &Event) -> i64 {
    footprint(event) - held.map_or(0, footprint)
}

fn footprint(event: &Event) -> i64 {
    let words = event.tags.iter().flat_map(|tag| tag.as_slice());
    let tags: usize = words.map(|word| word.len() + size_of::<String>()).sum();
    let pages = (HEADER_BYTES + tags + event.content.len()).next_multiple_of(PAGE_BYTES);
    (pages + INDEX_BYTES) as i64
}
