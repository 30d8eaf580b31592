//! Battleship: the rules, a computer opponent, and the page that plays them.
//!
//! [`rules`] and the front of [`ai`] are the library's stable face. The hidden modules serve the
//! project's own binaries and tests, and may change in any release.

// Each layer uses only those above it. `docs/architecture.md` has the picture.

pub mod rules;

pub mod ai;

pub mod puzzle;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod cli;

pub mod worker;

#[cfg(any(feature = "courier", feature = "page"))]
pub mod relay;

#[cfg(feature = "page")]
pub mod app;

#[cfg(all(feature = "page", target_arch = "wasm32"))]
pub mod web;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryExample;
