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
