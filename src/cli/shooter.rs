//! The shooters that the arena measures, and one shooter's game against one fleet.

use std::time::{Duration, Instant};

use clap::ValueEnum;

use super::baseline;
use crate::{
    ai::{self, Level, Memory},
    rules::{
        Cell, Rule,
        general::{Answer, Fleet, Shot, View},
    },
};

/// A way of choosing shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shooter {
    /// The easiest level
    Cadet,
    /// The middle level
    Captain,
    /// The strongest level
    Admiral,
    /// The baseline: plain probability density
    Density,
}

/// A game played to the last sinking, with nobody firing back.
pub struct Playout {
    /// The final view.
    pub view: View,
    /// Each call, and the time taken to choose it.
    pub calls: Vec<(Vec<Cell>, Duration)>,
}

impl Shooter {
    fn aim(self, view: &View, count: usize, memory: &Memory, seed: u64) -> Vec<Cell> {
        let level = match self {
            Self::Cadet => Level::Cadet,
            Self::Captain => Level::Captain,
            Self::Admiral => Level::Admiral,
            Self::Density => return baseline::density(view, count, seed),
        };
        ai::general::aim(level, view, count, memory, seed)
    }

    /// Sinks this fleet. In Salvo, every turn has a shot for each ship of a whole fleet.
    pub fn play(self, fleet: &Fleet, memory: &Memory, seed: u64) -> Playout {
        let setup = fleet.setup();
        let count = if setup.rules.has(Rule::Salvo) {
            setup.makeup.len()
        } else {
            1
        };
        let mut view = View::new(setup);
        let mut calls = Vec::new();
        while view.afloat().next().is_some() {
            let started = Instant::now();
            let call = self.aim(&view, count, memory, seed);
            let thought = started.elapsed();
            answer(&mut view, fleet, &call);
            calls.push((call, thought));
        }
        Playout { view, calls }
    }
}

impl Playout {
    /// How many turns it took. Under `again`, a hit does not end a turn.
    pub fn turns(&self) -> usize {
        if self.view.setup().rules.has(Rule::Again) {
            self.calls.len() - self.view.hits().len() + 1
        } else {
            self.calls.len()
        }
    }
}

/// Answers a call for `fleet`, up to the last sinking.
pub(super) fn answer(view: &mut View, fleet: &Fleet, call: &[Cell]) {
    for &cell in call {
        if view.afloat().next().is_some() {
            let answer = Answer::of(fleet, view.tried(), cell);
            view.note(Shot { cell, answer });
        }
    }
}
