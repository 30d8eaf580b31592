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

mod admiral;
pub(crate) mod belief;
mod casual;
pub(crate) mod features;
pub(crate) mod habits;
mod hiding;
mod memory;
pub(crate) mod network;
mod odds;
mod plan;
mod plane;
mod positions;
mod puzzle;
#[doc(hidden)]
pub mod review;
mod trio;

use serde::{Deserialize, Serialize};

pub use memory::Memory;
pub use odds::Odds;
#[doc(hidden)]
pub use puzzle::any_fleet_fits;

use crate::rules::{Cell, Dice, Fleet, Rules, View};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Fires anywhere, then around its hits.
    Cadet,
    /// Hunts on a checkerboard, then follows its hits.
    Captain,
    /// Weighs every position of every ship, and learns its opponent's habits.
    Admiral,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Cadet, Self::Captain, Self::Admiral];

    /// Its name in saves and on the command line.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
        }
    }
}

/// The computer's own fleet for the game with this seed.
pub fn place(level: Level, rules: Rules, memory: &Memory, seed: u64) -> Fleet {
    let mut dice = Dice::stream(seed, PLACING_STREAM);
    match level {
        Level::Cadet | Level::Captain => Fleet::random(rules, &mut dice),
        Level::Admiral => hiding::hide(rules, memory, &mut dice),
    }
}

/// The computer's next call: `count` different untried cells, or all that are left if fewer.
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

/// Streams above those of the moves, and apart from the low ones that a caller is likely to use.
const PLACING_STREAM: u64 = AIMING_STREAMS + 1 + Cell::COUNT as u64;
const AIMING_STREAMS: u64 = 1 << 32;

fn aiming_dice(view: &View, seed: u64) -> Dice {
    Dice::stream(seed, AIMING_STREAMS + view.shots().len() as u64)
}

/// A number from 0 up to 1.
pub(crate) fn fraction(dice: &mut Dice) -> f32 {
    (dice.roll() >> 40) as f32 / (1 << 24) as f32
}

/// Which colour of a checkerboard the cell has: 0 or 1.
const fn colour(cell: Cell) -> usize {
    (cell.row() + cell.column()) as usize % 2
}
