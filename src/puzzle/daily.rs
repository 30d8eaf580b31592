//! The puzzle of each date. Everybody must get the same in every release, so it is read from a book,
//! and owes nothing to the generator or the techniques, which may be tuned. Neither this file nor the
//! book may change.

use super::{Grade, Line, Piece, Puzzle, Size};
use crate::rules::Cell;

/// A week on each line, from Monday: each puzzle's `DATA`.
const BOOK: &str = include_str!("daily.txt");
const WEEKS: u32 = 104;

/// From Monday.
const WEEK: [(Size, Grade, &str); 7] = [
    (Size::Small, Grade::Easy, "c"),
    (Size::Middling, Grade::Easy, "d"),
    (Size::Middling, Grade::Medium, "d"),
    (Size::Large, Grade::Medium, "d"),
    (Size::Middling, Grade::Hard, "d"),
    (Size::Large, Grade::Hard, "d"),
    (Size::Large, Grade::Expert, "d"),
];

/// The week and the weekday of a day that is counted from 1970, which began on a Thursday.
const fn place(day: u32) -> (u32, usize) {
    let since_monday = day as u64 + 3;
    ((since_monday / 7) as u32, (since_monday % 7) as usize)
}

pub const fn kind(day: u32) -> (Size, Grade) {
    let (size, grade, _) = WEEK[place(day).1];
    (size, grade)
}

/// Each time through the book has the next of a square's eight symmetries.
pub fn puzzle(day: u32) -> Puzzle {
    let (week, weekday) = place(day);
    let (size, _, fleet) = WEEK[weekday];
    let line = BOOK.lines().nth((week % WEEKS) as usize);
    let data = line.and_then(|line| line.split(' ').nth(weekday));
    let spelling = |data| format!("battleship/{0}/{0}/{data}//{fleet}", size.side());
    let puzzle = data.and_then(|data| spelling(data).parse().ok());
    let puzzle: Puzzle = puzzle.expect("the book is whole and well spelled");
    // A transposition and a mirroring make a quarter turn, so taking them in turn gives all eight.
    (0..week / WEEKS % 8).fold(puzzle, |puzzle, step| reflected(&puzzle, step % 2 == 0))
}

/// In the diagonal from A1, or else from left to right.
fn reflected(puzzle: &Puzzle, diagonally: bool) -> Puzzle {
    let last = puzzle.sea().columns() - 1;
    let mut image = Puzzle::blank(puzzle.sea(), puzzle.ships());
    for (line, number) in puzzle.numbers() {
        let line = match (line, diagonally) {
            (Line::Row(row), true) => Line::Column(row),
            (Line::Column(column), true) => Line::Row(column),
            (Line::Column(column), false) => Line::Column(last - column),
            (Line::Row(_), false) => line,
        };
        image.set_number(line, Some(number as u8));
    }
    for (cell, piece) in puzzle.givens() {
        let cell = match diagonally {
            true => Cell::new(cell.column(), cell.row()),
            false => Cell::new(cell.row(), last - cell.column()),
        };
        let piece = match (piece, diagonally) {
            (Piece::Top, true) | (Piece::Right, false) => Piece::Left,
            (Piece::Bottom, true) | (Piece::Left, false) => Piece::Right,
            (Piece::Left, true) => Piece::Top,
            (Piece::Right, true) => Piece::Bottom,
            _ => piece,
        };
        if let Some(cell) = cell {
            image.set_given(cell, Some(piece));
        }
    }
    image
}
