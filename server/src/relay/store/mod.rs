//! The events on disk, which `nostr-lmdb` holds.

mod folder;
mod quota;
#[cfg(unix)]
mod signals;
mod trouble;

use std::{collections::BTreeSet, path::Path, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use nostr::{event::Event, filter::Filter, types::Timestamp};
use nostr_database::{NostrDatabase, RejectedReason, SaveEventStatus};
use nostr_lmdb::NostrLmdb;
use tokio::{sync::Semaphore, time::timeout};

use super::admission::Refusal;
use crate::warning::warn;
use folder::Folder;
use quota::{Quota, footprint};
use trouble::{DAMAGED, explain};

/// The library takes a thread for each read, and LMDB fails those beyond its table of readers.
const READS_AT_ONCE: usize = 8;
/// The library retries a damaged index for ever.
const LONGEST_READ: Duration = Duration::from_secs(10);
/// A sweep reads by pages, so that the whole store need not be in memory.
const EVENTS_PER_PAGE: usize = 256;
/// LMDB frees a page only after the transaction that replaces it, so deleting takes room too.
const DELETIONS_AT_ONCE: usize = 16;

const UNREADABLE: Refusal = "error: the relay cannot read its store";
const UNWRITABLE: Refusal = "error: the relay cannot write to its store";

pub enum Saved {
    Now,
    Already,
}

pub struct Store {
    events: NostrLmdb,
    readers: Semaphore,
    quota: Quota,
    folder: Folder,
}

impl Store {
    pub async fn open(path: &Path, disk_mib: u32) -> Result<Self> {
        let folder = Folder::claim(path)?;
        trouble::report_failed_writes();
        #[cfg(unix)]
        {
            let path = path.display();
            signals::explain_faults(&format!("error: cannot read {path}: {DAMAGED}"));
            signals::outlive_size_limit();
        }
        let capacity = i64::from(disk_mib) << 20;
        let map_size = capacity
            .try_into()
            .context("--disk-mib is too large for this system")?;
        let events = NostrLmdb::builder(path).map_size(map_size).build().await;
        Ok(Self {
            events: events.map_err(explained)?,
            readers: Semaphore::new(READS_AT_ONCE),
            quota: Quota::new(capacity),
            folder,
        })
    }

    /// Leaves out what has expired since the last sweep.
    pub async fn find(&self, filter: Filter) -> Result<BTreeSet<Event>, Refusal> {
        let mut found = self.read(filter).await.map_err(unreadable)?;
        found.retain(|event| !has_expired(event));
        Ok(found)
    }

    /// Returns once the event is on disk, in place of its seat's last one.
    pub async fn save(&self, event: &Event) -> Result<Saved, Refusal> {
        let room = event.tags.identifier().unwrap_or_default();
        let seat = Filter::new().author(event.pubkey).identifier(room);
        let held = self.read(seat).await.map_err(unreadable)?;
        let growth = self.quota.admit(event, held.first())?;
        match self.events.save_event(event).await.or(Err(UNWRITABLE))? {
            SaveEventStatus::Success => {
                self.quota.add(growth);
                Ok(Saved::Now)
            }
            SaveEventStatus::Rejected(RejectedReason::Duplicate) => Ok(Saved::Already),
            // The other reasons concern kinds that are never admitted.
            SaveEventStatus::Rejected(_) => Err("replaced: the relay has a newer event"),
        }
    }

    /// Deletes what has expired, and says how many events are left.
    pub async fn sweep(&self) -> Result<usize> {
        self.folder.ensure_present()?;
        let estimate = self.quota.used();
        let (mut expired, mut kept, mut used) = (Vec::new(), 0, 0);
        self.read_all(|event| match has_expired(event) {
            true => expired.push(event.id),
            false => (kept, used) = (kept + 1, used + footprint(event)),
        })
        .await?;
        self.quota.add(used - estimate);
        for ids in expired.chunks(DELETIONS_AT_ONCE) {
            let deletion = self.events.delete(Filter::new().ids(ids.iter().copied()));
            // The failure has been reported, and a store that cannot be written still serves.
            if deletion.await.is_err() {
                break;
            }
        }
        Ok(kept)
    }

    /// Looks for damage, which the library's own scan passes over. Nothing may write meanwhile.
    pub async fn verify(&self) -> Result<()> {
        let mut intact = 0;
        self.read_all(|event| intact += usize::from(event.verify_id()))
            .await?;
        let listed = self.events.count(Filter::new()).await.map_err(explained)?;
        ensure!(intact == listed, DAMAGED);
        Ok(())
    }

    async fn read_all(&self, mut visit: impl FnMut(&Event)) -> Result<()> {
        let mut until = Some(Timestamp::max());
        while let Some(newest) = until {
            let next_page = Filter::new().until(newest).limit(EVENTS_PER_PAGE);
            let mut page = self.read(next_page).await?;
            let Some(oldest) = page.last().map(|event| event.created_at) else {
                break;
            };
            // The limit may have fallen among the events of one second.
            page.extend(self.read(Filter::new().since(oldest).until(oldest)).await?);
            page.iter().for_each(&mut visit);
            until = (oldest.min(newest).as_secs().checked_sub(1)).map(Timestamp::from_secs);
        }
        Ok(())
    }

    async fn read(&self, filter: Filter) -> Result<BTreeSet<Event>> {
        let _reading = self.readers.acquire().await?;
        let found = timeout(LONGEST_READ, self.events.query(filter)).await;
        let endless =
            |_| anyhow!("a read does not end, so either the disk has stalled or {DAMAGED}");
        found.map_err(endless)?.map_err(explained)
    }
}

fn has_expired(event: &Event) -> bool {
    (event.tags.expiration()).is_none_or(|expiry| expiry <= Timestamp::now())
}

fn explained(error: nostr_database::error::Error) -> anyhow::Error {
    anyhow!(explain(error))
}

fn unreadable(error: anyhow::Error) -> Refusal {
    warn(&format!("cannot read the store: {error}"));
    UNREADABLE
}
