//! Follows a greedy hunt for the ships not yet hit, to see how long it may last.

use crate::{
    ai::admiral::plane::{Plane, Spread, TINY},
    rules::CellSet,
};

/// How much the hunt cares to find a ship of each length from 1 to 5. It ends with the last found.
const URGENCY: [f32; 5] = [1.0, 1.0, 0.4, 0.2, 0.15];
/// It is followed until the chance that it goes on is below this.
const OVER: f32 = 0.004;

/// A hunt in which each ship lies where it likes, whatever the others do.
pub struct GreedyHunt {
    /// For each cell, the chance that the hunt lasts long enough to call it.
    pub calls: Plane,
    /// How unsure its length is: the variance of whether it goes on, summed over its shots.
    pub suspense: f32,
}

impl GreedyHunt {
    /// `hidden` holds the ships of each length.
    pub fn new(hidden: &[Spread]) -> Self {
        let mut hunt = Self {
            calls: Plane::ZERO,
            suspense: 0.0,
        };
        let mut unfound = hidden.to_vec();
        let mut open = CellSet::ALL;
        loop {
            let (mut gains, mut all_found) = (Plane::ZERO, 1.0);
            let spared = Plane::of(open);
            for (spread, at_first) in unfound.iter_mut().zip(hidden) {
                let mut ships = at_first.sum();
                if ships > TINY {
                    *spread = spread.scaled(&spared);
                    gains.add(&spread.through(), URGENCY[spread.length - 1]);
                    let share = spread.sum() / ships;
                    // The count has a fraction where a hit may be on one ship or another.
                    while ships > 0.0 {
                        all_found *= 1.0 - ships.min(1.0) * share;
                        ships -= 1.0;
                    }
                }
            }
            let (goes_on, most) = (1.0 - all_found, gains.max());
            let next = open.iter().find(|cell| gains[cell.index()] >= most);
            let Some(cell) = next.filter(|_| goes_on > OVER) else {
                return hunt;
            };
            hunt.calls[cell.index()] = goes_on;
            hunt.suspense += goes_on * all_found;
            open -= cell.into();
        }
    }
}
