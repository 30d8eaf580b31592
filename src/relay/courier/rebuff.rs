//! Why a relay refuses, and how long to leave it alone. Times are milliseconds.

const PAUSES: [u64; 7] = [500, 1_000, 2_000, 4_000, 8_000, 15_000, 30_000];
/// A relay that throttles counts its refusals too, so an early retry only prolongs the wait.
const THROTTLED_PAUSES: [u64; 5] = [5_000, 8_000, 15_000, 30_000, 60_000];
const LONGEST_REASON: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rebuff {
    Throttled,
    /// The event is dated after the relay's time.
    ClockAhead,
    ClockBehind,
    /// In the relay's own words.
    Other(String),
}

impl Rebuff {
    /// NIP-01 gives a prefix for a rate limit, and none for a wrong time.
    pub fn read(reason: &str) -> Self {
        let lower = reason.to_ascii_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        if says(&["rate-limit", "rate limit", "slow down", "too fast"]) {
            Self::Throttled
        } else if says(&["expired", "too early", "too old", "in the past"]) {
            Self::ClockBehind
        } else if says(&["clock", "created_at", "creation date", "future"]) {
            Self::ClockAhead
        } else {
            let shown = reason.chars().filter(|c| !c.is_control());
            Self::Other(shown.take(LONGEST_REASON).collect())
        }
    }

    /// After so many earlier ones in a row.
    pub fn pause(&self, earlier: usize) -> u64 {
        match self {
            Self::Throttled => nth_or_last(&THROTTLED_PAUSES, earlier),
            _ => pause(earlier),
        }
    }
}

/// Before the next try, after so many earlier failures in a row.
pub fn pause(earlier: usize) -> u64 {
    nth_or_last(&PAUSES, earlier)
}

pub fn nth_or_last(delays: &[u64], index: usize) -> u64 {
    delays[index.min(delays.len() - 1)]
}
