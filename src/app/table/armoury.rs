//! The seated player's weapons, and the one in hand.

use super::Refusal;
use crate::rules::{
    Cell,
    general::{Arsenal, CallError, Due, Heading, Launch, Sea, Weapon},
};

/// All that the weapons' buttons show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armoury {
    pub arsenal: Arsenal,
    /// Those of them whose ship has been hit.
    pub endangered: Arsenal,
    /// Those that went down unused.
    pub lost: Arsenal,
    pub held: Option<Weapon>,
    /// Where that one is aimed.
    pub launch: Option<Launch>,
}

/// A weapon in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Held {
    pub weapon: Weapon,
    /// The cell that it is aimed at, and the way that a torpedo runs through it.
    sight: Option<(Cell, Heading)>,
}

impl Held {
    pub fn take_up(due: Due<'_>, weapon: Weapon) -> Result<Self, CallError> {
        match due.arsenal.uses(weapon) {
            0 => Err(CallError::NoWeapon(weapon)),
            _ => Ok(Self {
                weapon,
                sight: None,
            }),
        }
    }

    pub fn cell(self) -> Option<Cell> {
        self.sight.map(|(cell, _)| cell)
    }

    pub fn launch(self, sea: Sea) -> Option<Launch> {
        (self.sight).map(|(cell, heading)| Launch::at(self.weapon, cell, heading, sea))
    }

    /// A torpedo comes from the nearest edge, and turns when the same cell is picked again. It passes
    /// over any heading on which it would reach nothing.
    pub fn aim_at(&mut self, due: Due<'_>, cell: Cell) -> Result<Launch, CallError> {
        let sea = due.view.setup().sea;
        let first = match self.sight {
            Some((aimed, heading)) if aimed == cell => heading.turned(1),
            _ => from_nearest_edge(cell, sea),
        };
        let mut tried = self.sighted(due, cell, first);
        for quarters in 1..Heading::ALL.len() {
            tried = tried.or_else(|_| self.sighted(due, cell, first.turned(quarters)));
        }
        tried
    }

    /// Aims at typed cells: a centre, or two that a torpedo passes in that order.
    pub fn aim_by(&mut self, due: Due<'_>, typed: &[Cell]) -> Result<Launch, Refusal> {
        match (self.weapon, typed) {
            (Weapon::Torpedo, &[from, to]) => {
                let heading = Launch::Torpedo(from, to)
                    .heading()
                    .ok_or(CallError::NoLine)?;
                Ok(self.sighted(due, from, heading)?)
            }
            (Weapon::Torpedo, _) => Err(CallError::NoLine.into()),
            (_, &[centre]) => Ok(self.aim_at(due, centre)?),
            _ => Err(Refusal::OneCentre),
        }
    }

    fn sighted(&mut self, due: Due<'_>, cell: Cell, heading: Heading) -> Result<Launch, CallError> {
        let launch = Launch::at(self.weapon, cell, heading, due.view.setup().sea);
        due.check(&launch.into())?;
        self.sight = Some((cell, heading));
        Ok(launch)
    }
}

/// The heading of a torpedo that is aimed through this cell.
pub fn from_nearest_edge(cell: Cell, sea: Sea) -> Heading {
    let run_up = |heading: &Heading| match heading {
        Heading::Right => cell.column(),
        Heading::Down => cell.row(),
        Heading::Left => sea.columns().saturating_sub(cell.column() + 1),
        Heading::Up => sea.rows().saturating_sub(cell.row() + 1),
    };
    Heading::ALL
        .into_iter()
        .min_by_key(run_up)
        .unwrap_or(Heading::Right)
}
