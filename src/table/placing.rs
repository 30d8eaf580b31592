//! Laying out a fleet.

use super::Remark;
use crate::rules::{Cell, Dice, Draft, Fleet, Orientation, Placement, Rules, Ship, Side};

/// Where a held ship would come down, which may be off the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub ship: Ship,
    pub orientation: Orientation,
    pub row: i8,
    pub column: i8,
}

impl Landing {
    /// The ship with its cell number `grip`, counted from the top or left end, over `cell`.
    pub fn over(cell: Cell, ship: Ship, orientation: Orientation, grip: u8) -> Self {
        let (rows, columns) = orientation.steps(grip.min(ship.length() - 1) as i8);
        Self {
            ship,
            orientation,
            row: cell.row() as i8 - rows,
            column: cell.column() as i8 - columns,
        }
    }

    pub fn placement(self) -> Option<Placement> {
        let start = Cell::default().offset(self.row, self.column)?;
        Placement::new(self.ship, start, self.orientation)
    }

    /// Pushed back until all of the ship is on the grid.
    #[must_use]
    pub fn clamped(self) -> Self {
        let (rows, columns) = self.orientation.steps(self.ship.length() as i8 - 1);
        let last = Cell::SIDE as i8 - 1;
        Self {
            row: self.row.clamp(0, last - rows),
            column: self.column.clamp(0, last - columns),
            ..self
        }
    }

    /// Moved by so many rows and columns, as far as the grid allows.
    #[must_use]
    pub fn shifted(self, (rows, columns): (i8, i8)) -> Self {
        let (row, column) = (self.row + rows, self.column + columns);
        Self {
            row,
            column,
            ..self
        }
        .clamped()
    }

    fn squared_distance(self, to: Placement) -> i32 {
        let rows = i32::from(self.row) - i32::from(to.start().row());
        let columns = i32::from(self.column) - i32::from(to.start().column());
        rows * rows + columns * columns
    }
}

