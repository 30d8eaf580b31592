//! What the Admiral remembers of an opponent, and the habits that it reads from that.

pub mod habits;
pub mod memory;
pub mod zones;
