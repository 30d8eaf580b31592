//! Thinking that is done away from the page, and the supervision of the worker that does it.
#![doc(hidden)]

mod assessment;
mod job;
pub mod supervisor;

pub use assessment::Assessment;
pub use job::{Job, Reply};