impl From<Placement> for Landing {
    fn from(at: Placement) -> Self {
        Self::over(at.start(), at.ship(), at.orientation(), 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacingMove {
    /// Turns a placed ship about its cell number `grip`, or selects one in the dock.
    Tap {
        ship: Ship,
        grip: u8,
    },
    Deselect(Ship),
    /// Turns a ship wherever it is, or the selected one if none is named.
    Turn {
        ship: Option<Ship>,
        grip: u8,
    },
    /// Puts the selected ship over a cell.
    PutAt(Cell),
    Drop(Landing),
    Cancel(Ship),
    Shuffle,
    Clear,
    LastFleet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub rules: Rules,
    pub draft: Draft,
    /// Between friends, the first player's finished fleet.
    pub first: Option<Fleet>,
    pub selected: Option<Ship>,
    /// The way each ship will lie when it leaves the dock.
    facing: [Orientation; Ship::COUNT],
}

impl Placing {
    pub fn new(rules: Rules, draft: Draft, first: Option<Fleet>) -> Self {
        Self {
            rules,
            draft,
            first,
            selected: None,
            facing: Default::default(),
        }
    }

    /// Whose fleet is being placed.
    pub const fn side(&self) -> Side {
        if self.first.is_some() {
            Side::Two
        } else {
            Side::One
        }
    }

    pub fn orientation(&self, ship: Ship) -> Orientation {
        self.draft
            .get(ship)
            .map_or(self.facing[ship.index()], Placement::orientation)
    }

    pub fn next_in_dock(&self) -> Option<Ship> {
        Ship::ALL
            .into_iter()
            .find(|&ship| self.draft.get(ship).is_none())
    }

    /// Where the ship would lie, or why it may not.
    pub fn check(&self, landing: Landing) -> Result<Placement, Remark> {
        let placement = landing.placement().ok_or(Remark::OffGrid(landing.ship))?;
        self.draft
            .check(placement, self.rules)
            .map_err(Remark::BadFleet)?;
        Ok(placement)
    }

    /// Where a tap on `cell` would put a ship: starting there, or else slid back along its length.
    pub fn landing_at(&self, ship: Ship, cell: Cell) -> Landing {
        let gripped = |grip| Landing::over(cell, ship, self.orientation(ship), grip);
        (0..ship.length())
            .map(gripped)
            .find(|&landing| self.check(landing).is_ok())
            .unwrap_or(gripped(0).clamped())
    }

    /// The first place in reading order where a ship from the dock may lie.
    pub fn first_free(&self, ship: Ship) -> Landing {
        let from = |cell| Landing::over(cell, ship, self.orientation(ship), 0);
        let free = Cell::all()
            .map(from)
            .find(|&landing| self.check(landing).is_ok());
        free.unwrap_or(from(Cell::default()))
    }

    pub fn apply(&mut self, step: PlacingMove, last: Option<Fleet>, dice: &mut Dice) -> Remark {
        match step {
            PlacingMove::Tap { ship, grip } if self.draft.get(ship).is_some() => {
                self.turn(ship, grip)
            }
            PlacingMove::Tap { ship, .. } => {
                self.selected = Some(ship);
                Remark::Selected(ship)
            }
            PlacingMove::Turn { ship, grip } => match ship.or(self.selected) {
                Some(ship) => self.turn(ship, grip),
                None => Remark::NothingSelected,
            },
            PlacingMove::PutAt(cell) => match self.selected {
                Some(ship) => self.put_down(self.landing_at(ship, cell)),
                None => Remark::NothingSelected,
            },
            PlacingMove::Drop(landing) => self.put_down(landing),
            PlacingMove::Deselect(ship) => {
                self.selected = None;
                Remark::Deselected(ship)
            }
            PlacingMove::Cancel(ship) => {
                self.selected = None;
                Remark::MoveCancelled(ship)
            }
            PlacingMove::Shuffle => {
                self.replace(Fleet::random(self.rules, dice).into(), Remark::Shuffled)
            }
            PlacingMove::Clear if self.draft == Draft::default() => {
                self.replace(Draft::default(), Remark::AlreadyClear)
            }
            PlacingMove::Clear => self.replace(Draft::default(), Remark::Cleared),
            PlacingMove::LastFleet => match last.map(|fleet| (fleet, fleet.obeys(self.rules))) {
                Some((fleet, Ok(()))) => self.replace(fleet.into(), Remark::LastFleetPlaced),
                Some((_, Err(error))) => Remark::LastFleetBreaksRules(error),
                None => Remark::NoLastFleet,
            },
        }
    }

    fn replace(&mut self, draft: Draft, remark: Remark) -> Remark {
        *self = Self::new(self.rules, draft, self.first);
        remark
    }

    fn put_down(&mut self, landing: Landing) -> Remark {
        self.selected = Some(landing.ship);
        let Some(placement) = landing.placement() else {
            return Remark::OffGrid(landing.ship);
        };
        self.draft
            .place(placement, self.rules)
            .map_or_else(Remark::BadFleet, |()| Remark::Placed(placement))
    }

    fn turn(&mut self, ship: Ship, grip: u8) -> Remark {
        self.selected = Some(ship);
        let turned = self.orientation(ship).turned();
        let Some(current) = self.draft.get(ship) else {
            self.facing[ship.index()] = turned;
            return Remark::TurnedInDock(ship, turned);
        };
        let pivot = current.cells().iter().nth(grip.into());
        let wanted = Landing::over(pivot.unwrap_or(current.end()), ship, turned, grip);
        let nearest = Placement::all(ship)
            .filter(|&at| at.orientation() == turned && self.draft.check(at, self.rules).is_ok())
            .min_by_key(|&at| wanted.squared_distance(at));
        match nearest {
            Some(to) if self.draft.place(to, self.rules).is_ok() => Remark::Turned {
                to,
                nudged: wanted.placement() != Some(to),
            },
            _ => Remark::NoRoomToTurn(ship),
        }
    }
}
