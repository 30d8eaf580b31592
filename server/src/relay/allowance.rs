//! A rate limit.

use std::time::{Duration, Instant};

const MINUTE: Duration = Duration::from_secs(60);

/// Allows a minute's worth at once, and earns it back evenly.
pub struct Allowance {
    cost: Duration,
    /// When all that has been spent will have been earned back.
    whole_at: Instant,
}

impl Allowance {
    pub fn new(per_minute: u32, now: Instant) -> Self {
        Self {
            cost: MINUTE / per_minute.max(1),
            whole_at: now,
        }
    }

    pub fn spend(&mut self, now: Instant) -> bool {
        let whole_at = self.whole_at.max(now) + self.cost;
        let affordable = whole_at <= now + MINUTE;
        if affordable {
            self.whole_at = whole_at;
        }
        affordable
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_earned_back_evenly_up_to_a_minutes_worth() {
        let start = Instant::now();
        let mut allowance = Allowance::new(120, start);
        let mut spend_all = |after_ms| {
            let now = start + Duration::from_millis(after_ms);
            (0..1000).filter(|_| allowance.spend(now)).count()
        };
        let spent = [0, 499, 500, 10_500, 3_600_000].map(&mut spend_all);
        assert_eq!(spent, [120, 0, 1, 20, 120]);
    }
}
