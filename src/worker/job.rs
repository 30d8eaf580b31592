//! Thinking that is done away from the page. A job holds a view and never a game, so the computer
//! has no fleet to look at.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{self, Level, Memory, Odds},
    rules::{Cell, CellSet, Rules, Shot, View},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    rules: Rules,
    shots: Vec<Shot>,
    /// None asks for the odds.
    aim: Option<Aim>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Aim {
    level: Level,
    count: usize,
    memory: Memory,
    seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Call(Vec<Cell>),
    Odds(Box<Odds>),
}

impl Job {
    pub fn odds(view: &View) -> Self {
        Self {
            rules: view.rules(),
            shots: view.shots().to_vec(),
            aim: None,
        }
    }

    pub fn aim(view: &View, level: Level, count: usize, memory: Memory, seed: u64) -> Self {
        Self {
            aim: Some(Aim {
                level,
                count,
                memory,
                seed,
            }),
            ..Self::odds(view)
        }
    }

    pub const fn is_move(&self) -> bool {
        self.aim.is_some()
    }

    pub fn view(&self) -> View {
        let mut view = View::new(self.rules);
        self.shots.iter().for_each(|&shot| view.note(shot));
        view
    }

    pub fn run(&self) -> Reply {
        let view = self.view();
        match &self.aim {
            Some(aim) => Reply::Call(ai::aim(aim.level, &view, aim.count, &aim.memory, aim.seed)),
            None => Reply::Odds(Box::new(Odds::of(&view))),
        }
    }

    /// As [`Job::run`], but with a move cheap enough for the page's own thread.
    pub fn run_quickly(&self) -> Option<Reply> {
        let aim = self.aim.as_ref()?;
        let cells = ai::aim_quickly(aim.level, &self.view(), aim.count, aim.seed);
        Some(Reply::Call(cells))
    }

    /// Whether the reply is one that this job could have given.
    pub fn accepts(&self, reply: &Reply) -> bool {
        match (&self.aim, reply) {
            (Some(aim), Reply::Call(cells)) => {
                let fresh = cells.iter().copied().collect::<CellSet>() - self.view().tried();
                cells.len() == aim.count && fresh.len() == aim.count
            }
            (None, Reply::Odds(_)) => true,
            _ => false,
        }
    }
}
