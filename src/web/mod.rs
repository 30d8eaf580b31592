//! The page in a browser. Each module uses only those above it.
#![doc(hidden)]

mod browser;

mod ui;

mod runtime;

pub use runtime::start;
