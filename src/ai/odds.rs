use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{
    positions::{BySlot, LENGTHS, Slot},
    puzzle::{Puzzle, Rest},
    trio::Trio,
};
use crate::rules::{Cell, Ship, View};

/// How many legal fleets fit a view, and how many of them cover each cell. The counts are exact.
///
/// ```
/// use battleship::{ai::Odds, rules::{Rules, View}};
///
/// assert_eq!(Odds::of(&View::new(Rules::CLASSIC)).total(), 30_093_975_536);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    total: u64,
    through: Vec<u64>,
}

impl Odds {
    /// Counts the fleets that fit this view. The cruiser and the submarine are distinct ships.
    pub fn of(view: &View) -> Self {
        let puzzle = Puzzle::new(view);
        let mut tally = Tally {
            puzzle,
            trio: Trio::new(puzzle.apart),
            fleets: [[0; Slot::COUNT]; Ship::COUNT],
        };
        let mut total = 0;
        let _ = puzzle.covers(&mut |cover| {
            let fleets = tally.count(&puzzle.rest(cover));
            total += fleets;
            for ship in 0..Ship::COUNT {
                if let Some(slot) = cover.placed[ship] {
                    tally.fleets[ship][slot.index()] += fleets;
                }
            }
            ControlFlow::Continue(())
        });

        let mut through = vec![0; Cell::COUNT];
        for (ship, fleets) in tally.fleets.iter().enumerate() {
            for slot in puzzle.positions[ship] {
                for cell in slot.cells(LENGTHS[ship]).iter() {
                    through[cell.index()] += fleets[slot.index()];
                }
            }
        }
        Self { total, through }
    }

    /// How many fleets fit.
    pub const fn total(&self) -> u64 {
        self.total
    }

    /// How many of them cover this cell.
    pub fn through(&self, cell: Cell) -> u64 {
        self.through.get(cell.index()).copied().unwrap_or(0)
    }

    /// The share of them that cover this cell, or 0 if no fleet fits.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.through(cell) as f64 / self.total.max(1) as f64
    }
}

struct Tally {
    puzzle: Puzzle,
    trio: Trio,
    /// How many fleets so far have each ship in each position.
    fleets: BySlot<u64>,
}

impl Tally {
    /// Counts the layouts of these ships, and credits each position with those that use it.
    fn count(&mut self, rest: &Rest) -> u64 {
        let mut total = 0;
        match *rest.ships() {
            [] => total = 1,
            [(_, positions), ..] if positions.is_empty() => {}
            [(ship, positions)] => {
                for slot in positions {
                    self.fleets[ship][slot.index()] += 1;
                    total += 1;
                }
            }
            [one, other] => {
                for ((ship, own), (_, others)) in [(one, other), (other, one)] {
                    total = 0;
                    for slot in own {
                        let closed = self.puzzle.berth(slot.cells(own.length));
                        let layouts = u64::from(others.avoiding(closed).size());
                        self.fleets[ship][slot.index()] += layouts;
                        total += layouts;
                    }
                }
            }
            [a, b, c] => total = self.trio.count([a, b, c], &mut self.fleets),
            [(ship, positions), ..] => {
                for slot in positions {
                    let layouts = self.count(&self.puzzle.rest_after(rest, slot));
                    self.fleets[ship][slot.index()] += layouts;
                    total += layouts;
                }
            }
        }
        total
    }
}
