//! Thinking that is done away from the page. A job holds a view and never a game, so the computer
//! has no fleet to look at.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{
        Level, Memory,
        general::{Odds, aim, aim_quickly},
    },
    rules::{Cell, CellSet, general::View},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// The computer's next call.
    Move {
        view: View,
        level: Level,
        count: usize,
        memory: Memory,
        seed: u64,
    },
    Odds(View),
    /// The odds, and the call of so many cells that the Admiral would make against a stranger.
    Advice {
        view: View,
        count: usize,
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Call(Vec<Cell>),
    Odds(Box<Odds>),
    Advice(Box<Odds>, Vec<Cell>),
}

impl Job {
    pub const fn is_move(&self) -> bool {
        matches!(self, Self::Move { .. })
    }

    /// Only the worker calls this, so the engine is not in the page's download.
    pub fn run(&self) -> Reply {
        match self {
            Self::Move {
                view,
                level,
                count,
                memory,
                seed,
            } => Reply::Call(aim(*level, view, *count, memory, *seed)),
            Self::Odds(view) => Reply::Odds(Box::new(Odds::of(view))),
            Self::Advice { view, count, seed } => Reply::Advice(
                Box::new(Odds::of(view)),
                aim(Level::Admiral, view, *count, &Memory::default(), *seed),
            ),
        }
    }

    /// A move that is cheap enough for the page's own thread. Odds have no such stand-in.
    pub fn run_quickly(&self) -> Option<Reply> {
        match self {
            Self::Move {
                view,
                level,
                count,
                seed,
                ..
            } => Some(Reply::Call(aim_quickly(*level, view, *count, *seed))),
            Self::Odds(_) | Self::Advice { .. } => None,
        }
    }

    /// Whether the reply is one that this job could have given.
    pub fn accepts(&self, reply: &Reply) -> bool {
        match (self, reply) {
            (Self::Move { view, count, .. }, Reply::Call(cells))
            | (Self::Advice { view, count, .. }, Reply::Advice(_, cells)) => {
                let fresh = cells.iter().copied().collect::<CellSet>() & view.untried();
                cells.len() == *count && fresh.len() == *count
            }
            (Self::Odds(_), Reply::Odds(_)) => true,
            _ => false,
        }
    }
}
