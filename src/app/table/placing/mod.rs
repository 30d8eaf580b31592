//! Laying out a fleet.

pub mod gestures;
mod hand;
mod landing;

pub use landing::Landing;

use super::{Confirmation, Refusal};
use crate::rules::{
    Cell, Dice, Orientation,
    general::{Draft, Fleet, FleetError, Kind, Placement, ShipId},
};

/// How many steps can be taken back.
const LONGEST_UNDO: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacingMove {
    /// Turns a placed ship about its cell number `grip`, or selects one in the dock.
    Tap {
        ship: ShipId,
        grip: u8,
    },
    Deselect(ShipId),
    /// Turns a ship wherever it is, or the selected one if none is named.
    Turn {
        ship: Option<ShipId>,
        grip: u8,
    },
    /// Puts the ship that was tapped last over a cell.
    PutAt(Cell),
    Drop(Landing),
    Dock(ShipId),
    Cancel(ShipId),
    Shuffle,
    /// Places the ships that are still in the dock.
    Complete,
    Clear,
    LastFleet,
    Undo,
}

/// The ship that Turn acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Selection {
    ship: ShipId,
    /// A tap on open water moves it there. A ship that was dragged into place is let go.
    follows_taps: bool,
    /// It has been turned in the dock.
    upright: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    draft: Draft,
    selection: Option<Selection>,
    earlier: Vec<Draft>,
}

impl Placing {
    pub const fn new(draft: Draft) -> Self {
        Self {
            draft,
            selection: None,
            earlier: Vec::new(),
        }
    }

    pub const fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn kind(&self, ship: ShipId) -> Kind {
        self.draft.setup().makeup.kind(ship)
    }

    pub fn selected(&self) -> Option<ShipId> {
        self.selection.map(|selection| selection.ship)
    }

    pub const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether any ship is placed, or can be put back by Undo.
    pub fn can_lose_work(&self) -> bool {
        self.can_undo() || self.draft.placements().next().is_some()
    }

    pub fn in_dock(&self) -> impl Iterator<Item = ShipId> {
        let ships = self.draft.setup().makeup.ships();
        ships.filter_map(|(ship, _)| self.draft.get(ship).is_none().then_some(ship))
    }

    /// The ship as it lies, or as it would leave the dock for the first cell.
    pub fn landing(&self, ship: ShipId) -> Landing {
        let upright = (self.selection).is_some_and(|chosen| chosen.ship == ship && chosen.upright);
        let docked = Landing {
            ship,
            kind: self.kind(ship),
            orientation: Orientation::ALL[usize::from(upright)],
            row: 0,
            column: 0,
        };
        (self.draft.get(ship)).map_or(docked, |at| Landing::on(ship, at))
    }

    /// Where the ship would lie, or why it may not.
    pub fn check(&self, landing: Landing) -> Result<Placement, FleetError> {
        let placement = (landing.placement()).ok_or(FleetError::OffSea(landing.kind))?;
        self.draft.check(landing.ship, placement)?;
        Ok(placement)
    }

    /// Where a tap on `cell` would put a ship: starting there, or else slid back along its length.
    pub fn landing_at(&self, ship: ShipId, cell: Cell) -> Landing {
        let gripped = |grip| self.landing(ship).over(cell, grip);
        (0..self.kind(ship).length())
            .map(gripped)
            .find(|&landing| self.check(landing).is_ok())
            .unwrap_or(gripped(0).shifted((0, 0), self.draft.setup().sea))
    }

    /// The first place in reading order where a ship from the dock may lie.
    pub fn first_free(&self, ship: ShipId) -> Landing {
        let docked = self.landing(ship);
        let mut landings = Cell::all().map(|cell| docked.over(cell, 0));
        (landings.find(|&landing| self.check(landing).is_ok())).unwrap_or(docked)
    }

    /// `last` is the fleet of this setup that Last fleet brings back.
    pub fn apply(
        &mut self,
        chosen: PlacingMove,
        last: Option<Fleet>,
        dice: &mut Dice,
    ) -> Result<Confirmation, Refusal> {
        let before = self.draft;
        let report = self.make(chosen, last, dice)?;
        if self.draft != before && chosen != PlacingMove::Undo {
            self.earlier.push(before);
            (self.earlier).drain(..self.earlier.len().saturating_sub(LONGEST_UNDO));
        }
        Ok(report)
    }

