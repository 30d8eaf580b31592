//! Battleship: the rules, a computer opponent, and the page that plays them.
//!
//! [`rules`] and the front of `ai` are the library's stable face. The hidden modules serve the
//! project's own binaries and tests, and may change in any release.

pub mod ai;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
pub mod rules;
