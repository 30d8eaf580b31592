//! The chance that a cell holds a ship. `docs/engine.md` explains each method.

pub mod classic;
mod five_ships;
pub mod general;
pub mod sampler;
mod sweep;
mod trio;

use crate::rules::Cell;

/// How many fleets fit, and how many of them cover each cell.
struct Counts {
    total: u128,
    through: [u128; Cell::COUNT],
}

impl Counts {
    const NONE: Self = Self {
        total: 0,
        through: [0; Cell::COUNT],
    };

    /// Adds other counts so many times. A sum may dip below zero on the way, so it wraps.
    fn add(&mut self, other: &Self, times: i64) {
        let ours = self.through.iter_mut().chain([&mut self.total]);
        for (ours, theirs) in ours.zip(other.through.iter().chain([&other.total])) {
            *ours = ours.wrapping_add(theirs.wrapping_mul(times as u128));
        }
    }
}
