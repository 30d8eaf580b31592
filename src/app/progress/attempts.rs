//! The player's one attempt at each date, and the streak.

use serde::{Deserialize, Serialize};

use super::Figures;
use crate::rules::general::Call;
use crate::{
    app::{
        calendar::{Clock, Day},
        format::{Fields, Format, LoadError},
    },
    rules::Cell,
};

/// For this long after its last shot, an unfinished hunt is still today's, though midnight has passed.
const GRACE_MS: u64 = 3 * 60 * 60 * 1_000;
/// A journey east by this many minutes may pass over a whole date.
const DATE_LINE: i32 = 12 * 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub day: Day,
    pub calls: Vec<Cell>,
    pub finished: bool,
    /// It was begun on its own date.
    pub on_time: bool,
    /// The time of its last shot, and the [`Clock::zone`] of its first.
    pub played: u64,
    pub zone: i32,
    pub figures: Option<Figures>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Attempts {
    days: Vec<Attempt>,
}

impl Attempts {
    pub fn get(&self, day: Day) -> Option<&Attempt> {
        self.days.iter().find(|attempt| attempt.day == day)
    }

    pub fn calls(&self, day: Day) -> Vec<Call> {
        let cells = self.get(day).into_iter().flat_map(|attempt| &attempt.calls);
        cells.copied().map(Call::Shot).collect()
    }

    pub fn get_mut(&mut self, day: Day) -> Option<&mut Attempt> {
        self.days.iter_mut().find(|attempt| attempt.day == day)
    }

    /// In the order that they were finished.
    pub fn finished(&self) -> Vec<&Attempt> {
        let mut finished: Vec<_> = self.days.iter().filter(|it| it.finished).collect();
        finished.sort_by_key(|it| it.played);
        finished
    }

    /// The attempt at this date, which is begun if there is none.
    pub fn begin(&mut self, day: Day, on_time: bool, clock: Clock) -> &mut Attempt {
        let known = self.days.iter().position(|attempt| attempt.day == day);
        let place = known.unwrap_or_else(|| {
            self.days.push(Attempt {
                day,
                calls: Vec::new(),
                finished: false,
                on_time,
                played: clock.now,
                zone: clock.zone,
                figures: None,
            });
            self.days.len() - 1
        });
        &mut self.days[place]
    }

    /// The date that "today's challenge" opens.
    pub fn current(&self, clock: Clock) -> Day {
        let under_way = |attempt: &&Attempt| {
            let is_warm = Self::is_warm(attempt.played, clock);
            attempt.on_time && !attempt.finished && is_warm && clock.is_recent(attempt.day)
        };
        (self.days.iter().rfind(under_way)).map_or(clock.today(), |attempt| attempt.day)
    }

    /// Whether a hunt that was last touched at this time may still go on as today's.
    pub const fn is_warm(touched: u64, clock: Clock) -> bool {
        clock.now.abs_diff(touched) < GRACE_MS
    }

    /// How many finished dailies came 5 or more under par, 2 to 4 under, within 1, 2 to 4 over, and more.
    pub fn spread(&self) -> [usize; 5] {
        let mut counts = [0; 5];
        for attempt in self.finished() {
            let over_par = attempt
                .figures
                .map(|it| attempt.calls.len() as f64 - it.par.round());
            if let Some(over_par) = over_par {
                counts[[-4.0, -1.0, 2.0, 5.0].partition_point(|&least| least <= over_par)] += 1;
            }
        }
        counts
    }

    /// A later date is closed, unless it was begun before a journey west.
    pub fn may_open(&self, day: Day, clock: Clock) -> bool {
        day <= clock.today() || self.get(day).is_some()
    }

    /// How many dates in a row were begun on time and finished. Today's may still be to come.
    pub fn streak(&self, clock: Clock) -> usize {
        let counted = |day: Option<Day>| self.get(day?).filter(|it| it.on_time && it.finished);
        let before = |day: Day, zone: i32| {
            let flown_over = |it: &&Attempt| zone.saturating_sub(it.zone) >= DATE_LINE;
            counted(day.offset(-1)).or(counted(day.offset(-2)).filter(flown_over))
        };
        let today = clock.today();
        let latest = counted(today.offset(1))
            .or(counted(Some(today)))
            .or(before(today, clock.zone));
        std::iter::successors(latest, |it| before(it.day, it.zone)).count()
    }

    /// Takes in a backup's attempts. Of two at one date, this device's stands unless only the other
    /// is finished, or both are and only the other counts for the streak. Says how many it took.
    pub fn merge(&mut self, other: &Self) -> usize {
        let mut taken = 0;
        let worth = |it: &Attempt| (it.finished, it.finished && it.on_time);
        for theirs in &other.days {
            match self.get_mut(theirs.day) {
                Some(ours) if worth(theirs) > worth(ours) => ours.clone_from(theirs),
                Some(_) => continue,
                None => self.days.push(theirs.clone()),
            }
            taken += 1;
        }
        taken
    }
}

impl Format for Attempts {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        fields.get("days").map(|days| Self { days })
    }
}
