//! The logic of the screens that are no game.

pub mod adviser;
pub mod practice;
pub mod prospect;
pub mod puzzles;
pub mod review;
