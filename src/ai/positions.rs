//! Sets of one ship's positions, as bitboards of their top or left ends.

use crate::rules::{Cell, CellSet, Placement, Ship};

const SIDE: usize = Cell::SIDE as usize;
/// How far apart a ship's cells lie in the order A1, A2, … J10, across and down.
pub const STEPS: [usize; 2] = [1, SIDE];

/// Each ship's length, by its index.
pub const LENGTHS: [usize; Ship::COUNT] = {
    let mut lengths = [0; Ship::COUNT];
    let mut ship = 0;
    while ship < Ship::COUNT {
        lengths[ship] = Ship::ALL[ship].length() as usize;
        ship += 1;
    }
    lengths
};

/// Where a ship lies: 128 if it points down, plus the index of its top or left end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

/// A value for each position of each ship.
pub type BySlot<T> = [[T; Slot::COUNT]; Ship::COUNT];

impl Slot {
    pub const COUNT: usize = 256;

    pub fn of(placement: Placement) -> Self {
        Self((placement.orientation() as u8) << 7 | placement.start().index() as u8)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 for across and 1 for down.
    #[inline(always)]
    pub const fn way(self) -> usize {
        self.index() >> 7
    }

    #[inline(always)]
    pub const fn start(self) -> usize {
        self.index() & 127
    }

    #[inline(always)]
    pub const fn cells(self, length: usize) -> CellSet {
        let shape = match self.way() {
            0 => (1 << length) - 1,
            _ => CellSet::FIRST_COLUMN as u64 & ((1 << (length * SIDE)) - 1),
        };
        CellSet::from_bits((shape as u128) << self.start())
    }
}

/// Some positions of a ship of one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Positions {
    across: u128,
    down: u128,
    pub length: usize,
}

impl Positions {
    /// Every position on an empty grid.
    pub const fn all(length: usize) -> Self {
        let starts = SIDE + 1 - length;
        Self {
            across: CellSet::FIRST_COLUMN * ((1 << starts) - 1),
            down: (1 << (starts * SIDE)) - 1,
            length,
        }
    }

    /// Those that cover any of these cells.
    #[inline(always)]
    pub fn meeting(self, cells: CellSet) -> Self {
        let (mut across, mut down) = (cells.bits(), cells.bits());
        for _ in 1..self.length {
            across |= across >> 1;
            down |= down >> SIDE;
        }
        Self {
            across: self.across & across,
            down: self.down & down,
            ..self
        }
    }

    /// Those that cover none of these cells.
    #[inline(always)]
    pub fn avoiding(self, cells: CellSet) -> Self {
        self.without(self.meeting(cells))
    }

    #[inline(always)]
    pub const fn without(self, other: Self) -> Self {
        Self {
            across: self.across & !other.across,
            down: self.down & !other.down,
            ..self
        }
    }

    /// Those across, and those down.
    #[inline(always)]
    pub const fn ways(self) -> [Self; 2] {
        [Self { down: 0, ..self }, Self { across: 0, ..self }]
    }

    #[inline(always)]
    pub const fn size(self) -> u32 {
        self.across.count_ones() + self.down.count_ones()
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.across | self.down == 0
    }
}

/// Takes the positions out one by one.
pub struct Slots(Positions);

impl IntoIterator for Positions {
    type Item = Slot;
    type IntoIter = Slots;

    #[inline(always)]
    fn into_iter(self) -> Slots {
        Slots(self)
    }
}

impl Iterator for Slots {
    type Item = Slot;

    #[inline(always)]
    fn next(&mut self) -> Option<Slot> {
        let Positions { across, down, .. } = self.0;
        if across != 0 {
            self.0.across &= across - 1;
            Some(Slot(across.trailing_zeros() as u8))
        } else if down != 0 {
            self.0.down &= down - 1;
            Some(Slot(128 | down.trailing_zeros() as u8))
        } else {
            None
        }
    }
}
