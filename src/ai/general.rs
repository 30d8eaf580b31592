//! The computer opponent for any setup.
//!
//! [`place`], [`call_quickly`] and [`fit`] are quick and small enough for a page's own thread.
//! [`call`] and [`Odds::of`] bring in the counters and the network, and belong in a worker.
//!
//! ```
//! use battleship::ai::{Level, Memory, general::{self, Odds}};
//! use battleship::rules::general::{Preset, View};
//!
//! let mut view = View::new(Preset::Pond.setup(0));
//! view.tell("A1 hit cruiser".parse()?)?;
//! view.tell("A2 miss".parse()?)?;
//! general::fit(&view)?;
//! let call = general::aim(Level::Admiral, &view, 1, &Memory::default(), 7);
//! assert_eq!(Odds::of(&view).chance(call[0]), 1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::{Level, Memory, admiral, casual, hiding};
pub use super::{
    clues::fit::{Misfit, fit, fit_thoroughly},
    odds::general::Odds,
};
use crate::rules::{
    Cell, Dice,
    general::{Call, Danger, Due, Fleet, Setup, View},
};

/// Streams above those of the moves, and apart from the low ones that a caller is likely to use.
const PLACING_STREAM: u64 = AIMING_STREAMS + 1 + Cell::COUNT as u64;
const AIMING_STREAMS: u64 = 1 << 32;
const ARMING_STREAMS: u64 = 2 * AIMING_STREAMS;

/// The computer's own fleet for the game with this seed. There always is one if the setup passes
/// [`Setup::check`].
pub fn place(level: Level, setup: Setup, memory: &Memory, seed: u64) -> Option<Fleet> {
    let mut dice = Dice::stream(seed, PLACING_STREAM);
    match level {
        Level::Cadet | Level::Captain => Fleet::random(setup, &mut dice),
        Level::Admiral => hiding::hide(setup, memory, &mut dice),
    }
}

/// The computer's next call: `count` different cells of untried water, or all that are left.
///
/// `seed` stays the same throughout a game. Even a view that no fleet fits gets a legal call.
pub fn aim(level: Level, view: &View, count: usize, memory: &Memory, seed: u64) -> Vec<Cell> {
    match level {
        Level::Admiral => admiral::aim(view, count, memory, &mut aiming_dice(view, seed)),
        Level::Cadet | Level::Captain => None,
    }
    .unwrap_or_else(|| aim_quickly(level, view, count, seed))
}

/// As [`aim`], in a few microseconds whatever the view. Only the Admiral plays worse for it.
pub fn aim_quickly(level: Level, view: &View, count: usize, seed: u64) -> Vec<Cell> {
    casual::aim(level, view, count, &mut aiming_dice(view, seed))
}

/// The computer's next call. It is a weapon if one is due, and otherwise that of [`aim`].
pub fn call(level: Level, due: Due<'_>, danger: Danger, memory: &Memory, seed: u64) -> Call {
    let launch = arming_dice(due, seed).and_then(|mut dice| match level {
        Level::Admiral => admiral::weapons::launch(due, danger, memory, &mut dice),
        Level::Cadet | Level::Captain => casual::launch(level, due, danger, &mut dice),
    });
    launch.map_or_else(
        || aim(level, due.view, due.shots, memory, seed).into(),
        Call::Launch,
    )
}

/// As [`call`], in well under a millisecond whatever the view. Only the Admiral plays worse for it.
pub fn call_quickly(level: Level, due: Due<'_>, danger: Danger, seed: u64) -> Call {
    let launch =
        arming_dice(due, seed).and_then(|mut dice| casual::launch(level, due, danger, &mut dice));
    launch.map_or_else(
        || aim_quickly(level, due.view, due.shots, seed).into(),
        Call::Launch,
    )
}

/// The dice for choosing a weapon, if there is one to choose.
fn arming_dice(due: Due<'_>, seed: u64) -> Option<Dice> {
    // Not strokes, since the protocol tells a weapon's shots as plain ones.
    let pings = due.view.uses().iter().filter(|used| used.ping.is_some());
    let stream = ARMING_STREAMS + (due.view.shots().len() + pings.count()) as u64;
    (!due.arsenal.is_empty()).then(|| Dice::stream(seed, stream))
}

fn aiming_dice(view: &View, seed: u64) -> Dice {
    Dice::stream(seed, AIMING_STREAMS + view.shots().len() as u64)
}
