//! The worker's jobs for puzzles.

use serde::{Deserialize, Serialize};

use crate::puzzle::{
    Flaw, Grade, Graded, Hint, Marks, Puzzle, Size, daily, hint, make, search::thousands,
};

/// The search gives up after so many thousand positions, which take a few seconds.
const PATIENCE: u32 = 4_000;

/// Where a puzzle comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PuzzleOrder {
    Make(Size, Grade, u64),
    /// That of a day, counted from 1970.
    Daily(u32),
    /// One from outside, which may not be proper.
    Check(Box<Puzzle>),
}

impl PuzzleOrder {
    pub(super) fn fill(&self) -> Result<Box<Graded>, Flaw> {
        let checked = |puzzle| Graded::of(puzzle, &mut thousands(PATIENCE));
        let graded = match self {
            Self::Make(size, grade, seed) => make(*size, *grade, *seed),
            Self::Daily(day) => Graded {
                grade: Some(daily::kind(*day).1),
                ..checked(daily::puzzle(*day))?
            },
            Self::Check(puzzle) => checked(Puzzle::clone(puzzle))?,
        };
        Ok(Box::new(graded))
    }
}

pub(super) fn give_hint(puzzle: &Puzzle, marks: Marks) -> Result<Hint, Flaw> {
    hint(puzzle, marks, &mut thousands(PATIENCE))
}
