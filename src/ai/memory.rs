use serde::{Deserialize, Serialize};

use crate::rules::{Cell, CellSet, Fleet, Rules};

/// How many games are kept.
const SPAN: usize = 30;

/// What the Admiral has seen of one opponent.
///
/// It holds the last 30 games as they were played. Habits are derived from them afresh, so the
/// stored form outlives any change to the models. Anything that deserialises is safe to play with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    games: Vec<Seen>,
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seen {
    pub rules: Rules,
    /// The opponent's fleet.
    pub revealed: Option<Fleet>,
    /// The Admiral's fleet.
    pub own: Option<Fleet>,
    /// The opponent's shots, in order.
    pub incoming: Vec<Cell>,
}

impl Memory {
    /// Adds a game that has ended: the opponent's fleet if it was shown, the Admiral's own if it had
    /// one, and the opponent's shots in order. A game that showed nothing is not kept.
    pub fn learn(
        &mut self,
        rules: Rules,
        revealed: Option<Fleet>,
        own: Option<Fleet>,
        incoming: &[Cell],
    ) {
        if revealed.is_none() && incoming.is_empty() {
            return;
        }
        self.games.push(Seen {
            rules,
            revealed,
            own,
            incoming: first_calls(incoming).collect(),
        });
        self.games.drain(..self.games.len().saturating_sub(SPAN));
    }

    /// How many games it holds.
    pub fn games(&self) -> usize {
        self.recent().len()
    }

    /// The games, oldest first. A stored memory may have been edited to hold too many.
    pub(super) fn recent(&self) -> &[Seen] {
        &self.games[self.games.len().saturating_sub(SPAN)..]
    }
}

/// The cells in order, without repeats.
pub(super) fn first_calls(cells: &[Cell]) -> impl Iterator<Item = Cell> {
    let mut called = CellSet::EMPTY;
    cells.iter().copied().filter(move |&cell| {
        let first = !called.contains(cell);
        called.insert(cell);
        first
    })
}
