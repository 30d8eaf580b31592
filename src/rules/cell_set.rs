use std::{
    fmt,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign},
};

use super::Cell;

/// A set of cells, as one bit for each in the order A1, A2, … J10.
///
/// ```
/// use battleship::rules::{Cell, CellSet};
///
/// let corner = CellSet::from("A1".parse::<Cell>()?);
/// assert_eq!(corner.grown().len(), 4);
/// assert_eq!((!corner).len(), 99);
/// # Ok::<(), battleship::rules::CellError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// The whole grid.
    pub const ALL: Self = Self((1 << Cell::COUNT) - 1);

    /// Column 1: every tenth bit.
    pub(crate) const FIRST_COLUMN: u128 = Self::ALL.0 / ((1 << Cell::SIDE) - 1);
    const LAST_COLUMN: u128 = Self::FIRST_COLUMN << (Cell::SIDE - 1);

    /// The cells whose bits are set. Bits past the grid are ignored.
    #[inline]
    pub const fn from_bits(bits: u128) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// One bit for each cell, from bit 0 for A1.
    #[inline]
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// How many cells it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds this cell.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    /// Whether it holds every cell of `other`.
    #[inline]
    pub const fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// Whether the two share a cell.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Adds a cell.
    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        self.0 |= 1 << cell.index();
    }

    /// These cells and all that touch them, at a side or a corner.
    #[inline]
    pub const fn grown(self) -> Self {
        let wide =
            self.0 | (self.0 & !Self::LAST_COLUMN) << 1 | (self.0 & !Self::FIRST_COLUMN) >> 1;
        Self::from_bits(wide | wide << Cell::SIDE | wide >> Cell::SIDE)
    }

    /// The cells that share a side with any of these.
    pub(crate) const fn beside(self) -> Self {
        let sideways = (self.0 & !Self::LAST_COLUMN) << 1 | (self.0 & !Self::FIRST_COLUMN) >> 1;
        Self::from_bits(sideways | self.0 << Cell::SIDE | self.0 >> Cell::SIDE)
    }

    /// Its cells, in the order A1, A2, … J10.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let cell = Cell::from_index(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(cell)
        })
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells
            .into_iter()
            .fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for CellSet {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for CellSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl Not for CellSet {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
