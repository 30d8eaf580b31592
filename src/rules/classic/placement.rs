use std::fmt;

use super::Ship;
use crate::rules::{
    Cell, CellSet, Orientation,
    general::{self, Sea},
};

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
pub struct Placement(pub(crate) general::Placement);

impl Placement {
    /// The ship with its top or left end at `start`, if it fits on the grid.
    pub fn new(ship: Ship, start: Cell, orientation: Orientation) -> Option<Self> {
        general::Placement::new(ship.kind(), start, orientation).map(Self)
    }

    /// The ship with these two ends, in either order, if they suit its length.
    pub fn between(ship: Ship, one: Cell, other: Cell) -> Option<Self> {
        general::Placement::between(ship.kind(), one, other).map(Self)
    }

    /// Every way that the ship can lie on an empty grid.
    pub fn all(ship: Ship) -> impl Iterator<Item = Self> + Clone {
        general::Placement::all(ship.kind(), Sea::CLASSIC).map(Self)
    }

    /// The ship that lies here.
    pub const fn ship(self) -> Ship {
        Ship::of(self.0.kind())
    }

    /// Its top or left end.
    pub const fn start(self) -> Cell {
        self.0.start()
    }

    /// Its bottom or right end.
    pub const fn end(self) -> Cell {
        self.0.end()
    }

    /// Which way it lies.
    pub const fn orientation(self) -> Orientation {
        self.0.orientation()
    }

    /// The cells that it covers.
    #[inline]
    pub const fn cells(self) -> CellSet {
        self.0.cells()
    }
}

/// Its two ends, top or left first: `B2:B6`.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
