use std::fmt;

use super::{Draft, Kind, Placement, Setup, ShipId, drawing};
use crate::rules::{Cell, CellSet, Dice};

/// Why ships do not make a legal fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FleetError {
    /// A ship of this kind is not on the sea.
    #[error("the {0} is not placed")]
    Missing(Kind),
    /// There are more ships than the setup has.
    #[error("there are more ships than the fleet has")]
    TooMany,
    /// A ship of this kind is not given two ends on the grid that suit its length.
    #[error("the {kind} needs {}", ends_needed(*.0), kind = .0)]
    BadEnds(Kind),
    /// A ship of this kind runs past the sea's last row or column.
    #[error("the {0} is off the sea")]
    OffSea(Kind),
    /// A ship of this kind covers land.
    #[error("the {0} is on land")]
    OnLand(Kind),
    /// The first ship shares a cell with the second.
    #[error("the {0} overlaps the {1}")]
    Overlap(Kind, Kind),
    /// The first ship touches the second, under `apart`.
    #[error("the {0} touches the {1}")]
    Touch(Kind, Kind),
}

fn ends_needed(kind: Kind) -> String {
    match kind.length() {
        1 => "one cell as both its ends, such as C4:C4".into(),
        length => format!("the two ends of {length} cells in a line on the grid"),
    }
}

/// Every ship of a setup, lying as that setup allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fleet(pub(in crate::rules) Draft);

impl Fleet {
    /// Reads the two ends of each ship, in the order of [`Kind::ALL`].
    pub fn parse(setup: Setup, text: &str) -> Result<Self, FleetError> {
        Draft::parse(setup, text)?.fleet()
    }

    /// A fleet drawn evenly. There always is one if the setup passes [`Setup::check`].
    pub fn random(setup: Setup, dice: &mut Dice) -> Option<Self> {
        Draft::new(setup).completed(dice)
    }

    /// A fleet drawn evenly from those whose every ship covers one of these cells, if one is found.
    pub fn random_on(cells: CellSet, setup: Setup, dice: &mut Dice) -> Option<Self> {
        drawing::complete(&Draft::new(setup), cells, dice)
    }

    /// The setup that it is for.
    pub const fn setup(&self) -> Setup {
        self.0.setup()
    }

    /// Where this ship lies.
    ///
    /// # Panics
    ///
    /// If the id was taken from a larger make-up than this fleet's.
    pub const fn get(&self, ship: ShipId) -> Placement {
        self.0.get(ship).expect("the ship is of this fleet")
    }

    /// Its ships, in the order that they are spelled.
    pub fn placements(&self) -> impl Iterator<Item = (ShipId, Placement)> + Clone + use<> {
        self.0.placements()
    }

    /// The cells that its ships cover.
    pub fn cells(&self) -> CellSet {
        self.0.cells()
    }

    /// The ship that covers this cell.
    pub fn ship_at(&self, cell: Cell) -> Option<(ShipId, Placement)> {
        self.placements().find(|(_, at)| at.cells().contains(cell))
    }

    /// The same ships, if they are a legal fleet of another setup too.
    pub fn under(&self, setup: Setup) -> Result<Self, FleetError> {
        let mut draft = Draft::new(setup);
        for (ship, placement) in self.placements() {
            draft.place(ship, placement)?;
        }
        draft.fleet()
    }
}

impl From<Fleet> for Draft {
    fn from(fleet: Fleet) -> Self {
        fleet.0
    }
}

/// The two ends of each ship, in the order of [`Kind::ALL`].
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
