//! The kinds of opponent whose fleets the arena shoots at.

use clap::ValueEnum;

use crate::{
    ai::{self, Level, Memory},
    rules::{
        Cell, CellSet, Dice, Rule,
        general::{Fleet, Sea, Setup},
    },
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
    /// There is none if the sea has no room for a fleet of that sort.
    pub fn place(
        self,
        setup: Setup,
        last: Option<Fleet>,
        seen: &Memory,
        dice: &mut Dice,
    ) -> Option<Fleet> {
        match self {
            Self::Even => Fleet::random(setup, dice),
            // Classic's seeded figures rest on this way of drawing, which is too slow for a crowd.
            Self::Edge if setup.is_classic() => loop {
                let fleet = Fleet::random(setup, dice)?;
                let edge = edge(setup.sea);
                if fleet.placements().all(|(_, at)| at.cells().meets(edge)) {
                    break Some(fleet);
                }
            },
            Self::Edge => Fleet::random_on(edge(setup.sea), setup, dice),
            Self::Apart => {
                let rules = setup.rules.with(Rule::Apart).ok()?;
                Fleet::random(Setup { rules, ..setup }, dice)?
                    .under(setup)
                    .ok()
            }
            Self::Repeat => last.or_else(|| Fleet::random(setup, dice)),
            Self::Admiral => ai::general::place(Level::Admiral, setup, seen, dice.roll()),
        }
    }
}

/// The sea's outermost rows and columns.
fn edge(sea: Sea) -> CellSet {
    let is_outermost = |cell: &Cell| {
        [0, sea.rows() - 1].contains(&cell.row()) || [0, sea.columns() - 1].contains(&cell.column())
    };
    sea.cells().iter().filter(is_outermost).collect()
}
