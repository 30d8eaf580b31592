//! Puts a name to what the Admiral has learned of a player's placing.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{
        Memory,
        learning::habits::{self, Baseline, Habits},
    },
    rules::general::Setup,
};

/// The trust at which a habit is named. The Admiral acts on far less, where a slip costs it little.
const CONVINCED: f64 = 0.95;

/// A habit in placing ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    /// Ships hug the edges.
    Edges,
    /// Ships keep away from the edges.
    Middle,
    /// Ships go back to where they have lain before.
    SamePlaces,
    /// Ships never touch, though the rules let them.
    KeptApart,
}

/// The most telling habit that the Admiral is sure of, in the fleets shown on setups like this one.
pub fn noticed_habit(memory: &Memory, setup: Setup) -> Option<Habit> {
    let habits = Habits::read(memory, setup, || Baseline::sampled(setup))?;
    let trusts = [
        (Habit::SamePlaces, habits.trust_in(habits::Leaning::reuses)),
        (Habit::Edges, habits.trust_in(habits::Leaning::likes_edges)),
        (
            Habit::Middle,
            habits.trust_in(habits::Leaning::likes_middle),
        ),
        (Habit::KeptApart, habits.spacer),
    ];
    let noticed = trusts.into_iter().find(|&(_, trust)| trust > CONVINCED);
    noticed.map(|(habit, _)| habit)
}
