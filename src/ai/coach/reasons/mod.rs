//! Finds a reason that is true of a poor shot and of the cell to call instead.

mod pattern;
mod room;
mod wounds;

use super::{Reason, Why, rim::rim};
use crate::{
    ai::general::Odds,
    rules::{
        Cell, CellSet,
        general::{Kind, View, positions::Positions},
    },
};

/// Below this share of the best chance, lack of room says more of a cell than any pattern does.
const CRAMPED: f64 = 0.6;
/// The steps from a cell to its neighbours across, and to those down.
const DIRECTIONS: [[(i8, i8); 2]; 2] = [[(0, -1), (0, 1)], [(-1, 0), (1, 0)]];

/// A position, as a player can read it off the grid.
pub struct Scene<'a> {
    view: &'a View,
    odds: &'a Odds,
    /// Where each kind of ship afloat may lie, the longest first.
    afloat: Vec<Positions>,
    /// The hits that may be on a ship afloat.
    wounds: CellSet,
    /// The cells that a ship through any of those may cover.
    in_reach: CellSet,
    /// The untried water that no wreck has cleared.
    open: CellSet,
    /// The cells on the edge of the sea.
    rim: CellSet,
    /// The untried cells that may hold a ship.
    pub live: CellSet,
}

impl<'a> Scene<'a> {
    pub fn new(view: &'a View, odds: &'a Odds) -> Self {
        let may_hold_ship = |cell: &Cell| odds.chance(*cell) > 0.0;
        let live: CellSet = view.untried().iter().filter(may_hold_ship).collect();
        let unwrecked = view.hits() - view.wreck_cells();
        let mut scene = Self {
            view,
            odds,
            afloat: Vec::new(),
            wounds: CellSet::EMPTY,
            in_reach: CellSet::EMPTY,
            open: view.untried() - view.known_water(),
            rim: rim(view.setup().sea),
            live,
        };
        for kind in Kind::ALL.into_iter().filter(|&kind| view.left(kind) > 0) {
            let positions = view.allowed(kind).meeting(live);
            let positions = positions.avoiding(!(live | unwrecked));
            scene.wounds |= positions.reach() & unwrecked;
            scene.in_reach |= positions.meeting(unwrecked).reach();
            scene.afloat.push(positions);
        }
        scene
    }

    /// The chance that a shot at this cell hits.
    pub fn chance(&self, cell: Cell) -> f64 {
        f64::from(self.live.contains(cell)) * self.odds.chance(cell)
    }

    /// Why `cell` is worse than `best`, where the rest of its call is `others`. There is no reason
    /// if none of the lessons is true of the two.
    pub fn reason(&self, cell: Cell, best: Cell, others: CellSet) -> Option<Reason> {
        if self.view.cleared().contains(cell) {
            return Reason::new(Why::Cleared, self.view.cleared() & self.view.untried());
        }
        let wounded =
            || (self.neglected_wound(cell, best, others)).or_else(|| self.unheeded(cell, best));
        self.wrong_way(cell, best).or_else(|| {
            if !self.live.contains(cell) {
                return self.no_room(cell, wounded);
            }
            let cramped = || self.cramped(cell, best);
            let off_pattern = || self.off_pattern(cell, best, others);
            wounded().or_else(|| match self.chance(cell) < CRAMPED * self.chance(best) {
                true => cramped().or_else(off_pattern),
                false => off_pattern().or_else(cramped),
            })
        })
    }

    /// The contact that `best` goes after, if `cell` goes after none.
    fn unheeded(&self, cell: Cell, best: Cell) -> Option<Reason> {
        let around = |at: Cell| self.view.contacts().find(|cells| cells.contains(at));
        let is_astray = around(cell).is_none() && self.chance(cell) < self.chance(best);
        Reason::new(Why::Contact, around(best).filter(|_| is_astray)?)
    }
}
