//! Counts the fleets of any make-up by sweeping across the grid.
//!
//! Going through the cells in order, each free cell is either left as water or starts a ship. All
//! that the cells ahead need to know of those behind is the *frontier*, which of them are closed,
//! and the *usage*, how many ships of each kind are placed. So layouts that agree on both are
//! counted together. [`graph`] finds the frontiers, and [`paths`] counts the ways through them.

mod graph;
mod hashing;
mod number;
mod paths;
mod usage;

use std::num::Wrapping;

use self::{graph::Graph, usage::Usages};
use super::Counts;
use crate::{
    ai::clues::Clues,
    rules::general::packing::{Budget, OutOfBudget},
};

/// A little under 2⁶⁴, which leaves room for rounding.
const FITS_64_BITS: f64 = 1e19;

/// Counts the fleets that fit the clues. The budget runs out before the costly part has begun.
pub fn count(clues: &Clues, budget: &mut Budget) -> Result<Counts, OutOfBudget> {
    let usages = Usages::new(clues);
    let graph = Graph::build(clues, &usages, budget)?;
    // Wrapping on the way does no harm, as long as the results fit.
    let is_small =
        usages.most_fleets() < FITS_64_BITS || paths::roughly(&graph, &usages) < FITS_64_BITS;
    let mut counts = match is_small {
        true => paths::count::<Wrapping<u64>>(&graph, &usages, |count| count.0.into()),
        false => paths::count::<Wrapping<u128>>(&graph, &usages, |count| count.0),
    };
    for cell in clues.placed.iter() {
        counts.through[cell.index()] = counts.total;
    }
    for count in counts.through.iter_mut().chain([&mut counts.total]) {
        *count *= usages.namings;
    }
    Ok(counts)
}
