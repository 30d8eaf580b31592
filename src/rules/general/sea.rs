use std::ops::RangeInclusive;

use super::SetupError;
use crate::rules::{Cell, CellSet};

/// The grid that is played on: some rows and columns from A1, and any land on them.
///
/// Land is public. It holds no ship and cannot be called, but ships may touch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sea {
    rows: u8,
    columns: u8,
    land: CellSet,
}

impl Sea {
    /// Ten by ten, and all water.
    pub const CLASSIC: Self = Self::open(Cell::SIDE, Cell::SIDE);
    /// How many rows a sea may have, and how many columns.
    pub const SIDES: RangeInclusive<u8> = 5..=Cell::SIDE;

    /// A sea of this size, with this land on it.
    pub fn new(rows: u8, columns: u8, land: CellSet) -> Result<Self, SetupError> {
        if !Self::SIDES.contains(&rows) || !Self::SIDES.contains(&columns) {
            return Err(SetupError::SeaSize);
        }
        let open = Self::open(rows, columns);
        match (land - open.cells()).iter().next() {
            Some(cell) => Err(SetupError::LandOffSea(cell)),
            None => Ok(Self { land, ..open }),
        }
    }

    /// A sea with no land, of a size that is known to be allowed.
    pub(super) const fn open(rows: u8, columns: u8) -> Self {
        Self {
            rows,
            columns,
            land: CellSet::EMPTY,
        }
    }

    /// How many rows it has.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// How many columns it has.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The cells that are land.
    pub const fn land(self) -> CellSet {
        self.land
    }

    /// All its cells, water and land.
    pub const fn cells(self) -> CellSet {
        let columns = CellSet::FIRST_COLUMN * ((1 << self.columns) - 1);
        CellSet::from_bits(columns & ((1 << (self.rows * Cell::SIDE)) - 1))
    }

    /// The cells that can hold a ship and be called.
    pub const fn water(self) -> CellSet {
        CellSet::from_bits(self.cells().bits() & !self.land.bits())
    }
}
