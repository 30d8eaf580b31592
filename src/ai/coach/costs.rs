//! What each cell would add to the length of the game.

use crate::{
    ai::general::Odds,
    rules::{Cell, CellSet},
};

pub fn cost(odds: &Odds, best: Cell, cell: Cell) -> f64 {
    (1.0 - odds.chance(cell) / odds.chance(best).max(1e-9)).clamp(0.0, 1.0)
}

pub fn best(odds: &Odds, open: CellSet) -> Option<Cell> {
    (open.iter()).max_by(|&a, &b| odds.chance(a).total_cmp(&odds.chance(b)))
}
