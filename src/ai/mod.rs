//! The computer opponent. It is given a player's [`View`], never a game, so it cannot look.
//!
//! ```
//! use battleship::ai::{self, Level, Memory, Odds};
//! use battleship::rules::{Rules, View};
//!
//! let mut view = View::new(Rules::CLASSIC);
//! view.tell("A1 hit destroyer".parse()?)?;
//! view.tell("A2 miss".parse()?)?;
//! let call = ai::aim(Level::Admiral, &view, 1, &Memory::default(), 7);
//! assert_eq!(call, ["B1".parse()?]);
//! assert_eq!(Odds::of(&view).chance(call[0]), 1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Whatever decides a move uses only `+ - * /` and square roots, in a fixed order, so one seed
//! plays the same natively and in wasm.

pub(crate) mod admiral;
mod casual;
mod clues;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod general;
mod hiding;
mod learning;
mod level;
mod odds;
#[doc(hidden)]
pub mod quirk;

pub use learning::memory::Memory;
pub use level::Level;
pub use odds::classic::Odds;

use crate::rules::{Cell, Fleet, Rules, View, general::Setup};

/// The computer's own fleet for the game with this seed.
pub fn place(level: Level, rules: Rules, memory: &Memory, seed: u64) -> Fleet {
    let fleet = general::place(level, Setup::classic(rules), memory, seed);
    Fleet::of(fleet.expect("the Classic fleet fits under all rules"))
}

/// The computer's next call: `count` different untried cells, or all that are left if fewer.
///
/// `seed` stays the same throughout a game. Even a view that no fleet fits gets a legal call.
pub fn aim(level: Level, view: &View, count: usize, memory: &Memory, seed: u64) -> Vec<Cell> {
    general::aim(level, view.general(), count, memory, seed)
}

/// As [`aim`], in a few microseconds whatever the view. Only the Admiral plays worse for it.
pub fn aim_quickly(level: Level, view: &View, count: usize, seed: u64) -> Vec<Cell> {
    general::aim_quickly(level, view.general(), count, seed)
}
