//! The store as one connection's instance of the library sees it.

use std::sync::Arc;

use nostr::{Event, EventId, Filter, Timestamp, util::BoxedFuture};
use nostr_database::{
    Backend, DatabaseError, DatabaseEventStatus, Events, NostrDatabase, SaveEventStatus,
};

use super::{
    store::{Store, has_expired},
    switchboard::{Line, Switchboard},
};

type Reply<'a, T> = BoxedFuture<'a, Result<T, DatabaseError>>;

#[derive(Debug)]
pub struct Mailbox {
    pub line: Line,
    pub store: Arc<Store>,
    pub switchboard: Arc<Switchboard>,
}

impl NostrDatabase for Mailbox {
    fn backend(&self) -> Backend {
        self.store.events.backend()
    }

    fn save_event<'a>(&'a self, event: &'a Event) -> Reply<'a, SaveEventStatus> {
        Box::pin(async move {
            let status = (self.store.save(event).await)
                .inspect_err(|error| eprintln!("warning: cannot store an event: {error}"))?;
            if status.is_success() {
                self.switchboard.offer(event, self.line);
            }
            Ok(status)
        })
    }

    fn check_id<'a>(&'a self, id: &'a EventId) -> Reply<'a, DatabaseEventStatus> {
        self.store.events.check_id(id)
    }

    fn event_by_id<'a>(&'a self, id: &'a EventId) -> Reply<'a, Option<Event>> {
        self.store.events.event_by_id(id)
    }

    /// Hides what has expired since the last sweep.
    fn query(&self, filter: Filter) -> Reply<'_, Events> {
        Box::pin(async move {
            let now = Timestamp::now();
            let found = self.store.events.query(filter).await?;
            Ok(found
                .into_iter()
                .filter(|event| !has_expired(event, now))
                .collect())
        })
    }

    fn count(&self, _: Filter) -> Reply<'_, usize> {
        not_for_clients()
    }

    fn delete(&self, _: Filter) -> Reply<'_, ()> {
        not_for_clients()
    }

    fn wipe(&self) -> Reply<'_, ()> {
        not_for_clients()
    }
}

fn not_for_clients<'a, T>() -> Reply<'a, T> {
    Box::pin(async { Err(DatabaseError::NotSupported) })
}
