//! What the answers so far demand of a fleet, and the ways in which ships can explain the hits.

use std::ops::ControlFlow;

use super::positions::{LENGTHS, Positions, Slot};
use crate::rules::{Answer, CellSet, Rule, Ship, View};

/// A view, as bitboards.
#[derive(Clone, Copy)]
pub struct Puzzle {
    /// Where each ship may lie, leaving the others aside.
    pub positions: [Positions; Ship::COUNT],
    pub hits: CellSet,
    /// Whether ships keep a cell of water between them.
    pub apart: bool,
    /// The ships that an answer has named, and that so lie on a hit.
    named: [bool; Ship::COUNT],
}

/// Some ships, placed so as to cover every hit. The others have not been hit.
#[derive(Clone, Copy)]
pub struct Cover {
    pub placed: [Option<Slot>; Ship::COUNT],
    /// The cells that the other ships must keep off.
    pub closed: CellSet,
}

impl Puzzle {
    pub fn new(view: &View) -> Self {
        let mut positions = LENGTHS.map(Positions::all);
        let mut hits = CellSet::EMPTY;
        let mut named = CellSet::EMPTY;
        for shot in view.shots().iter().filter(|shot| shot.answer.is_hit()) {
            hits.insert(shot.cell);
            if let Some(ship) = shot.answer.ship() {
                named.insert(shot.cell);
                let own = &mut positions[ship.index()];
                *own = own.meeting(shot.cell.into());
                if shot.answer == Answer::Sunk(ship) {
                    *own = own.avoiding(!hits);
                }
            }
        }
        for ship in Ship::ALL {
            let own = &mut positions[ship.index()];
            *own = own.avoiding((view.tried() - hits) | (named - view.hits_on(ship)));
            if !view.is_sunk(ship) {
                *own = own.meeting(!hits);
            }
        }
        Self {
            positions,
            hits,
            apart: view.rules().has(Rule::Apart),
            named: Ship::ALL.map(|ship| !view.hits_on(ship).is_empty()),
        }
    }

    /// The cells that a ship on `cells` closes to the others.
    #[inline(always)]
    pub const fn berth(&self, cells: CellSet) -> CellSet {
        if self.apart { cells.grown() } else { cells }
    }

    /// Visits each cover once, until `visit` breaks.
    pub fn covers(&self, visit: &mut dyn FnMut(&Cover) -> ControlFlow<()>) -> ControlFlow<()> {
        let nothing = Cover {
            placed: [None; Ship::COUNT],
            closed: CellSet::EMPTY,
        };
        self.extend(&nothing, visit)
    }

    fn extend(
        &self,
        cover: &Cover,
        visit: &mut dyn FnMut(&Cover) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let unexplained = self.hits - cover.closed;
        let named = (0..Ship::COUNT).find(|&ship| self.named[ship] && cover.placed[ship].is_none());
        // Named ships have the fewest positions, so they go first. After them, branching on which
        // ship covers the first hit left reaches each cover by one path only.
        let (ships, target) = match named {
            Some(ship) => (ship..ship + 1, unexplained),
            None if unexplained.is_empty() => return visit(cover),
            None => {
                let first = unexplained.bits() & unexplained.bits().wrapping_neg();
                (0..Ship::COUNT, CellSet::from_bits(first))
            }
        };
        for ship in ships.filter(|&ship| cover.placed[ship].is_none()) {
            for slot in self.positions[ship].meeting(target).avoiding(cover.closed) {
                let cells = slot.cells(LENGTHS[ship]);
                let berth = self.berth(cells);
                if !(berth - cells).meets(unexplained) {
                    let mut next = *cover;
                    next.placed[ship] = Some(slot);
                    next.closed |= berth;
                    self.extend(&next, visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The ships that a cover leaves out, and where each may lie, the most confined first.
    pub fn rest(&self, cover: &Cover) -> Rest {
        let mut rest = Rest::NONE;
        for ship in 0..Ship::COUNT {
            if cover.placed[ship].is_none() {
                rest.insert(ship, self.positions[ship].avoiding(cover.closed));
            }
        }
        rest
    }

    /// The rest after the first of them has been put in `slot`.
    pub fn rest_after(&self, rest: &Rest, slot: Slot) -> Rest {
        let closed = self.berth(slot.cells(rest.ships[0].1.length));
        let mut others = Rest::NONE;
        for &(ship, positions) in &rest.ships()[1..] {
            others.insert(ship, positions.avoiding(closed));
        }
        others
    }

    fn has_room_for(&self, rest: &Rest) -> bool {
        rest.ships().first().is_none_or(|(_, positions)| {
            positions
                .into_iter()
                .any(|slot| self.has_room_for(&self.rest_after(rest, slot)))
        })
    }
}

/// Ships still to be placed, by index, with their positions.
pub struct Rest {
    ships: [(usize, Positions); Ship::COUNT],
    count: usize,
}

impl Rest {
    const NONE: Self = Self {
        ships: [(0, Positions::all(1)); Ship::COUNT],
        count: 0,
    };

    #[inline(always)]
    pub fn ships(&self) -> &[(usize, Positions)] {
        &self.ships[..self.count]
    }

    #[inline(always)]
    fn insert(&mut self, ship: usize, positions: Positions) {
        let mut at = self.count;
        while at > 0 && self.ships[at - 1].1.size() > positions.size() {
            self.ships[at] = self.ships[at - 1];
            at -= 1;
        }
        self.ships[at] = (ship, positions);
        self.count += 1;
    }
}

/// Whether some legal fleet would have given every answer in the view.
pub fn any_fleet_fits(view: &View) -> bool {
    let puzzle = Puzzle::new(view);
    let search = puzzle.covers(&mut |cover| {
        if puzzle.has_room_for(&puzzle.rest(cover)) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    search.is_break()
}
