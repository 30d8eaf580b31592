//! Counts the layouts of three ships without listing them.
//!
//! A ship is a rectangle of cells. Under `apart` it is one cell longer and wider, so that touching
//! becomes overlapping. Rectangles that overlap share a rectangle, whose *parts* sum to exactly 1 if
//! cells and inner corners count +1 and the links between cells count −1. Three rectangles that
//! overlap in pairs share one too. So every term of an inclusion–exclusion over clashes is a signed
//! sum over parts, and the work grows with the number of positions instead of its cube.

use super::positions::{BySlot, LENGTHS, Positions, Slot};
use crate::rules::{Cell, Ship};

/// Parts lie on a lattice of half cells, with room for the extra row and column of `apart`.
const LATTICE: usize = 2 * Cell::SIDE as usize + 1;
/// A power of two, so that a mask can stand in for a bounds check.
const PARTS: usize = (LATTICE * LATTICE).next_power_of_two();

/// One count for each of the three ships is packed into a word, so that one addition serves all.
/// A count may go below zero midway, but is read only when it has not.
const LANE: usize = 20;

#[inline(always)]
const fn lane(packed: i64, index: usize) -> i64 {
    packed >> (LANE * index) & ((1 << LANE) - 1)
}

pub struct Trio {
    /// For each ship and way, how far each of its parts lies from its first.
    shapes: [[Vec<usize>; 2]; Ship::COUNT],
    /// The parts that some ship can have.
    parts: Vec<usize>,
    /// The slot, the first part and the clash counts of each position in hand.
    listed: [Vec<(Slot, usize, i64)>; 3],
}

impl Trio {
    pub fn new(apart: bool) -> Self {
        let margin = 2 * usize::from(apart);
        let rectangle = |rows: usize, columns: usize| -> Vec<usize> {
            (0..rows * columns)
                .map(|part| part / columns * LATTICE + part % columns)
                .collect()
        };
        let mut parts = rectangle(LATTICE - 2 + margin, LATTICE - 2 + margin);
        // Ships one cell wide have no inner corners.
        parts.retain(|part| apart || (part / LATTICE) & (part % LATTICE) & 1 == 0);
        Self {
            shapes: LENGTHS.map(|length| {
                let (short, long) = (1 + margin, 2 * length - 1 + margin);
                [rectangle(short, long), rectangle(long, short)]
            }),
            parts,
            listed: Default::default(),
        }
    }

    /// Counts the layouts in which no two ships clash, and credits each position with its own.
    pub fn count(&mut self, ships: [(usize, Positions); 3], fleets: &mut BySlot<u64>) -> u64 {
        // For each part, how many positions of each ship have it.
        let mut users = [0; PARTS];
        for (own, (ship, positions)) in ships.into_iter().enumerate() {
            self.listed[own].clear();
            for slot in positions {
                let side = usize::from(Cell::SIDE);
                let first = 2 * (slot.start() / side * LATTICE + slot.start() % side);
                self.listed[own].push((slot, first, 0));
                let shape = &self.shapes[ship][slot.way()];
                spread(&mut users, first, shape, 1 << (LANE * own));
            }
        }

        // Summed over a position's parts, this will count the clashing pairs of the other two ships
        // of which either clashes with it. Pairs where both do come in twice below, so go out once.
        let mut spoiled = [0; PARTS];
        for &part in &self.parts {
            let all = users[part % PARTS];
            let (a, b, c) = (lane(all, 0), lane(all, 1), lane(all, 2));
            spoiled[part % PARTS] = -(b * c + ((a * c) << LANE) + ((a * b) << (2 * LANE)));
        }

        // For each ship, how many pairs of positions of the other two clash.
        let mut clashing = [0; 3];
        for (own, (ship, _)) in ships.into_iter().enumerate() {
            let (next, last) = ((own + 1) % 3, (own + 2) % 3);
            for (slot, first, clashes) in &mut self.listed[own] {
                let shape = &self.shapes[ship][slot.way()];
                *clashes = signed_sum(&users, *first, shape);
                let (with_next, with_last) = (lane(*clashes, next), lane(*clashes, last));
                clashing[last] += with_next;
                let crossed = (with_last << (LANE * next)) + (with_next << (LANE * last));
                spread(&mut spoiled, *first, shape, crossed);
            }
        }

        let mut total = 0;
        for (own, (ship, _)) in ships.into_iter().enumerate() {
            let (next, last) = ((own + 1) % 3, (own + 2) % 3);
            let sizes = [next, last].map(|other| self.listed[other].len() as i64);
            total = 0;
            for &(slot, first, clashes) in &self.listed[own] {
                let pairs = (sizes[0] - lane(clashes, next)) * (sizes[1] - lane(clashes, last));
                let shape = &self.shapes[ship][slot.way()];
                let clashing_clear = clashing[own] - lane(signed_sum(&spoiled, first, shape), own);
                let layouts = (pairs - clashing_clear) as u64;
                fleets[ship][slot.index()] += layouts;
                total += layouts;
            }
        }
        total
    }
}

#[inline(always)]
fn spread(table: &mut [i64; PARTS], first: usize, shape: &[usize], value: i64) {
    for &offset in shape {
        table[(first + offset) % PARTS] += value;
    }
}

/// A shape has an odd number of parts, whose signs alternate from +1.
#[inline(always)]
fn signed_sum(table: &[i64; PARTS], first: usize, shape: &[usize]) -> i64 {
    let mut sum = 0;
    for &offset in shape {
        sum = table[(first + offset) % PARTS] - sum;
    }
    sum
}
