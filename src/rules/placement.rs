use std::fmt;

use super::{Cell, CellSet, Ship};

/// Which way a ship lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// Along a row.
    #[default]
    Horizontal,
    /// Along a column.
    Vertical,
}

impl Orientation {
    /// Both ways.
    pub const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The other way.
    #[must_use]
    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// The rows and columns that `cells` steps this way cover.
    pub const fn steps(self, cells: i8) -> (i8, i8) {
        match self {
            Self::Horizontal => (0, cells),
            Self::Vertical => (cells, 0),
        }
    }
}

/// A ship lying wholly on the grid.
///
/// ```
/// use battleship::rules::{Orientation, Placement, Ship};
///
/// let carrier = Placement::new(Ship::Carrier, "B2".parse()?, Orientation::Horizontal);
/// assert_eq!(carrier.map(|at| at.to_string()), Some("B2:B6".into()));
/// assert_eq!(Placement::new(Ship::Carrier, "G2".parse()?, Orientation::Vertical), None);
/// # Ok::<(), battleship::rules::CellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    ship: Ship,
    start: Cell,
    end: Cell,
    orientation: Orientation,
}

impl Placement {
    /// The ship with its top or left end at `start`, if it fits on the grid.
    pub fn new(ship: Ship, start: Cell, orientation: Orientation) -> Option<Self> {
        let (rows, columns) = orientation.steps(ship.length() as i8 - 1);
        Some(Self {
            ship,
            start,
            end: start.offset(rows, columns)?,
            orientation,
        })
    }

    /// The ship with these two ends, in either order, if they suit its length.
    pub fn between(ship: Ship, one: Cell, other: Cell) -> Option<Self> {
        Orientation::ALL
            .into_iter()
            .filter_map(|orientation| Self::new(ship, one.min(other), orientation))
            .find(|placement| placement.end == one.max(other))
    }

    /// Every way that the ship can lie on an empty grid.
    pub fn all(ship: Ship) -> impl Iterator<Item = Self> + Clone {
        Orientation::ALL.into_iter().flat_map(move |orientation| {
            Cell::all().filter_map(move |start| Self::new(ship, start, orientation))
        })
    }

    /// The ship that lies here.
    pub const fn ship(self) -> Ship {
        self.ship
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
        let span = (2 << (self.end.index() - self.start.index())) - 1;
        let shape = match self.orientation {
            Orientation::Horizontal => span,
            Orientation::Vertical => span & CellSet::FIRST_COLUMN,
        };
        CellSet::from_bits(shape << self.start.index())
    }
}

/// Its two ends, top or left first: `B2:B6`.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.start, self.end)
    }
}
