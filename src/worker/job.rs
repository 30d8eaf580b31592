//! Thinking that is done away from the page. A move's job holds a view and never a game, and the worker
//! keeps nothing from one job to the next, so the computer has no fleet to look at when it aims.

use serde::{Deserialize, Serialize};

use super::puzzles::{PuzzleOrder, give_hint};
use crate::{
    ai::{
        Level, Memory,
        coach::{self, Case, Drill, Habit, Judgement, Lesson, wire},
        general::{Odds, aim, call, call_quickly},
        quirk::Quirk,
    },
    puzzle::{Flaw, Graded, Hint, Marks, Puzzle},
    rules::{
        Cell, CellSet,
        general::{Arsenal, Call, Danger, Due, Fleet, Hunt, Setup, Turn, View},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// The computer's next call.
    Move {
        view: View,
        level: Level,
        count: usize,
        arsenal: Arsenal,
        danger: Danger,
        quirk: Option<Quirk>,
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
    Judge(Case),
    Par(Setup),
    /// A fleet as text, and the memory to look for habits in.
    Placing(Setup, String, Memory),
    Drill(Lesson, u64),
    Puzzle(PuzzleOrder),
    Hint(Box<Puzzle>, Marks),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Call(Call),
    Odds(Box<Odds>),
    Advice(Box<Odds>, Vec<Cell>),
    Judged(Box<Judgement>),
    Par(#[serde(with = "wire::number")] f64),
    /// How many shots the fleet lasts on average.
    Placing(#[serde(with = "wire::number")] f64, Option<Habit>),
    Drill(Box<Drill>),
    Puzzle(Result<Box<Graded>, Flaw>),
    Hint(Result<Hint, Flaw>),
}

const fn due(view: &View, shots: usize, arsenal: Arsenal) -> Due<'_> {
    Due {
        view,
        shots,
        arsenal,
    }
}

impl Job {
    pub fn judge(hunt: &Hunt, turn: Turn<'_>) -> Self {
        Self::Judge(Case::of(hunt, turn))
    }

    pub const fn is_move(&self) -> bool {
        matches!(self, Self::Move { .. })
    }

    fn shot_by_habit(&self) -> Option<Reply> {
        let Self::Move {
            view,
            count: 1,
            quirk,
            ..
        } = self
        else {
            return None;
        };
        Some(Reply::Call(quirk.as_ref()?.shot(view)?.into()))
    }

    /// Only the worker calls this, so the engine is not in the page's download.
    pub fn run(&self) -> Reply {
        match self {
            _ if let Some(reply) = self.shot_by_habit() => reply,
            Self::Move {
                view,
                level,
                count,
                arsenal,
                danger,
                memory,
                seed,
                ..
            } => Reply::Call(call(
                *level,
                due(view, *count, *arsenal),
                *danger,
                memory,
                *seed,
            )),
            Self::Odds(view) => Reply::Odds(Box::new(Odds::of(view))),
            Self::Advice { view, count, seed } => Reply::Advice(
                Box::new(Odds::of(view)),
                aim(Level::Admiral, view, *count, &Memory::default(), *seed),
            ),
            Self::Judge(case) => Reply::Judged(Box::new(case.judge())),
            Self::Par(setup) => Reply::Par(coach::par(*setup)),
            Self::Placing(setup, fleet, memory) => Reply::Placing(
                Fleet::parse(*setup, fleet).map_or(0.0, |fleet| coach::lifetime(&fleet)),
                coach::noticed_habit(memory, *setup),
            ),
            Self::Drill(lesson, seed) => Reply::Drill(Box::new(coach::drill(*lesson, *seed))),
            Self::Puzzle(order) => Reply::Puzzle(order.fill()),
            Self::Hint(puzzle, marks) => Reply::Hint(give_hint(puzzle, *marks)),
        }
    }

    /// A move that is cheap enough for the page's own thread. No other job has a stand-in.
    pub fn run_quickly(&self) -> Option<Reply> {
        match self {
            _ if let Some(reply) = self.shot_by_habit() => Some(reply),
            Self::Move {
                view,
                level,
                count,
                arsenal,
                danger,
                seed,
                ..
            } => Some(Reply::Call(call_quickly(
                *level,
                due(view, *count, *arsenal),
                *danger,
                *seed,
            ))),
            _ => None,
        }
    }

    /// Whether the reply is one that this job could have given.
    pub fn accepts(&self, reply: &Reply) -> bool {
        match (self, reply) {
            (
                Self::Move {
                    view,
                    count,
                    arsenal,
                    ..
                },
                Reply::Call(call),
            ) => due(view, *count, *arsenal).check(call).is_ok(),
            (Self::Advice { view, count, .. }, Reply::Advice(_, cells)) => {
                let fresh = cells.iter().copied().collect::<CellSet>() & view.untried();
                cells.len() == *count && fresh.len() == *count
            }
            (Self::Judge(case), Reply::Judged(judged)) => {
                judged.grades.len() == case.call.launch().map_or(case.call.cells().len(), |_| 1)
            }
            (Self::Odds(_), Reply::Odds(_))
            | (Self::Puzzle(_), Reply::Puzzle(_))
            | (Self::Hint(..), Reply::Hint(_))
            | (Self::Par(_), Reply::Par(_))
            | (Self::Placing(..), Reply::Placing(..))
            | (Self::Drill(..), Reply::Drill(_)) => true,
            _ => false,
        }
    }
}
