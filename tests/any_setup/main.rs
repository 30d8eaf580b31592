//! The rules and the engine on the presets, and on random seas and fleets.

mod counting;
mod drawing;
mod fitting;
mod games;
mod learning;
mod playing;
mod support;
mod weapons;
