//! The daily challenge: a solo hunt on the sea of one date.

mod attempts;
pub mod chart;
mod day;

pub use attempts::{Attempt, Attempts};
pub use day::{Clock, Day};

use crate::{
    board::Waters,
    play::{Phase, Refusal, Report, Target},
    rules::{
        Cell,
        general::{Answer, CallError, Fleet, Hunt, Shot, View},
    },
    worker::Job,
};

/// A quick player fires again before the last shots have settled.
const MOST_IMPACTS: usize = 3;

/// A challenge while it is on screen. Its calls are kept in [`Attempts`].
#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub day: Day,
    /// It was opened by its date, and not as today's.
    pub by_date: bool,
    /// It was opened on its own date, so midnight does not take it out of the streak.
    pub on_time: bool,
    fleet: Fleet,
    pub view: View,
    /// How many shots had been fired when it was opened. Those are not shown landing.
    opened_at: usize,
    pub aimed: Option<Cell>,
    pub par: Option<f64>,
}

/// What a gesture on the grid came to.
pub enum Outcome {
    Aimed(Report),
    Fired(Shot),
}

impl Daily {
    pub fn open(day: Day, by_date: bool, attempts: &Attempts, clock: Clock) -> Self {
        let fleet = chart::fleet(day);
        let mut daily = Self {
            day,
            by_date,
            on_time: day == clock.today(),
            view: View::new(fleet.setup()),
            fleet,
            opened_at: attempts.get(day).map_or(0, |it| it.calls.len()),
            aimed: None,
            par: None,
        };
        daily.catch_up(attempts);
        daily
    }

    /// Replays the stored calls, to which another tab may have added.
    pub fn catch_up(&mut self, attempts: &Attempts) {
        self.view = View::new(self.fleet.setup());
        for &cell in attempts.get(self.day).map_or(&[][..], |it| &it.calls) {
            let _ = self.answer(cell);
        }
        self.aimed.take_if(|cell| self.view.tried().contains(*cell));
    }

    fn check(&self, cell: Cell) -> Result<(), CallError> {
        let sea = self.view.setup().sea;
        match cell {
            _ if self.is_finished() => Err(CallError::GameOver),
            _ if !sea.cells().contains(cell) => Err(CallError::OffSea(cell)),
            _ if sea.land().contains(cell) => Err(CallError::Land(cell)),
            _ if self.view.tried().contains(cell) => Err(CallError::Repeated(cell)),
            _ => Ok(()),
        }
    }

    fn answer(&mut self, cell: Cell) -> Result<Shot, CallError> {
        self.check(cell)?;
        let answer = Answer::of(&self.fleet, self.view.tried(), cell);
        let shot = Shot { cell, answer };
        self.view
            .tell(shot)
            .map_err(|_| CallError::Repeated(cell))?;
        Ok(shot)
    }

    /// With `aim_first`, a finger's first tap only aims.
    pub fn take(
        &mut self,
        target: Target,
        aim_first: bool,
        attempts: &mut Attempts,
        clock: Clock,
    ) -> Result<Outcome, Refusal> {
        let call = match target {
            Target::Pick { cell, by_touch }
                if by_touch && aim_first && self.aimed != Some(cell) =>
            {
                self.check(cell)?;
                self.aimed = Some(cell);
                return Ok(Outcome::Aimed(Report::Aimed { cell, left: 0 }));
            }
            Target::Pick { cell, .. } => vec![cell],
            Target::Type(typed) => typed.map_err(Refusal::BadTyping)?,
            Target::Fire => self.aimed.into_iter().collect(),
            Target::PickOwnGrid => return Err(Refusal::OwnGrid),
        };
        let [cell] = call[..] else {
            let given = call.len();
            return Err(CallError::WrongCount { due: 1, given }.into());
        };
        let shot = self.answer(cell)?;
        self.aimed = None;
        let attempt = attempts.begin(self.day, self.on_time, clock);
        attempt.calls.push(cell);
        (attempt.played, attempt.finished) = (clock.now, self.is_finished());
        Ok(Outcome::Fired(shot))
    }

    pub fn is_finished(&self) -> bool {
        self.view.afloat().next().is_none()
    }

    /// A finished hunt waits for its figures, so that the result is whole when it shows.
    pub fn phase(&self, figures_due: bool) -> Phase {
        match self.is_finished() {
            false => Phase::Aiming,
            true if figures_due => Phase::Waiting,
            true => Phase::Over,
        }
    }

    /// The hunt and the fleet that it found, once that is all sunk.
    pub fn finished(&self) -> Option<(Hunt, Fleet)> {
        (self.is_finished()).then(|| (Hunt::solo(self.view.clone()), self.fleet))
    }

    pub fn waters(&self) -> Waters {
        let mut waters = Waters::new(&self.view, None);
        let shots = self.view.shots();
        if let Some(shot) = shots.last() {
            waters.marks[shot.cell].latest = true;
        }
        for &shot in shots[self.opened_at.min(shots.len())..]
            .iter()
            .rev()
            .take(MOST_IMPACTS)
            .rev()
        {
            waters.show_impact(shot, 0);
        }
        if let Some(cell) = self.aimed {
            waters.marks[cell].aimed = true;
        }
        waters
    }

    pub fn job(&self) -> Option<Job> {
        self.par.is_none().then(|| Job::Par(self.view.setup()))
    }

    /// The answers in order, a dozen to a line. They give away no cell.
    pub fn emoji(&self) -> Vec<String> {
        let sign = |shot: &Shot| match shot.answer {
            Answer::Miss => '🟦',
            Answer::Hit(_) => '🟥',
            Answer::Sunk(_) => '💥',
        };
        let lines = self.view.shots().chunks(12);
        lines.map(|line| line.iter().map(sign).collect()).collect()
    }
}
