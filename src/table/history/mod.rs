//! Finished games: the list, its statistics, links and backups.

pub mod backup;
mod entry;
pub mod link;
mod statistics;

use std::collections::BinaryHeap;

pub use entry::{Entry, Stored};
pub use statistics::{Filter, Statistics, hit_rate, percent};

use super::{
    Opponent,
    store::{self, LoadError},
};
use crate::rules::{CellSet, Outcome, Rules, Side};

/// A finished game, as the list and the statistics need it.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub stored: Stored,
    pub opponent: Opponent,
    pub rules: Rules,
    pub ended: u64,
    pub assisted: bool,
    pub outcome: Outcome,
    /// For each side.
    pub shots: [usize; 2],
    /// The first player's hits, and the cells of their own fleet.
    pub hits: usize,
    pub fleet: CellSet,
}

impl Row {
    fn read(stored: Stored) -> Result<Self, LoadError> {
        let entry: Entry = store::read(&stored.text)?;
        let game = entry.replay()?;
        Ok(Self {
            stored,
            opponent: entry.opponent,
            rules: game.rules(),
            ended: entry.ended,
            assisted: entry.assisted,
            outcome: game.outcome().ok_or(LoadError::Unfinished)?,
            shots: Side::ALL.map(|side| game.view(side).shots().len()),
            hits: game.view(Side::One).hits().len(),
            fleet: game.fleet(Side::One).cells(),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// Newest first.
    pub rows: Vec<Row>,
    /// How many stored games this release cannot open. They stay where they are.
    pub unreadable: usize,
}

impl History {
    pub fn read(stored: Vec<Stored>) -> Self {
        let total = stored.len();
        let mut rows: Vec<Option<Row>> =
            stored.into_iter().map(|one| Row::read(one).ok()).collect();
        // A heap orders them in a fraction of the code that the standard sort adds to the page.
        let dates = rows
            .iter()
            .enumerate()
            .filter_map(|(index, row)| Some((row.as_ref()?.ended, index)));
        let mut dates: BinaryHeap<_> = dates.collect();
        let rows: Vec<Row> = std::iter::from_fn(|| rows[dates.pop()?.1].take()).collect();
        Self {
            unreadable: total - rows.len(),
            rows,
        }
    }
}
