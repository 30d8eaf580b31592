//! Ships pooled by length, the longest first.

pub const CLASSES: usize = 4;
pub const FIVES: usize = class(5);
pub const FOURS: usize = class(4);
pub const THREES: usize = class(3);
pub const TWOS: usize = class(2);

/// How much finding a ship of each class shortens a game, which ends with the last one found.
pub const WORTH: [f32; CLASSES] = [0.08, 0.12, 0.3, 1.0];

pub const fn class(length: usize) -> usize {
    5 - length
}
