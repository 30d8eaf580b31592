//! Lines, runs and the places where a ship can lie, all as sets of cells.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Cell, CellSet,
    Orientation::{self, Horizontal, Vertical},
    general::Sea,
};

const SIDE: usize = Cell::SIDE as usize;
const FIRST_ROW: u128 = (1 << SIDE) - 1;
const FIRST_COLUMN: u128 = CellSet::FIRST_COLUMN;
const LAST_COLUMN: u128 = FIRST_COLUMN << (SIDE - 1);

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Column(u8),
    Row(u8),
}

impl Line {
    pub const COUNT: usize = 2 * SIDE;

    /// The columns and then the rows, as a puzzle spells their numbers.
    pub fn all(sea: Sea) -> impl Iterator<Item = Self> + Clone {
        ((0..sea.columns()).map(Self::Column)).chain((0..sea.rows()).map(Self::Row))
    }

    pub const fn through(cell: Cell, way: Orientation) -> Self {
        match way {
            Horizontal => Self::Row(cell.row()),
            Vertical => Self::Column(cell.column()),
        }
    }

    pub const fn way(self) -> Orientation {
        match self {
            Self::Row(_) => Horizontal,
            Self::Column(_) => Vertical,
        }
    }

    /// Below [`Line::COUNT`].
    pub const fn index(self) -> usize {
        match self {
            Self::Column(column) => column as usize % SIDE,
            Self::Row(row) => SIDE + row as usize % SIDE,
        }
    }

    /// Its cells on the largest sea.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CellSet::from_bits(match self {
            Self::Column(column) => FIRST_COLUMN << (column as usize % SIDE),
            Self::Row(row) => FIRST_ROW << (row as usize % SIDE * SIDE),
        })
    }
}

/// Each cell moved one to the right, or one down.
#[inline]
pub const fn forward(cells: CellSet, way: Orientation) -> CellSet {
    CellSet::from_bits(match way {
        Horizontal => (cells.bits() & !LAST_COLUMN) << 1,
        Vertical => cells.bits() << SIDE,
    })
}

/// Each cell moved one to the left, or one up.
#[inline]
pub const fn backward(cells: CellSet, way: Orientation) -> CellSet {
    CellSet::from_bits(match way {
        Horizontal => (cells.bits() & !FIRST_COLUMN) >> 1,
        Vertical => cells.bits() >> SIDE,
    })
}

/// The cells next to these, this way.
#[inline]
pub fn either_side(cells: CellSet, way: Orientation) -> CellSet {
    forward(cells, way) | backward(cells, way)
}

/// The cells that meet any of these at a corner.
#[inline]
pub fn corners(cells: CellSet) -> CellSet {
    either_side(either_side(cells, Horizontal), Vertical)
}

/// The cells that touch these, and are not among them.
#[inline]
pub fn around(cells: CellSet) -> CellSet {
    cells.grown() - cells
}

/// The first cell in reading order, or none.
#[inline]
pub const fn first(cells: CellSet) -> CellSet {
    CellSet::from_bits(cells.bits() & cells.bits().wrapping_neg())
}

/// The cells in groups that are joined at their sides.
pub fn runs(mut cells: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::from_fn(move || {
        let (mut run, mut edge) = (CellSet::EMPTY, first(cells));
        while !edge.is_empty() {
            run |= edge;
            cells -= edge;
            edge = edge.beside() & cells;
        }
        (!run.is_empty()).then_some(run)
    })
}

/// Which way a run lies. One cell has no way.
pub fn way_of(run: CellSet) -> Option<Orientation> {
    (Orientation::ALL.into_iter()).find(|&way| forward(run, way).meets(run))
}

/// The cells by which a run could grow.
pub fn tips(run: CellSet) -> CellSet {
    way_of(run).map_or(run.beside(), |way| either_side(run, way)) - run
}

/// The cells of every ship of this length that has its top or left end on one of `starts`.
#[inline]
pub fn stretched(starts: CellSet, length: usize, way: Orientation) -> CellSet {
    (1..length).fold(starts, |cells, _| cells | forward(cells, way))
}

/// Where a ship may lie, as far as the cells themselves can say.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// The cells that it may cover, none of which is at a corner of `ship`.
    pub free: CellSet,
    /// The cells that are known to be ship, which it must not run up against.
    pub ship: CellSet,
    /// The cells that cannot be its ends.
    pub middles: CellSet,
}

impl Room {
    /// The top or left end of each place for such a ship. A boat counts as horizontal.
    #[inline]
    pub fn starts(self, length: usize, way: Orientation) -> CellSet {
        let ends = self.free - self.middles;
        match (length, way) {
            (1, Horizontal) => ends - self.ship.beside(),
            (1, Vertical) => CellSet::EMPTY,
            _ => {
                let last = ends - backward(self.ship, way);
                let second = (2..length).fold(last, |cells, _| backward(cells, way) & self.free);
                (ends - forward(self.ship, way)) & backward(second, way)
            }
        }
    }
}

/// How many cells these would cover, if each were a square of two by two. Ships that do not touch
/// share none of them, so this bounds the fleet that fits.
pub(super) fn padded_area(cells: CellSet) -> usize {
    let wide = cells | forward(cells, Horizontal);
    let last_column = cells & Line::Column(Cell::SIDE - 1).cells();
    let beyond_the_right = (last_column.bits() | last_column.bits() << SIDE).count_ones() as usize;
    let beyond_the_foot = (wide & Line::Row(Cell::SIDE - 1).cells()).len();
    (wide | forward(wide, Vertical)).len() + beyond_the_right + beyond_the_foot
}
