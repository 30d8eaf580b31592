//! The puzzles that this browser has open.

use serde::{Deserialize, Serialize};

use super::PuzzleRoute;
use crate::{
    app::{
        calendar::Day,
        format::{Fields, Format, LoadError},
        solving::Solving,
    },
    puzzle::{Grade, Puzzle, Size},
};

const MOST_KEPT: usize = 12;
/// Only the latest keep their undo, since all are written at every move.
const MOST_WITH_HISTORY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Lesson,
    Made,
    Daily(Day),
    Linked,
}

/// What tells one kept puzzle from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleKey {
    Lesson,
    Daily(Day),
    Spelled(Box<Puzzle>),
}

impl PuzzleKey {
    pub fn route(&self) -> PuzzleRoute {
        match self {
            Self::Lesson => PuzzleRoute::Lesson,
            Self::Daily(day) => PuzzleRoute::Daily(*day),
            Self::Spelled(puzzle) => PuzzleRoute::Link(puzzle.to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub origin: Origin,
    /// None if it is beyond the techniques.
    pub grade: Option<Grade>,
    pub opened: Day,
    /// The time spent on it.
    pub ms: u64,
    /// It was solved in the best time yet.
    pub is_best: bool,
    pub solving: Solving,
}

impl Kept {
    pub fn new(origin: Origin, puzzle: Puzzle, grade: Option<Grade>, opened: Day) -> Self {
        Self {
            origin,
            grade,
            opened,
            ms: 0,
            is_best: false,
            solving: Solving::new(puzzle),
        }
    }

    pub fn key(&self) -> PuzzleKey {
        match self.origin {
            Origin::Lesson => PuzzleKey::Lesson,
            Origin::Daily(day) => PuzzleKey::Daily(day),
            Origin::Made | Origin::Linked => {
                PuzzleKey::Spelled(Box::new(self.solving.puzzle().clone()))
            }
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.solving.is_begun() && !self.solving.is_solved()
    }

    /// Its size and grade, if it has those of a puzzle that can be made.
    pub fn kind(&self) -> Option<(Size, Grade)> {
        Size::of(self.solving.puzzle()).zip(self.grade)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleChoices {
    pub size: Size,
    pub grade: Grade,
    pub hides_clock: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Shelf {
    pub choices: PuzzleChoices,
    /// Some puzzle has been solved, so the lesson need not come first.
    pub knows_the_rules: bool,
    /// The latest to be opened is first.
    kept: Vec<Kept>,
}

impl Shelf {
    pub fn get(&self, key: &PuzzleKey) -> Option<&Kept> {
        self.kept.iter().find(|kept| kept.key() == *key)
    }

    pub fn get_mut(&mut self, key: &PuzzleKey) -> Option<&mut Kept> {
        self.kept.iter_mut().find(|kept| kept.key() == *key)
    }

    pub fn under_way(&self) -> impl Iterator<Item = &Kept> {
        (self.kept.iter()).filter(|kept| kept.is_under_way() && kept.origin != Origin::Lesson)
    }

    /// Puts it first, in place of any with its key. A full shelf drops the oldest that has no work to lose.
    pub fn put(&mut self, kept: Kept) {
        let key = kept.key();
        self.kept.retain(|other| other.key() != key);
        if self.kept.len() >= MOST_KEPT {
            let idle = self.kept.iter().rposition(|it| !it.is_under_way());
            self.kept.remove(idle.unwrap_or(self.kept.len() - 1));
        }
        self.kept.insert(0, kept);
        let under_way = self.kept.iter_mut().filter(|it| it.is_under_way());
        (under_way.skip(MOST_WITH_HISTORY)).for_each(|it| it.solving.forget_history());
    }
}

impl Format for Shelf {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        Ok(Self {
            choices: fields.get_or("choices", PuzzleChoices::default()),
            knows_the_rules: fields.get_or("knows_the_rules", false),
            kept: fields.get("kept")?,
        })
    }
}
