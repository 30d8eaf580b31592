use std::ops::RangeInclusive;

use super::geometry::{runs, way_of};
use crate::rules::{
    CellSet,
    general::{Kind, Placement},
    spelled::join,
};

/// How many ships there are of each length. Those of one length are interchangeable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ships([u8; Self::LONGEST]);

impl Ships {
    pub const LONGEST: usize = 5;
    pub const LENGTHS: RangeInclusive<usize> = 1..=Self::LONGEST;
    /// 3 2 2 1 1 1.
    pub const SIX: Self = Self([3, 2, 1, 0, 0]);
    /// 4 3 3 2 2 2 1 1 1 1.
    pub const TEN: Self = Self([4, 3, 2, 1, 0]);

    #[inline]
    pub fn count(self, length: usize) -> usize {
        (self.0.get(length.wrapping_sub(1))).map_or(0, |&count| count.into())
    }

    /// The lengths of which there is a ship, longest first.
    pub fn lengths(self) -> impl Iterator<Item = usize> + Clone {
        Self::LENGTHS.rev().filter(move |&it| self.count(it) > 0)
    }

    /// The length of each ship, longest first.
    pub fn each(self) -> impl DoubleEndedIterator<Item = usize> {
        (Self::LENGTHS.rev()).flat_map(move |it| std::iter::repeat_n(it, self.count(it)))
    }

    /// Zero if there is no ship.
    pub fn longest(self) -> usize {
        self.lengths().next().unwrap_or(0)
    }

    pub fn cells(self) -> usize {
        Self::LENGTHS.map(|it| it * self.count(it)).sum()
    }

    pub(super) fn add(&mut self, length: usize) {
        self.0[length - 1] += 1;
    }

    /// Says whether there was such a ship to take.
    pub(super) fn take(&mut self, length: usize) -> bool {
        let was_there = self.count(length) > 0;
        if was_there {
            self.0[length - 1] -= 1;
        }
        was_there
    }
}

/// The ship that stands for a length.
pub const fn kind_of_length(length: usize) -> Kind {
    match length {
        ..=1 => Kind::Boat,
        2 => Kind::Destroyer,
        3 => Kind::Cruiser,
        4 => Kind::Battleship,
        5.. => Kind::Carrier,
    }
}

/// The ship that covers just these cells, if any does.
pub fn placement(run: CellSet) -> Option<Placement> {
    let (start, way) = (run.iter().next()?, way_of(run).unwrap_or_default());
    Placement::new(kind_of_length(run.len()), start, way).filter(|it| it.cells() == run)
}

/// A solution as the engine protocol spells a fleet.
pub fn spell_fleet(solution: CellSet) -> String {
    let mut ships: Vec<Placement> = runs(solution).filter_map(placement).collect();
    ships.sort_by_key(|it| (it.kind(), it.orientation() as u8));
    join(ships, " ")
}
