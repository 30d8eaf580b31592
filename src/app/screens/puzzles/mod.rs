//! The puzzles' own screens: the list of them, and one in play.

pub mod lesson;
mod link;
mod shelf;
mod stopwatch;

pub use link::PuzzleRoute;
pub use shelf::{Kept, Origin, PuzzleChoices, PuzzleKey, Shelf};
pub use stopwatch::Stopwatch;

use crate::{
    app::{calendar::Day, solving::SolvingMove},
    puzzle::{Flaw, Grade, Size, SpellingError},
    worker::PuzzleOrder,
};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleScreen {
    List,
    /// The list, under the reason why this address opens no puzzle.
    Refused(PuzzleRoute, Objection),
    /// The worker is making, fetching or checking the puzzle.
    Opening(Origin, PuzzleOrder),
    /// One that is on the shelf.
    Playing(PuzzleKey, Stopwatch),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Spelling(SpellingError),
    Flaw(Flaw),
    NoSuchDay,
    NotYet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleAction {
    Choose(PuzzleChoices),
    Make(Size, Grade),
    Paste(String),
    Move(SolvingMove),
    /// The page is in sight. It says so every second.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NotBegun,
    Begun,
    Solved,
}

/// What a menu may say of today's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TodaysPuzzle {
    pub day: Day,
    pub size: Size,
    pub grade: Grade,
    pub standing: Standing,
    pub streak: usize,
}

impl PuzzleScreen {
    pub fn route(&self) -> PuzzleRoute {
        match self {
            Self::Refused(route, _) => route.clone(),
            Self::Opening(_, PuzzleOrder::Check(puzzle)) => PuzzleRoute::Link(puzzle.to_string()),
            Self::Opening(Origin::Daily(day), _) => PuzzleRoute::Daily(*day),
            Self::List | Self::Opening(..) => PuzzleRoute::List,
            Self::Playing(key, _) => key.route(),
        }
    }
}
