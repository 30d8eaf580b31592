//! The shooters that the arena measures, and one shooter's game against one fleet.

use std::time::{Duration, Instant};

use clap::ValueEnum;

use super::baseline;
use crate::{
    ai::{self, Level, Memory},
    rules::{
        Rule,
        general::{Call, Danger, Due, Fleet, View},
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
    pub calls: Vec<(Call, Duration)>,
}

impl Shooter {
    fn call(self, due: Due<'_>, memory: &Memory, seed: u64) -> Call {
        let level = match self {
            Self::Cadet => Level::Cadet,
            Self::Captain => Level::Captain,
            Self::Admiral => Level::Admiral,
            Self::Density => {
                let shots = || baseline::density(due.view, due.shots, seed).into();
                return baseline::launch(due.view, due.arsenal, seed)
                    .map_or_else(shots, Call::Launch);
            }
        };
        ai::general::call(level, due, Danger::default(), memory, seed)
    }

    /// Sinks this fleet, with side one's weapons. In Salvo, every turn has a shot for each ship of a
    /// whole fleet.
    pub fn play(self, fleet: &Fleet, memory: &Memory, seed: u64) -> Playout {
        let setup = fleet.setup();
        let mut view = View::new(setup);
        let mut calls = Vec::new();
        while view.afloat().next().is_some() {
            let started = Instant::now();
            let call = self.call(Due::unopposed(&view), memory, seed);
            let thought = started.elapsed();
            view.answer_from(&call, fleet);
            calls.push((call, thought));
        }
        Playout { view, calls }
    }
}

impl Playout {
    /// How many turns it took. Under `again`, a hit does not end a turn.
    pub fn turns(&self) -> usize {
        if self.view.setup().rules.has(Rule::Again) {
            1 + self
                .view
                .strokes()
                .filter(|stroke| !stroke.is_hit())
                .count()
        } else {
            self.calls.len()
        }
    }
}
