//! Counts the fleets of Classic's make-up: two ships are listed, and [`Trio`] counts the other three.

use std::ops::ControlFlow;

use super::{Counts, trio::Trio};
use crate::{
    ai::clues::classic::{ByShip, ClassicClues, LENGTHS, Rest},
    rules::{Cell, Ship, general::positions::Position},
};

pub fn count(clues: ClassicClues) -> Counts {
    let mut tally = Tally {
        clues,
        trio: Trio::new(clues.apart),
        fleets: [[0; Position::COUNT]; Ship::COUNT],
    };
    let mut total = 0;
    let _ = clues.covers(&mut |cover| {
        let fleets = tally.count(&clues.rest(cover));
        total += fleets;
        for ship in 0..Ship::COUNT {
            if let Some(position) = cover.placed[ship] {
                tally.fleets[ship][position.index()] += fleets;
            }
        }
        ControlFlow::Continue(())
    });

    let mut through = [0; Cell::COUNT];
    for (ship, fleets) in tally.fleets.iter().enumerate() {
        for position in clues.positions[ship] {
            for cell in position.cells(LENGTHS[ship]).iter() {
                through[cell.index()] += u128::from(fleets[position.index()]);
            }
        }
    }
    Counts {
        total: total.into(),
        through,
    }
}

struct Tally {
    clues: ClassicClues,
    trio: Trio,
    /// How many fleets so far have each ship in each position.
    fleets: ByShip<u64>,
}

impl Tally {
    /// Counts the layouts of these ships, and credits each position with those that use it.
    fn count(&mut self, rest: &Rest) -> u64 {
        let mut total = 0;
        match *rest.ships() {
            [] => total = 1,
            [(_, positions), ..] if positions.is_empty() => {}
            [(ship, positions)] => {
                for position in positions {
                    self.fleets[ship][position.index()] += 1;
                    total += 1;
                }
            }
            [one, other] => {
                for ((ship, own), (_, others)) in [(one, other), (other, one)] {
                    total = 0;
                    for position in own {
                        let closed = self.clues.closed_by(position.cells(own.length));
                        let layouts = u64::from(others.avoiding(closed).size());
                        self.fleets[ship][position.index()] += layouts;
                        total += layouts;
                    }
                }
            }
            [a, b, c] => total = self.trio.count([a, b, c], &mut self.fleets),
            [(ship, positions), ..] => {
                for position in positions {
                    let layouts = self.count(&self.clues.rest_after(rest, position));
                    self.fleets[ship][position.index()] += layouts;
                    total += layouts;
                }
            }
        }
        total
    }
}
