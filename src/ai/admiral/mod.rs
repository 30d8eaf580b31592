//! The Admiral's aim. A trained network plays Classic's fleet, and a tuned formula any other.

mod plan;
pub(in crate::ai) mod plane;
pub(in crate::ai) mod sampled;
pub mod trained;
pub mod weapons;

use super::Memory;
use crate::rules::{Cell, Dice, general::View};

/// The Admiral's call, unless the answers contradict one another.
pub fn aim(view: &View, count: usize, memory: &Memory, dice: &mut Dice) -> Option<Vec<Cell>> {
    let count = count.min(view.untried().len());
    match trained::suits(view.setup()) {
        true => trained::aim(view, count, memory, dice),
        false => sampled::aim(view, count, memory, dice),
    }
}
