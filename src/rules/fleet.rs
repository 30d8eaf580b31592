use std::{fmt, str::FromStr};

use super::{
    Cell, CellSet, Dice, Orientation, Placement, Rule, Rules, Ship,
    spelled::{join, serde_as_text},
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
    /// The first ship touches the second, under [`Rule::Apart`].
    #[error("the {0} touches the {1}")]
    Touch(Ship, Ship),
}

/// A fleet being placed. Some ships may be missing, and none overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft([Option<Placement>; Ship::COUNT]);

impl Draft {
    /// Where this ship lies, if it is placed.
    pub const fn get(&self, ship: Ship) -> Option<Placement> {
        self.0[ship.index()]
    }

    /// The ships that are placed.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + use<> {
        self.0.into_iter().flatten()
    }

    /// Whether a ship may lie here, given the others.
    pub fn check(&self, placement: Placement, rules: Rules) -> Result<(), FleetError> {
        let ship = placement.ship();
        let other_on = |cells: CellSet| {
            self.placements()
                .find(|other| other.ship() != ship && other.cells().meets(cells))
        };
        if let Some(other) = other_on(placement.cells()) {
            return Err(FleetError::Overlap(ship, other.ship()));
        }
        if rules.has(Rule::Apart)
            && let Some(other) = other_on(placement.cells().grown())
        {
            return Err(FleetError::Touch(ship, other.ship()));
        }
        Ok(())
    }

    /// Places or moves a ship. A refusal changes nothing.
    pub fn place(&mut self, placement: Placement, rules: Rules) -> Result<(), FleetError> {
        self.check(placement, rules)?;
        self.0[placement.ship().index()] = Some(placement);
        Ok(())
    }

    /// Takes a ship off the grid.
    pub const fn remove(&mut self, ship: Ship) {
        self.0[ship.index()] = None;
    }

    /// Whether the ships placed so far obey these rules.
    pub fn obeys(&self, rules: Rules) -> Result<(), FleetError> {
        self.placements()
            .try_for_each(|placement| self.check(placement, rules))
    }

    /// The finished fleet.
    pub fn fleet(&self) -> Result<Fleet, FleetError> {
        let first = self.0[0].ok_or(FleetError::Missing(Ship::ALL[0]))?;
        let mut placements = [first; Ship::COUNT];
        for ship in Ship::ALL {
            placements[ship.index()] = self.get(ship).ok_or(FleetError::Missing(ship))?;
        }
        Ok(Fleet(placements))
    }
}

/// As a [`Fleet`] is spelled, with `-` for a ship that is not placed.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships = self.0.map(|at| at.map_or("-".into(), |at| at.to_string()));
        f.write_str(&join(ships, " "))
    }
}

impl FromStr for Draft {
    type Err = FleetError;

    fn from_str(text: &str) -> Result<Self, FleetError> {
        let mut draft = Self::default();
        let mut words = text.split_whitespace();
        for ship in Ship::ALL {
            let word = words.next().ok_or(FleetError::Missing(ship))?;
            if word != "-" {
                let placement = word.split_once(':').and_then(|(one, other)| {
                    Placement::between(ship, one.parse().ok()?, other.parse().ok()?)
                });
                draft.place(placement.ok_or(FleetError::BadEnds(ship))?, Rules::CLASSIC)?;
            }
        }
        words.next().map_or(Ok(draft), |_| Err(FleetError::TooMany))
    }
}

serde_as_text!(Draft);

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
        // Redrawing only the ship that clashes would favour some fleets.
        loop {
            let mut draft = Draft::default();
            let placed = Ship::ALL
                .into_iter()
                .try_for_each(|ship| draft.place(random_placement(ship, dice), rules));
            if let Ok(fleet) = placed.and_then(|()| draft.fleet()) {
                return fleet;
            }
        }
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
        self.0
            .iter()
            .fold(CellSet::EMPTY, |all, at| all | at.cells())
    }

    /// The ship that covers this cell.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        let placement = self.0.iter().find(|at| at.cells().contains(cell))?;
        Some(placement.ship())
    }

    /// Whether it may be played under these rules.
    pub fn obeys(&self, rules: Rules) -> Result<(), FleetError> {
        Draft::from(*self).obeys(rules)
    }
}

fn random_placement(ship: Ship, dice: &mut Dice) -> Placement {
    loop {
        let roll = dice.below(2 * Cell::COUNT);
        let placement = Cell::from_index(roll / 2)
            .and_then(|start| Placement::new(ship, start, Orientation::ALL[roll % 2]));
        if let Some(placement) = placement {
            return placement;
        }
    }
}

impl From<Fleet> for Draft {
    fn from(fleet: Fleet) -> Self {
        Self(fleet.0.map(Some))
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
