//! The kinds of opponent whose fleets the arena shoots at.

use clap::ValueEnum;

use crate::{
    ai::{self, Level, Memory},
    rules::{Cell, Dice, Fleet, Placement, Rule, Rules},
};

/// How an opponent places a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Placer {
    /// Every legal fleet alike
    Even,
    /// Every ship touches an edge
    Edge,
    /// Ships never touch
    Apart,
    /// One fleet throughout a match
    Repeat,
    /// The Admiral, which learns from the shots fired at it during a match
    Admiral,
}

impl Placer {
    /// The next fleet of a match, given the last one and what the placer has seen of the shooter.
    pub fn place(self, rules: Rules, last: Option<Fleet>, seen: &Memory, dice: &mut Dice) -> Fleet {
        match self {
            Self::Even => Fleet::random(rules, dice),
            Self::Edge => loop {
                let fleet = Fleet::random(rules, dice);
                if fleet.placements().into_iter().all(touches_edge) {
                    break fleet;
                }
            },
            Self::Apart => Fleet::random(rules.with(Rule::Apart).unwrap_or(rules), dice),
            Self::Repeat => last.unwrap_or_else(|| Fleet::random(rules, dice)),
            Self::Admiral => ai::place(Level::Admiral, rules, seen, dice.roll()),
        }
    }
}

fn touches_edge(at: Placement) -> bool {
    let (start, end) = (at.start(), at.end());
    start.row().min(start.column()) == 0 || end.row().max(end.column()) == Cell::SIDE - 1
}
