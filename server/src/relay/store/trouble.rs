//! Gives each failure of the store its remedy.

use std::fmt::{Debug, Display};

use tracing_core::{
    Dispatch, Event, Field, Level, Metadata, Subscriber, dispatcher,
    span::{Attributes, Id, Record},
};

use crate::warning::warn;

pub const DAMAGED: &str = "data.mdb is cut short or damaged; put back a copy of it, or empty \
    --data, and players will post their games again on their next visit";

/// The cause, and then what to do. The library gives LMDB's errors only as text.
pub fn explain(cause: impl Display) -> String {
    let cause = cause.to_string();
    let says = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    let remedy = if says(&["MDB_MAP_FULL"]) {
        "the store is full, so restart with a higher --disk-mib"
    } else if says(&["MDB_VERSION_MISMATCH", "newer than supported"]) {
        "another release wrote this store, so run that one, or choose another --data"
    } else if says(&["allocate memory"]) {
        "lower --disk-mib, or allow the server more virtual memory"
    } else if says(&["os error", "MDB_PANIC"]) {
        "see that the disk is sound and has free space, and that the server may write to --data"
    } else {
        DAMAGED
    };
    format!("{cause}: {remedy}")
}

/// When a write fails, the library answers only that its batch failed, and logs the cause.
pub fn report_failed_writes() {
    // This fails only if it has been done already.
    dispatcher::set_global_default(Dispatch::new(FailedWrites)).ok();
}

struct FailedWrites;

impl Subscriber for FailedWrites {
    fn enabled(&self, metadata: &Metadata) -> bool {
        *metadata.level() == Level::ERROR && metadata.target().starts_with("nostr_lmdb")
    }

    fn event(&self, event: &Event) {
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "error" {
                let explained = explain(format_args!("{value:?}"));
                warn(&format!("cannot write to the store: {explained}"));
            }
        });
    }

    // The library opens no spans.
    fn new_span(&self, _: &Attributes) -> Id {
        Id::from_u64(1)
    }
    fn record(&self, _: &Id, _: &Record) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