    fn make(
        &mut self,
        chosen: PlacingMove,
        last: Option<Fleet>,
        dice: &mut Dice,
    ) -> Result<Confirmation, Refusal> {
        let setup = self.draft.setup();
        match chosen {
            PlacingMove::Tap { ship, grip } => {
                self.select(ship, true);
                match (self.draft.get(ship), self.kind(ship)) {
                    (None, kind) | (_, kind @ Kind::Boat) => Ok(Confirmation::Selected(kind)),
                    (Some(_), _) => self.turn(ship, grip),
                }
            }
            PlacingMove::Turn { ship, grip } => {
                let ship = ship.or(self.selected()).ok_or(Refusal::NothingSelected)?;
                if self.selected() != Some(ship) {
                    self.select(ship, self.draft.get(ship).is_none());
                }
                self.turn(ship, grip)
            }
            PlacingMove::PutAt(cell) => match self.selection.ok_or(Refusal::NothingSelected)? {
                Selection {
                    ship,
                    follows_taps: true,
                    ..
                } => self.put_down(self.landing_at(ship, cell)),
                Selection { ship, .. } => self.make(PlacingMove::Deselect(ship), last, dice),
            },
            PlacingMove::Drop(landing) => {
                self.select(landing.ship, false);
                self.put_down(landing)
            }
            PlacingMove::Dock(ship) => {
                let mut draft = self.draft;
                draft.remove(ship);
                self.replace(draft, Confirmation::Docked(self.kind(ship)))
            }
            PlacingMove::Deselect(ship) => {
                self.replace(self.draft, Confirmation::Deselected(self.kind(ship)))
            }
            PlacingMove::Cancel(ship) => {
                self.selection = None;
                Err(Refusal::MoveCancelled(self.kind(ship)))
            }
            PlacingMove::Shuffle => {
                let fleet = Fleet::random(setup, dice).ok_or(Refusal::NoRoomForTheRest)?;
                self.replace(fleet.into(), Confirmation::Shuffled)
            }
            PlacingMove::Complete => {
                let fleet = (self.draft.completed(dice)).ok_or(Refusal::NoRoomForTheRest)?;
                self.replace(fleet.into(), Confirmation::Completed)
            }
            PlacingMove::Clear if self.draft == Draft::new(setup) => Err(Refusal::AlreadyClear),
            PlacingMove::Clear => self.replace(Draft::new(setup), Confirmation::Cleared),
            PlacingMove::LastFleet => {
                let fleet = last.ok_or(Refusal::NoLastFleet)?;
                self.replace(fleet.into(), Confirmation::LastFleetPlaced)
            }
            PlacingMove::Undo => {
                let draft = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
                self.replace(draft, Confirmation::Undone)
            }
        }
    }

    fn select(&mut self, ship: ShipId, follows_taps: bool) {
        let docked = self.draft.get(ship).is_none();
        self.selection = Some(Selection {
            ship,
            follows_taps,
            upright: docked && self.landing(ship).orientation == Orientation::Vertical,
        });
    }

    fn replace(&mut self, draft: Draft, report: Confirmation) -> Result<Confirmation, Refusal> {
        (self.draft, self.selection) = (draft, None);
        Ok(report)
    }

    fn put_down(&mut self, landing: Landing) -> Result<Confirmation, Refusal> {
        let placement = self.check(landing)?;
        self.draft.place(landing.ship, placement)?;
        Ok(Confirmation::Placed(placement))
    }

    /// Turns the selected ship, and nudges it if it needs room, though never away from where it lay.
    fn turn(&mut self, ship: ShipId, grip: u8) -> Result<Confirmation, Refusal> {
        let (kind, turned) = (self.kind(ship), self.landing(ship).turned());
        if kind == Kind::Boat {
            return Err(Refusal::BoatCannotTurn);
        }
        let Some(current) = self.draft.get(ship) else {
            self.selection = Some(Selection {
                ship,
                follows_taps: true,
                upright: turned.orientation == Orientation::Vertical,
            });
            return Ok(Confirmation::TurnedInDock(kind, turned.orientation));
        };
        let pivot = current.cells().iter().nth(grip.into());
        let wanted = turned.over(pivot.unwrap_or(current.end()), grip);
        let to = Placement::all(kind, self.draft.setup().sea)
            .filter(|&at| at.orientation() == turned.orientation)
            .filter(|&at| !(at.cells() & current.cells().grown()).is_empty())
            .filter(|&at| self.draft.check(ship, at).is_ok())
            .min_by_key(|&at| wanted.squared_distance(at))
            .ok_or(Refusal::NoRoomToTurn(kind))?;
        self.draft.place(ship, to)?;
        let nudged = wanted.placement() != Some(to);
        Ok(Confirmation::Turned { to, nudged })
    }
}
