//! What follows from the state, for puzzles.

use super::{Screen, State};
use crate::{
    app::{
        calendar::Day,
        screens::puzzles::{Kept, Origin, PuzzleKey, PuzzleScreen, Standing, TodaysPuzzle},
    },
    puzzle::daily,
    worker::Job,
};

impl State {
    pub fn puzzle_in_play(&self) -> Option<&Kept> {
        match &self.screen {
            Screen::Puzzles(PuzzleScreen::Playing(key, _)) => self.shelf.get(key),
            _ => None,
        }
    }

    /// The milliseconds spent on the puzzle in play, and the hints used. A daily's are on record.
    pub fn puzzle_effort(&self) -> Option<(u64, usize)> {
        let kept = self.puzzle_in_play()?;
        let (hints, is_solved) = (kept.solving.hints_used(), kept.solving.is_solved());
        Some(match (&self.screen, kept.origin) {
            (_, Origin::Daily(day)) if is_solved => {
                (self.puzzle_record.day(day)).map_or((kept.ms, hints), |it| (it.ms, it.hints))
            }
            (Screen::Puzzles(PuzzleScreen::Playing(_, stopwatch)), _) if !is_solved => {
                (kept.ms.saturating_add(stopwatch.ms()), hints)
            }
            _ => (kept.ms, hints),
        })
    }

    pub fn daily_puzzle_standing(&self, day: Day) -> Standing {
        match self.shelf.get(&PuzzleKey::Daily(day)) {
            _ if self.puzzle_record.day(day).is_some() => Standing::Solved,
            Some(kept) if kept.solving.is_begun() => Standing::Begun,
            _ => Standing::NotBegun,
        }
    }

    pub fn todays_puzzle(&self) -> TodaysPuzzle {
        let day = self.clock.today();
        let (size, grade) = daily::kind(day.number());
        TodaysPuzzle {
            day,
            size,
            grade,
            standing: self.daily_puzzle_standing(day),
            streak: self.puzzle_record.streak(self.clock),
        }
    }

    pub(super) fn puzzle_phase_word(&self) -> &'static str {
        match (&self.screen, self.puzzle_in_play()) {
            (_, Some(kept)) if kept.solving.is_solved() => "over",
            (_, Some(_)) => "solving",
            (Screen::Puzzles(PuzzleScreen::Opening(..)), None) => "waiting",
            (_, None) => "menu",
        }
    }

    pub(super) fn puzzle_job(&self) -> Option<Job> {
        match &self.screen {
            Screen::Puzzles(PuzzleScreen::Opening(_, order)) => Some(Job::Puzzle(order.clone())),
            _ => self.puzzle_in_play()?.solving.job(),
        }
    }
}
