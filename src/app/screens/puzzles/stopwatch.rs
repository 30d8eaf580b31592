/// The page ticks every second. After a longer gap than this it was asleep, and nobody was solving.
const LONGEST_GAP_MS: u64 = 5_000;

/// The time spent on a puzzle since it was last stored, so that a tick writes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    /// None while the page is out of sight.
    last_seen: Option<u64>,
    ms: u64,
}

impl Stopwatch {
    pub const fn started(now: u64) -> Self {
        Self {
            last_seen: Some(now),
            ms: 0,
        }
    }

    pub const fn ms(self) -> u64 {
        self.ms
    }

    pub fn tick(&mut self, now: u64) {
        let gap = (self.last_seen.replace(now)).and_then(|then| now.checked_sub(then));
        self.ms += gap.filter(|&gap| gap <= LONGEST_GAP_MS).unwrap_or(0);
    }

    /// Hands over the time up to now, and waits for a tick before it counts again.
    pub fn stop(&mut self, now: u64) -> u64 {
        self.tick(now);
        std::mem::take(self).ms
    }
}
