//! Thinking that is done away from the page, and the supervision of the worker that does it.
#![doc(hidden)]

mod job;
mod puzzles;
pub mod supervisor;

pub use job::{Job, Reply};
pub use puzzles::PuzzleOrder;
