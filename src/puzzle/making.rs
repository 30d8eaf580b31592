//! Makes a puzzle: hides a fleet, gives cells until the techniques of a grade find it, and takes back
//! every given that they can do without.

use serde::{Deserialize, Serialize};

use super::{
    Grade, Graded, Piece, Puzzle, Ships,
    geometry::{Room, stretched},
    grading::{deduce, only_solution},
};
use crate::rules::{Cell, CellSet, Dice, Orientation, general::Sea};

/// Apart from every other use of a small seed.
const STREAM: u64 = 1 << 35;
/// Givens beyond a grade's limit that an attempt may try, since some will be taken back.
const SPARE_GIVENS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    #[default]
    Small,
    Middling,
    Large,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Small, Self::Middling, Self::Large];

    /// How many rows it has, and how many columns.
    pub const fn side(self) -> u8 {
        match self {
            Self::Small => 6,
            Self::Middling => 8,
            Self::Large => 10,
        }
    }

    /// The side as it is spelled.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Small => "6",
            Self::Middling => "8",
            Self::Large => "10",
        }
    }

    pub fn sea(self) -> Sea {
        Sea::new(self.side(), self.side(), CellSet::EMPTY).expect("each size is that of a sea")
    }

    pub const fn ships(self) -> Ships {
        match self {
            Self::Small => Ships::SIX,
            Self::Middling | Self::Large => Ships::TEN,
        }
    }

    /// The size that has this puzzle's grid and fleet.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        (Self::ALL.into_iter()).find(|it| (it.sea(), it.ships()) == (puzzle.sea(), puzzle.ships()))
    }

    /// The most givens that a puzzle of this grade is made with.
    pub const fn most_givens(self, grade: Grade) -> usize {
        let by_grade = match self {
            Self::Small => [3, 2, 2, 1],
            Self::Middling => [5, 4, 3, 2],
            Self::Large => [6, 5, 4, 3],
        };
        by_grade[grade as usize]
    }
}

/// The same seed makes the same puzzle on any device, within one release.
pub fn make(size: Size, grade: Grade, seed: u64) -> Graded {
    let mut dice = Dice::stream(seed, STREAM);
    // Every size and grade succeeds within milliseconds: see `benches/puzzles.rs`.
    loop {
        if let Some(made) = attempt(size, grade, &mut dice) {
            return made;
        }
    }
}

fn attempt(size: Size, grade: Grade, dice: &mut Dice) -> Option<Graded> {
    let solution = hide(size, dice)?;
    let mut puzzle = Puzzle::numbered(size.sea(), size.ships(), solution);
    let mut given = Vec::new();
    while let Some(unknown) = unknown_cells(&puzzle, solution, grade) {
        if given.len() == size.most_givens(grade) + SPARE_GIVENS {
            return None;
        }
        // Mostly pieces of ships, which are better to start from than water.
        let choices = match dice.below(4) {
            0 => unknown,
            _ => unknown & solution,
        };
        let cell = pick(choices, dice)?;
        puzzle.set_given(cell, Some(Piece::at(cell, solution)));
        given.push(cell);
    }
    for cell in given {
        let mut sparer = puzzle.clone();
        sparer.set_given(cell, None);
        if unknown_cells(&sparer, solution, grade).is_none() {
            puzzle = sparer;
        }
    }
    // An easy puzzle should show where to begin.
    let suitable = usize::from(grade == Grade::Easy)..=size.most_givens(grade);
    let needs = deduce(&puzzle, solution, grade);
    // On a larger grid, one step of its grade would be lost among the easier ones.
    let is_of_its_grade = needs.hardest == grade && (size == Size::Small || needs.times_needed > 1);
    let suits = is_of_its_grade && suitable.contains(&puzzle.givens().count());
    suits.then_some(Graded {
        puzzle,
        solution,
        grade: Some(grade),
    })
}

/// The cells that the techniques of this grade leave open, unless they find every ship.
fn unknown_cells(puzzle: &Puzzle, solution: CellSet, grade: Grade) -> Option<CellSet> {
    // Suppositions are slow, and cannot finish a puzzle with several solutions.
    let is_hopeless = grade == Grade::Expert && only_solution(puzzle, &mut || true).is_err();
    let limit = if is_hopeless { Grade::Hard } else { grade };
    let marks = deduce(puzzle, solution, limit).marks;
    (marks.ship != solution).then(|| puzzle.sea().cells() - marks.cells())
}

/// Lays the ships at random, longest first. None if one is left with no room.
fn hide(size: Size, dice: &mut Dice) -> Option<CellSet> {
    size.ships()
        .each()
        .try_fold(CellSet::EMPTY, |ship, length| {
            let room = Room {
                free: size.sea().cells() - ship.grown(),
                ship,
                middles: CellSet::EMPTY,
            };
            let places = |way| room.starts(length, way).iter().map(move |it| (it, way));
            let (start, way) = dice.pick(&Vec::from_iter(
                Orientation::ALL.into_iter().flat_map(places),
            ))?;
            Some(ship | stretched(start.into(), length, way))
        })
}

fn pick(cells: CellSet, dice: &mut Dice) -> Option<Cell> {
    cells.iter().nth(dice.below(cells.len()))
}
