use std::{fmt, str::FromStr};

use super::{Draft, Placement, Ship};
use crate::rules::{
    Cell, CellSet, Dice, Rules,
    general::{self, Setup},
    spelled::serde_as_text,
};

/// Why ships do not make a legal fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// This ship is not on the grid.
    #[error("the {0} is not placed")]
    Missing(Ship),
    /// The text names more ships than a fleet has.
    #[error("a fleet has only {} ships", Ship::COUNT)]
    TooMany,
    /// The text does not give this ship two ends on the grid that suit its length.
    #[error("the {ship} needs the two ends of {} cells in a line on the grid", .0.length(), ship = .0)]
    BadEnds(Ship),
    /// The first ship shares a cell with the second.
    #[error("the {0} overlaps the {1}")]
    Overlap(Ship, Ship),
    /// The first ship touches the second, under [`Rule::Apart`](crate::rules::Rule::Apart).
    #[error("the {0} touches the {1}")]
    Touch(Ship, Ship),
}

impl FleetError {
    pub(super) const fn of(error: general::FleetError) -> Self {
        use general::FleetError::*;
        match error {
            Missing(kind) => Self::Missing(Ship::of(kind)),
            TooMany => Self::TooMany,
            BadEnds(kind) | OffSea(kind) | OnLand(kind) => Self::BadEnds(Ship::of(kind)),
            Overlap(one, other) => Self::Overlap(Ship::of(one), Ship::of(other)),
            Touch(one, other) => Self::Touch(Ship::of(one), Ship::of(other)),
        }
    }
}

/// All five ships on the grid, with no overlap.
///
/// ```
/// use battleship::rules::{Fleet, Ship};
///
/// let fleet: Fleet = "a5:a1 C3:F3 J8:J10 E6:G6 A9:B9".parse()?;
/// assert_eq!(fleet.to_string(), "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9");
/// assert_eq!(fleet.ship_at("D3".parse()?), Some(Ship::Battleship));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fleet([Placement; Ship::COUNT]);

impl Fleet {
    /// A fleet drawn evenly from all that these rules allow.
    pub fn random(rules: Rules, dice: &mut Dice) -> Self {
        let fleet = general::Fleet::random(Setup::classic(rules), dice);
        Self::of(fleet.expect("the Classic fleet fits under all rules"))
    }

    /// Where this ship lies.
    pub const fn get(&self, ship: Ship) -> Placement {
        self.0[ship.index()]
    }

    /// Its ships, in the order of [`Ship::ALL`].
    pub const fn placements(&self) -> [Placement; Ship::COUNT] {
        self.0
    }

    /// The cells that its ships cover.
    pub fn cells(&self) -> CellSet {
        self.general(Rules::CLASSIC).cells()
    }

    /// The ship that covers this cell.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        let (_, at) = self.general(Rules::CLASSIC).ship_at(cell)?;
        Some(Ship::of(at.kind()))
    }

    /// Whether it may be played under these rules.
    pub fn obeys(&self, rules: Rules) -> Result<(), FleetError> {
        Draft::from(*self).obeys(rules)
    }

    /// The fleet that came out of a Classic setup.
    pub(crate) fn of(fleet: general::Fleet) -> Self {
        Self(Ship::ALL.map(|ship| Placement(fleet.get(ship.id()))))
    }

    /// The same ships under these rules, which they are not checked against.
    pub(crate) fn general(&self, rules: Rules) -> general::Fleet {
        general::Fleet(Draft::from(*self).general(rules))
    }
}

/// The two ends of each ship, in the order of [`Ship::ALL`].
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Draft::from(*self).fmt(f)
    }
}

impl FromStr for Fleet {
    type Err = FleetError;

    fn from_str(text: &str) -> Result<Self, FleetError> {
        text.parse::<Draft>()?.fleet()
    }
}

serde_as_text!(Fleet);
