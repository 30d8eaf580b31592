use std::fmt;

use super::{
    Kind, Sea,
    positions::{Position, Positions},
};
use crate::rules::{Cell, CellSet, Orientation};

/// A ship lying wholly on the 10×10 grid. A boat always counts as horizontal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    kind: Kind,
    start: Cell,
    end: Cell,
    orientation: Orientation,
}

impl Placement {
    /// The ship with its top or left end at `start`, if it fits on the grid.
    pub fn new(kind: Kind, start: Cell, orientation: Orientation) -> Option<Self> {
        let orientation = match kind {
            Kind::Boat => Orientation::Horizontal,
            _ => orientation,
        };
        let (rows, columns) = orientation.steps(kind.length() as i8 - 1);
        Some(Self {
            kind,
            start,
            end: start.offset(rows, columns)?,
            orientation,
        })
    }

    /// The ship with these two ends, in either order, if they suit its length.
    pub fn between(kind: Kind, one: Cell, other: Cell) -> Option<Self> {
        Orientation::ALL
            .into_iter()
            .filter_map(|orientation| Self::new(kind, one.min(other), orientation))
            .find(|placement| placement.end == one.max(other))
    }

    /// Every way that such a ship can lie wholly on this sea's water.
    pub fn all(kind: Kind, sea: Sea) -> impl Iterator<Item = Self> + Clone {
        Self::each(kind, Positions::within(sea.water(), kind))
    }

    pub(crate) fn each(kind: Kind, positions: Positions) -> impl Iterator<Item = Self> + Clone {
        let positions = positions.into_iter();
        positions.filter_map(move |position| Self::at(kind, position))
    }

    pub(crate) fn at(kind: Kind, position: Position) -> Option<Self> {
        let start = Cell::from_index(position.start())?;
        Self::new(kind, start, Orientation::ALL[position.way()])
    }

    #[inline]
    pub(crate) const fn position(self) -> Position {
        Position::new(self.orientation as usize, self.start.index())
    }

    /// The kind of ship that lies here.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// Its top or left end.
    pub const fn start(self) -> Cell {
        self.start
    }

    /// Its bottom or right end.
    pub const fn end(self) -> Cell {
        self.end
    }

    /// Which way it lies.
    pub const fn orientation(self) -> Orientation {
        self.orientation
    }

    /// The cells that it covers.
    #[inline]
    pub const fn cells(self) -> CellSet {
        self.position().cells(self.kind.length() as usize)
    }
}

/// Its two ends, top or left first: `B2:B6`, or `C4:C4` for a boat.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.start, self.end)
    }
}
