//! Tells the host of trouble while the server runs.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

const REPEAT_AFTER: Duration = Duration::from_secs(10 * 60);

/// Prints a line, unless it was printed lately: one cause can fail thousands of events a second.
pub fn warn(trouble: &str) {
    static TOLD: Mutex<BTreeMap<String, Instant>> = Mutex::new(BTreeMap::new());
    let mut told = TOLD.lock().unwrap_or_else(PoisonError::into_inner);
    told.retain(|_, when| when.elapsed() < REPEAT_AFTER);
    if !told.contains_key(trouble) {
        told.insert(trouble.to_owned(), Instant::now());
        // `eprintln!` would panic if the log is on the disk that has filled.
        writeln!(io::stderr(), "warning: {trouble}").ok();
    }
}
