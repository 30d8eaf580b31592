//! What solved puzzles add up to: the best times, and the streak of dailies.

use serde::{Deserialize, Serialize};

use crate::{
    app::{
        calendar::{Clock, Day},
        format::{Fields, Format, LoadError},
    },
    puzzle::{Grade, Size},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct BestTime {
    size: Size,
    grade: Grade,
    ms: u64,
}

/// The puzzle of a date, once it is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedDay {
    pub day: Day,
    pub ms: u64,
    pub hints: usize,
    /// It counts for the streak.
    pub on_time: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PuzzleRecord {
    bests: Vec<BestTime>,
    days: Vec<SolvedDay>,
}

impl PuzzleRecord {
    /// In milliseconds, without hints.
    pub fn best(&self, size: Size, grade: Grade) -> Option<u64> {
        let of_its_kind = self
            .bests
            .iter()
            .filter(|it| (it.size, it.grade) == (size, grade));
        of_its_kind.map(|it| it.ms).min()
    }

    pub fn has_bests(&self) -> bool {
        !self.bests.is_empty()
    }

    /// Says whether it is the best yet.
    pub fn note_time(&mut self, size: Size, grade: Grade, ms: u64) -> bool {
        let is_best = self.best(size, grade).is_none_or(|best| ms < best);
        if is_best {
            self.bests.retain(|it| (it.size, it.grade) != (size, grade));
            self.bests.push(BestTime { size, grade, ms });
        }
        is_best
    }

    pub fn day(&self, day: Day) -> Option<SolvedDay> {
        self.days.iter().rfind(|it| it.day == day).copied()
    }

    /// A date's first result stands, unless only this one counts for the streak. Says whether it took it.
    pub fn note_day(&mut self, solved: SolvedDay) -> bool {
        let is_better = (self.day(solved.day)).is_none_or(|ours| solved.on_time && !ours.on_time);
        if is_better {
            self.days.retain(|it| it.day != solved.day);
            self.days.push(solved);
        }
        is_better
    }

    /// How many dates in a row were solved on time. Today's may still be to come, and after a journey
    /// west tomorrow's may be done.
    pub fn streak(&self, clock: Clock) -> usize {
        let counted = |day: Option<Day>| self.day(day?).filter(|it| it.on_time);
        let latest = [1, 0, -1].map(|days| clock.today().offset(days));
        let latest = latest.into_iter().find_map(counted);
        std::iter::successors(latest, |it| counted(it.day.offset(-1))).count()
    }

    /// Takes in a backup's, and says how many of its times and dates it took.
    pub fn merge(&mut self, other: &Self) -> usize {
        let times = (other.bests.iter()).filter(|it| self.note_time(it.size, it.grade, it.ms));
        times.count() + other.days.iter().filter(|&&it| self.note_day(it)).count()
    }
}

impl Format for PuzzleRecord {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        Ok(Self {
            bests: fields.get("bests")?,
            days: fields.get("days")?,
        })
    }
}
