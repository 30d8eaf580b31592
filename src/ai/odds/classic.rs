use serde::{Deserialize, Serialize};

use super::{Counts, five_ships};
use crate::{
    ai::clues::classic::ClassicClues,
    rules::{Cell, View},
};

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
        // Even the open sea has only 30 billion fleets.
        let Counts { total, through } = five_ships::count(ClassicClues::new(view.general()));
        Self {
            total: total as u64,
            through: through.map(|fleets| fleets as u64).into(),
        }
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
