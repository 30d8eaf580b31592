//! The daily challenge: a solo hunt on the sea of one date.

use super::{Change, Move, MoveContext, Refusal, Scene, SoloTable, TableView};
use crate::{
    ai::coach::Tenths,
    app::{
        calendar::{Clock, Day},
        progress::Attempts,
        record::daily_sea,
    },
    rules::general::{Answer, Shot},
    worker::{Job, Reply},
};

/// A challenge while it is on screen. Its calls are kept in [`Attempts`].
#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub day: Day,
    /// It was opened by its date, and not as today's.
    pub by_date: bool,
    /// It was opened on its own date, so midnight does not take it out of the streak.
    pub on_time: bool,
    /// When it was opened or last fired at, in milliseconds since 1970.
    touched: u64,
    pub solo: SoloTable,
    pub par: Option<f64>,
}

impl Daily {
    pub fn open(day: Day, by_date: bool, attempts: &Attempts, clock: Clock) -> Self {
        Self {
            day,
            by_date,
            on_time: day == clock.today(),
            touched: clock.now,
            solo: SoloTable::open(daily_sea::fleet(day), &attempts.calls(day)),
            par: None,
        }
    }

    /// Whether it has lain untouched while its day went by.
    pub fn is_outdated(&self, clock: Clock) -> bool {
        let was_current = self.on_time || !self.by_date;
        was_current && self.day != clock.today() && !Attempts::is_warm(self.touched, clock)
    }

    /// From 1 on the first day of 2026. Earlier dates can be played, and have none.
    pub fn number(&self) -> Option<u32> {
        const FIRST: u32 = 20_454;
        Some(self.day.number().checked_sub(FIRST)? + 1)
    }

    /// What the career knows it by.
    pub fn key(&self) -> String {
        self.day.to_string()
    }

    pub(super) fn view(&self) -> TableView<'_> {
        TableView {
            setup: self.solo.view().setup(),
            opponent: None,
            scene: Scene::Daily(self),
            shots: self.solo.view().shots().len(),
            aftermath: None,
        }
    }

    pub(super) fn catch_up(&mut self, attempts: &Attempts) {
        self.solo.catch_up(&attempts.calls(self.day));
    }

    pub(super) fn make(
        &mut self,
        attempts: &mut Attempts,
        chosen: Move,
        context: MoveContext<'_>,
    ) -> Result<Change, Refusal> {
        self.catch_up(attempts);
        let change = self.solo.make(chosen, context.settings.aim_first)?;
        if let Change::Shot(_, shot) = change {
            let clock = context.moment.clock;
            self.touched = clock.now;
            let attempt = attempts.begin(self.day, self.on_time, clock);
            attempt.calls.push(shot.cell);
            (attempt.played, attempt.finished) = (clock.now, self.solo.view().is_all_sunk());
        }
        Ok(change)
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.par
            .is_none()
            .then(|| Job::Par(self.solo.view().setup()))
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        if let Reply::Par(par) = reply {
            // As the result has it, or the two could round to different shots.
            self.par = Some(Tenths::nearest(par).shots());
        }
    }

    /// The answers in order, a dozen to a line. They give away no cell.
    pub fn emoji(&self) -> Vec<String> {
        let sign = |shot: &Shot| match shot.answer {
            Answer::Miss => '🟦',
            Answer::Hit(_) => '🟥',
            Answer::Sunk(_) => '💥',
        };
        let lines = self.solo.view().shots().chunks(12);
        lines.map(|line| line.iter().map(sign).collect()).collect()
    }
}
