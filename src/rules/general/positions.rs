//! Sets of one ship's positions, as bitboards of their top or left ends.

use super::Kind;
use crate::rules::{Cell, CellSet, Dice};

const SIDE: usize = Cell::SIDE as usize;
/// How far apart a ship's cells lie in the order A1, A2, … J10, across and down.
pub const STEPS: [usize; 2] = [1, SIDE];

/// Where a ship of any length lies: 128 if it points down, plus the index of its top or left end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position(u8);

impl Position {
    /// One more than the highest index.
    pub const COUNT: usize = 256;

    #[inline(always)]
    pub const fn new(way: usize, start: usize) -> Self {
        Self((way << 7 | start) as u8)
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
    /// Every position on an empty 10×10 grid. A boat only lies across.
    pub const fn all(length: usize) -> Self {
        let starts = SIDE + 1 - length;
        Self {
            across: CellSet::FIRST_COLUMN * ((1 << starts) - 1),
            down: ((length > 1) as u128) * ((1 << (starts * SIDE)) - 1),
            length,
        }
    }

    /// Every position of such a ship that is wholly on these cells.
    pub fn within(cells: CellSet, kind: Kind) -> Self {
        Self::all(kind.length().into()).avoiding(!cells)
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

    #[inline(always)]
    pub const fn with(self, other: Self) -> Self {
        Self {
            across: self.across | other.across,
            down: self.down | other.down,
            ..self
        }
    }

    /// Those whose cells pass this test.
    pub fn filter(mut self, keep: impl Fn(CellSet) -> bool) -> Self {
        for position in self {
            if !keep(position.cells(self.length)) {
                self.remove(position);
            }
        }
        self
    }

    #[inline(always)]
    pub const fn remove(&mut self, position: Position) {
        match position.way() {
            0 => self.across &= !(1 << position.start()),
            _ => self.down &= !(1 << position.start()),
        }
    }

    #[inline(always)]
    pub const fn contains(self, position: Position) -> bool {
        [self.across, self.down][position.way()] >> position.start() & 1 == 1
    }

    /// Those across, and those down.
    #[inline(always)]
    pub const fn ways(self) -> [Self; 2] {
        [Self { down: 0, ..self }, Self { across: 0, ..self }]
    }

    /// The bitboards of those across, and of those down.
    #[inline(always)]
    pub const fn starts(self) -> [u128; 2] {
        [self.across, self.down]
    }

    /// The cells that any of them covers.
    pub fn reach(self) -> CellSet {
        let along = |step| self.across << step | self.down << (step * SIDE);
        CellSet::from_bits((0..self.length).fold(0, |cells, step| cells | along(step)))
    }

    #[inline(always)]
    pub const fn size(self) -> u32 {
        self.across.count_ones() + self.down.count_ones()
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.across | self.down == 0
    }

    /// One of them, each as likely as any other.
    #[inline]
    pub fn pick(self, dice: &mut Dice) -> Option<Position> {
        let mut rank = dice.below(self.size() as usize) as u32;
        for (way, starts) in [self.across, self.down].into_iter().enumerate() {
            for first in [0, 32, 64, 96] {
                let mut word = (starts >> first) as u32;
                if rank < word.count_ones() {
                    for _ in 0..rank {
                        word &= word - 1;
                    }
                    return Some(Position::new(way, first + word.trailing_zeros() as usize));
                }
                rank -= word.count_ones();
            }
        }
        None
    }
}

/// Takes the positions out one by one, those across first.
#[derive(Clone)]
pub struct IntoIter(Positions);

impl IntoIterator for Positions {
    type Item = Position;
    type IntoIter = IntoIter;

    #[inline(always)]
    fn into_iter(self) -> IntoIter {
        IntoIter(self)
    }
}

impl Iterator for IntoIter {
    type Item = Position;

    #[inline(always)]
    fn next(&mut self) -> Option<Position> {
        let Positions { across, down, .. } = self.0;
        if across != 0 {
            self.0.across &= across - 1;
            Some(Position::new(0, across.trailing_zeros() as usize))
        } else if down != 0 {
            self.0.down &= down - 1;
            Some(Position::new(1, down.trailing_zeros() as usize))
        } else {
            None
        }
    }
}
