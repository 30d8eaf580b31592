use std::{fmt, str::FromStr};

use super::spelled::serde_as_text;

/// One of the grid's 100 cells. No value lies off the grid.
///
/// ```
/// use battleship::rules::Cell;
///
/// let cell: Cell = "h - 6".parse()?;
/// assert_eq!((cell.row(), cell.column()), (7, 5));
/// assert_eq!(cell.to_string(), "H6");
/// assert_eq!(format!("{cell:#}"), "H-6");
/// # Ok::<(), battleship::rules::CellError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// Why a text names no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// It is not one letter and one number.
    #[error("a cell is a letter and a number, such as H6")]
    Malformed,
    /// The letter is past J, or the number is outside 1 to 10.
    #[error("the cell is off the grid, which runs from A1 to J10")]
    OffGrid,
}

impl Cell {
    /// How many cells lie along each side of the grid.
    pub const SIDE: u8 = 10;
    /// How many cells the grid has.
    pub const COUNT: usize = 100;

    /// The cell at this row and column, both counted from 0.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < Self::SIDE && column < Self::SIDE {
            Some(Self(row * Self::SIDE + column))
        } else {
            None
        }
    }

    /// The cell at this place in the order A1, A2, … J10.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// Every cell, in the order A1, A2, … J10.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its place in the order A1, A2, … J10.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row, from 0 for A.
    pub const fn row(self) -> u8 {
        self.0 / Self::SIDE
    }

    /// Its column, from 0 for column 1.
    pub const fn column(self) -> u8 {
        self.0 % Self::SIDE
    }

    /// The letter of its row.
    pub const fn letter(self) -> char {
        (b'A' + self.row()) as char
    }

    /// Which colour of a checkerboard it has: 0 or 1.
    pub(crate) const fn colour(self) -> usize {
        (self.row() + self.column()) as usize % 2
    }

    /// The cell so many rows down and columns right, if that is on the grid.
    pub fn offset(self, rows: i8, columns: i8) -> Option<Self> {
        Self::new(
            self.row().checked_add_signed(rows)?,
            self.column().checked_add_signed(columns)?,
        )
    }
}

/// `H6`, or `H-6` with the alternate flag.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dash = if f.alternate() { "-" } else { "" };
        write!(f, "{}{dash}{}", self.letter(), self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Takes the letter first or last, in either case, with or without a dash and spaces.
impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let mut rest = text.trim().chars();
        let letter = if text.trim().starts_with(|c: char| c.is_ascii_alphabetic()) {
            rest.next()
        } else {
            rest.next_back()
        };
        let letter = letter
            .filter(char::is_ascii_alphabetic)
            .ok_or(CellError::Malformed)?;
        // Phone keyboards turn a hyphen into a longer dash.
        let digits = rest
            .as_str()
            .trim_matches(|c: char| c.is_whitespace() || matches!(c, '-' | '‐'..='—' | '−'));
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(CellError::Malformed);
        }
        let row = letter.to_ascii_uppercase() as u8 - b'A';
        let column = digits.parse::<u8>().ok().and_then(|n| n.checked_sub(1));
        column
            .and_then(|column| Self::new(row, column))
            .ok_or(CellError::OffGrid)
    }
}

serde_as_text!(Cell);
