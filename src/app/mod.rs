//! Everything on the page that needs no browser. Each module uses only those above it.
#![doc(hidden)]

pub mod format;

pub mod calendar;
pub mod grid;
pub mod record;
pub mod solving;

pub mod settings;

pub mod missions;
pub mod progress;

pub mod table;

pub mod screens;

pub mod state;

pub mod sound;
pub mod text;
