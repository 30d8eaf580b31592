//! Draws fleets evenly, however crowded the sea.
//!
//! Dropping all ships at random and starting over on any clash is exactly even, and is tried first.
//! A crowded sea would take a million drops. There each ship is drawn from the positions that are
//! still open, one of many such layouts is kept by the weight that undoes the bias, and its ships
//! are then moved about. That is not exactly even, but every move brings it closer.

use super::{
    Draft, Fleet, Placement, Setup, SetupError, ShipId,
    packing::{Budget, Layout, OutOfBudget, pack},
    positions::{Position, Positions},
};
use crate::rules::{Cell, CellSet, Dice, Rules};

/// How many rolls plain dropping gets. Classic's fleet needs more less than once in 10²⁰ draws.
const ROLLS: usize = 6_000;
/// How many layouts the weighted draw chooses among, and how many attempts it makes at them.
const CANDIDATES: usize = 48;
const ATTEMPTS: usize = 4_000;
/// A setup is too crowded if the attempts give fewer layouts than this.
const FEWEST_CANDIDATES: usize = 4;
/// How many times each ship is then moved.
const STIRS: usize = 100;
/// The steps allowed for finding a layout that chance did not, or for showing that there is none.
const SEARCH: usize = 150_000;

/// Whether [`complete`] can draw a whole fleet for this setup.
pub fn check(setup: Setup) -> Result<(), SetupError> {
    let missing = Missing::new(&Draft::new(setup), CellSet::ALL);
    match missing.trial() {
        Some(_) => Ok(()),
        None if missing.search() == Ok(None) => Err(SetupError::NoFleetFits),
        None => Err(SetupError::TooCrowded),
    }
}

/// The draft with its missing ships drawn evenly, unless no room is found for them. Each must
/// cover some cell of `near`.
pub fn complete(draft: &Draft, near: CellSet, dice: &mut Dice) -> Option<Fleet> {
    let missing = Missing::new(draft, near);
    let layout = missing.dropped(dice).or_else(|| {
        let found = (missing.weighted(CANDIDATES, dice).map(|(layout, _)| layout))
            .or_else(|| missing.trial())
            .or_else(|| missing.search().ok()?)?;
        Some(missing.stirred(found, dice))
    })?;
    let mut draft = *draft;
    for (&ship, position) in missing.ships.iter().zip(layout) {
        let placement = Placement::at(draft.setup().makeup.kind(ship), position)?;
        draft.place(ship, placement).ok()?;
    }
    draft.fleet().ok()
}

/// The ships that a draft lacks, and where the placed ones leave room for each.
struct Missing {
    rules: Rules,
    ships: Vec<ShipId>,
    positions: Vec<Positions>,
}

impl Missing {
    fn new(draft: &Draft, near: CellSet) -> Self {
        let Setup {
            rules, sea, makeup, ..
        } = draft.setup();
        let room = sea.water() - rules.closed_by(draft.cells());
        let (ships, positions) = makeup
            .ships()
            .filter(|&(ship, _)| draft.get(ship).is_none())
            .map(|(ship, kind)| (ship, Positions::within(room, kind).meeting(near)))
            .unzip();
        Self {
            rules,
            ships,
            positions,
        }
    }

    /// Drops every ship at random, and starts over on any clash. Seeded Classic fleets depend on
    /// just how this uses the dice.
    fn dropped(&self, dice: &mut Dice) -> Option<Layout> {
        let mut layout = Layout::default();
        let (mut placed, mut closed) = (0, CellSet::EMPTY);
        for _ in 0..ROLLS {
            let Some(ship) = self.positions.get(placed) else {
                return Some(layout);
            };
            let roll = dice.below(2 * Cell::COUNT);
            let position = Position::new(roll % 2, roll / 2);
            if !ship.contains(position) {
                continue;
            }
            let cells = position.cells(ship.length);
            layout[placed] = position;
            (placed, closed) = if cells.meets(closed) {
                (0, CellSet::EMPTY)
            } else {
                (placed + 1, closed | self.rules.closed_by(cells))
            };
        }
        None
    }

    /// One of up to `wanted` layouts, kept by its weight, and how many there were to choose from.
    fn weighted(&self, wanted: usize, dice: &mut Dice) -> Option<(Layout, usize)> {
        let (mut kept, mut found, mut total) = (None, 0, 0.0);
        for _ in 0..ATTEMPTS {
            let Some((layout, weight)) = self.one_by_one(dice) else {
                continue;
            };
            found += 1;
            total += weight;
            if f64::from(dice.fraction()) * total < weight {
                kept = Some(layout);
            }
            if found == wanted {
                break;
            }
        }
        Some((kept?, found))
    }

    /// Draws each ship from the positions still open. The weight is one over the chance of drawing
    /// just this layout.
    fn one_by_one(&self, dice: &mut Dice) -> Option<(Layout, f64)> {
        let mut layout = Layout::default();
        let (mut closed, mut weight) = (CellSet::EMPTY, 1.0);
        for (position, ship) in layout.iter_mut().zip(&self.positions) {
            let open = ship.avoiding(closed);
            *position = open.pick(dice)?;
            weight *= f64::from(open.size());
            closed |= self.rules.closed_by(position.cells(ship.length));
        }
        Some((layout, weight))
    }

    /// A layout, if fixed dice find enough of them. A setup that passes has this one to start from.
    fn trial(&self) -> Option<Layout> {
        let (layout, found) = self.weighted(FEWEST_CANDIDATES, &mut Dice::new(0))?;
        (found == FEWEST_CANDIDATES).then_some(layout)
    }

    fn search(&self) -> Result<Option<Layout>, OutOfBudget> {
        pack(&self.positions, self.rules, &mut Budget(SEARCH))
    }

    /// Lifts each ship in turn and puts it down anywhere it fits, which keeps an even draw even.
    fn stirred(&self, mut layout: Layout, dice: &mut Dice) -> Layout {
        let ships = || self.positions.iter();
        let mut taken = (ships().zip(layout)).fold(CellSet::EMPTY, |all, (ship, position)| {
            all | position.cells(ship.length)
        });
        for _ in 0..STIRS {
            for (ship, position) in ships().zip(&mut layout) {
                taken -= position.cells(ship.length);
                let open = ship.avoiding(self.rules.closed_by(taken));
                *position = open.pick(dice).unwrap_or(*position);
                taken |= position.cells(ship.length);
            }
        }
        layout
    }
}
