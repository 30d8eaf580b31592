use std::{fmt, str::FromStr};

use super::{Fleet, FleetError, Placement, Ship};
use crate::rules::{
    Rules,
    general::{self, Setup},
    spelled::serde_as_text,
};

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
        self.general(rules)
            .check(placement.ship().id(), placement.0)
            .map_err(FleetError::of)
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
        let fleet = self.general(Rules::CLASSIC).fleet();
        fleet.map(Fleet::of).map_err(FleetError::of)
    }

    pub(super) fn general(&self, rules: Rules) -> general::Draft {
        let placed = self.0.map(|at| at.map(|at| at.0));
        general::Draft::unchecked(Setup::classic(rules), &placed)
    }
}

/// As a [`Fleet`] is spelled, with `-` for a ship that is not placed.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.general(Rules::CLASSIC).fmt(f)
    }
}

impl FromStr for Draft {
    type Err = FleetError;

    fn from_str(text: &str) -> Result<Self, FleetError> {
        let draft = general::Draft::parse(Setup::CLASSIC, text).map_err(FleetError::of)?;
        Ok(Self(
            Ship::ALL.map(|ship| draft.get(ship.id()).map(Placement)),
        ))
    }
}

serde_as_text!(Draft);

impl From<Fleet> for Draft {
    fn from(fleet: Fleet) -> Self {
        Self(fleet.placements().map(Some))
    }
}
