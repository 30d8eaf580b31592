use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, CellSet, spelled::serde_as_text};

/// What a cell is taken to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Water,
    Ship,
}

impl Mark {
    /// What this cell holds in a solution.
    pub const fn at(cell: Cell, solution: CellSet) -> Self {
        if solution.contains(cell) {
            Self::Ship
        } else {
            Self::Water
        }
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::Water => "water",
            Self::Ship => "ship",
        }
    }

    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Water => Self::Ship,
            Self::Ship => Self::Water,
        }
    }
}

/// The cells that are taken to be ship, and those taken to be water.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub ship: CellSet,
    pub water: CellSet,
}

impl Marks {
    pub fn of(mark: Mark, cells: CellSet) -> Self {
        Self::default().with(cells, Some(mark))
    }

    pub fn cells(self) -> CellSet {
        self.ship | self.water
    }

    pub fn is_empty(self) -> bool {
        self.cells().is_empty()
    }

    pub fn get(self, cell: Cell) -> Option<Mark> {
        let water = self.water.contains(cell).then_some(Mark::Water);
        self.ship.contains(cell).then_some(Mark::Ship).or(water)
    }

    /// These cells marked anew, or cleared.
    #[must_use]
    pub fn with(mut self, cells: CellSet, mark: Option<Mark>) -> Self {
        self = self.within(!cells);
        match mark {
            Some(Mark::Ship) => self.ship |= cells,
            Some(Mark::Water) => self.water |= cells,
            None => {}
        }
        self
    }

    #[must_use]
    pub fn within(self, cells: CellSet) -> Self {
        Self {
            ship: self.ship & cells,
            water: self.water & cells,
        }
    }

    /// These, and the others wherever these have none.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self {
            ship: self.ship | (other.ship - self.water),
            water: self.water | (other.water - self.ship - other.ship),
        }
    }

    /// The cells whose marks are untrue of this solution.
    pub fn wrong(self, solution: CellSet) -> CellSet {
        (self.ship - solution) | (self.water & solution)
    }

    /// The cells that the two do not mark alike.
    pub fn differences(self, other: Self) -> CellSet {
        let [ship, water] = [(self.ship, other.ship), (self.water, other.water)]
            .map(|(ours, theirs)| (ours | theirs) - (ours & theirs));
        ship | water
    }
}

/// The ship's cells and the water's, each as a hex number whose lowest bit is A1: `3/1c`.
impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}/{:x}", self.ship.bits(), self.water.bits())
    }
}

impl FromStr for Marks {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let (ship, water) = text.split_once('/').unwrap_or_default();
        let ship = in_hex::parse(ship)?;
        let water = in_hex::parse(water)? - ship;
        Ok(Self { ship, water })
    }
}

serde_as_text!(Marks);

/// For `#[serde(with)]` on a set of cells.
pub(super) mod in_hex {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::{CellSet, ParseIntError};

    pub fn parse(text: &str) -> Result<CellSet, ParseIntError> {
        u128::from_str_radix(text, 16).map(CellSet::from_bits)
    }

    pub fn serialize<S: Serializer>(cells: &CellSet, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&format!("{:x}", cells.bits()))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<CellSet, D::Error> {
        parse(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}
