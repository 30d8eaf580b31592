use std::fmt;

use crate::rules::general::{Kind, ShipId};

/// A ship of the Classic fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ship {
    /// Five cells.
    Carrier,
    /// Four cells.
    Battleship,
    /// Three cells.
    Cruiser,
    /// Three cells.
    Submarine,
    /// Two cells.
    Destroyer,
}

impl Ship {
    /// How many ships a fleet has.
    pub const COUNT: usize = 5;
    /// The fleet, in the order that it is spelled.
    pub const ALL: [Self; Self::COUNT] = [
        Self::Carrier,
        Self::Battleship,
        Self::Cruiser,
        Self::Submarine,
        Self::Destroyer,
    ];

    /// Its place in [`Ship::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// How many cells it covers.
    pub const fn length(self) -> u8 {
        self.kind().length()
    }

    /// Its name in the engine protocol.
    pub const fn word(self) -> &'static str {
        self.kind().word()
    }

    /// The ship with this name, in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.get(Kind::from_word(word)?.index()).copied()
    }

    /// Classic has one ship of each kind but the last, so kinds, ships and ids are in one order.
    pub(crate) const fn kind(self) -> Kind {
        Kind::ALL[self.index()]
    }

    pub(super) const fn id(self) -> ShipId {
        ShipId(self as u8)
    }

    /// The ship of a kind that came out of a Classic setup, and so is no boat.
    pub(super) const fn of(kind: Kind) -> Self {
        Self::ALL[kind.index()]
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}
