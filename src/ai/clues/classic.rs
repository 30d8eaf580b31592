//! The clues for Classic's five ships, which are few enough to list every way of covering the hits.

use std::ops::ControlFlow;

use crate::rules::{
    CellSet, Rule, Ship,
    general::{
        View,
        positions::{Position, Positions},
    },
};

/// A value for each position of each ship.
pub type ByShip<T> = [[T; Position::COUNT]; Ship::COUNT];

/// Each ship's length, by its index.
pub const LENGTHS: [usize; Ship::COUNT] = {
    let mut lengths = [0; Ship::COUNT];
    let mut ship = 0;
    while ship < Ship::COUNT {
        lengths[ship] = Ship::ALL[ship].length() as usize;
        ship += 1;
    }
    lengths
};

/// A view of Classic's fleet on any sea, as bitboards.
#[derive(Clone, Copy)]
pub struct ClassicClues {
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
    pub placed: [Option<Position>; Ship::COUNT],
    /// The cells that the other ships must keep off.
    pub closed: CellSet,
}

impl ClassicClues {
    pub fn new(view: &View) -> Self {
        Self {
            positions: Ship::ALL.map(|ship| view.allowed(ship.kind())),
            hits: view.hits(),
            apart: view.setup().rules.has(Rule::Apart),
            named: Ship::ALL.map(|ship| !view.hits_on(ship.kind()).is_empty()),
        }
    }

    /// The clues that remain if no ship lies on these cells.
    pub fn avoiding(mut self, cells: CellSet) -> Self {
        self.positions = self.positions.map(|ship| ship.avoiding(cells));
        self
    }

    /// The cells that a ship on `cells` closes to the others.
    #[inline(always)]
    pub const fn closed_by(&self, cells: CellSet) -> CellSet {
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
            for position in self.positions[ship].meeting(target).avoiding(cover.closed) {
                let cells = position.cells(LENGTHS[ship]);
                let closed = self.closed_by(cells);
                if !(closed - cells).meets(unexplained) {
                    let mut next = *cover;
                    next.placed[ship] = Some(position);
                    next.closed |= closed;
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

    /// The rest after the first of them has been put in `position`.
    pub fn rest_after(&self, rest: &Rest, position: Position) -> Rest {
        let closed = self.closed_by(position.cells(rest.ships[0].1.length));
        let mut others = Rest::NONE;
        for &(ship, positions) in &rest.ships()[1..] {
            others.insert(ship, positions.avoiding(closed));
        }
        others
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
