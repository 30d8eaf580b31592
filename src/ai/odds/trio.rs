//! Counts the layouts of three ships without listing them.
//!
//! A ship is a rectangle of cells. Under `apart` it is one cell longer and wider, so that touching
//! becomes overlapping. Rectangles that overlap share a rectangle, whose *parts* sum to exactly 1 if
//! cells and inner corners count +1 and the links between cells count −1. Three rectangles that
//! overlap in pairs share one too. So every term of an inclusion–exclusion over clashes is a signed
//! sum over parts, and the work grows with the number of positions instead of its cube.

use crate::{
    ai::clues::classic::{ByShip, LENGTHS},
    rules::{
        Cell, Ship,
        general::positions::{Position, Positions},
    },
};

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

/// One ship's positions that lie one way, across or down.
#[derive(Default)]
struct Batch {
    /// Each position, with its first part, and how many positions of each ship it meets.
    positions: Vec<(Position, usize, i64)>,
    /// How far each part of a position lies from its first.
    shape: Vec<usize>,
}

pub struct Trio {
    /// For each ship, across and down.
    batches: [[Batch; 2]; Ship::COUNT],
    /// The parts that some ship can have.
    parts: Vec<usize>,
    /// The first part of each position.
    firsts: [usize; Position::COUNT],
}

/// Runs `$body` for each position of these batches. The commonest shapes get loops of their own,
/// of a fixed length that the compiler unrolls.
macro_rules! for_each_position {
    ($batches:expr, |$position:pat_param, $shape:ident| $body:block) => {
        for Batch { positions, shape } in &mut $batches {
            if let [a, b, c] = shape[..] {
                let $shape = &[a, b, c];
                for $position in positions $body
            } else if let [a, b, c, d, e] = shape[..] {
                let $shape = &[a, b, c, d, e];
                for $position in positions $body
            } else {
                let $shape = &shape[..];
                for $position in positions $body
            }
        }
    };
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
        let side = usize::from(Cell::SIDE);
        let mut trio = Self {
            batches: Default::default(),
            parts,
            firsts: [0; Position::COUNT],
        };
        for (batches, length) in trio.batches.iter_mut().zip(LENGTHS) {
            let (short, long) = (1 + margin, 2 * length - 1 + margin);
            batches[0].shape = rectangle(short, long);
            batches[1].shape = rectangle(long, short);
        }
        for position in (0..2 * Cell::COUNT).map(|index| Position::new(index % 2, index / 2)) {
            trio.firsts[position.index()] =
                2 * (position.start() / side * LATTICE + position.start() % side);
        }
        trio
    }

    /// Counts the layouts in which no two ships clash, and credits each position with its own.
    pub fn count(&mut self, ships: [(usize, Positions); 3], fleets: &mut ByShip<u64>) -> u64 {
        // The cruiser and the submarine often have the same positions. Then one works for both.
        let twins = ships[0].1 == ships[1].1;
        let workers: &[usize] = if twins { &[0, 2] } else { &[0, 1, 2] };
        // What a count in each ship's lane is multiplied by, to reach its twin's lane too.
        let units = match twins {
            true => [1 + (1 << LANE), 1 + (1 << LANE), 1 << (2 * LANE)],
            false => [1, 1 << LANE, 1 << (2 * LANE)],
        };

        // For each part, how many positions of each ship have it.
        let mut users = [0; PARTS];
        for &own in workers {
            let (ship, positions) = ships[own];
            for (batch, way) in self.batches[ship].iter_mut().zip(positions.ways()) {
                batch.positions.clear();
                for position in way {
                    batch
                        .positions
                        .push((position, self.firsts[position.index()], 0));
                }
            }
            let unit = units[own];
            for_each_position!(self.batches[ship], |&mut (_, first, _), shape| {
                spread(&mut users, first, shape, unit);
            });
        }

        // Summed over a position's parts, this will count the clashing pairs of the other two ships
        // of which either clashes with it. Pairs where both do come in twice below, so go out once.
        let mut spoiled = [0; PARTS];
        for &part in &self.parts {
            let all = users[part % PARTS];
            let (a, b, c) = (lane(all, 0), lane(all, 1), lane(all, 2));
            spoiled[part % PARTS] = -(c * (b + (a << LANE)) + ((a * b) << (2 * LANE)));
        }

        // For each ship, how many pairs of positions of the other two clash.
        let mut clashing = [0; 3];
        for &own in workers {
            let (next, last) = ((own + 1) % 3, (own + 2) % 3);
            let (into_next, into_last) = match (twins, own) {
                (true, 0) => (units[next], 2 * units[last]),
                _ => (1 << (LANE * next), 1 << (LANE * last)),
            };
            let mut all_clashes = 0;
            for_each_position!(self.batches[ships[own].0], |(_, first, clashes), shape| {
                *clashes = signed_sum(&users, *first, shape);
                all_clashes += *clashes;
                let crossed = lane(*clashes, last) * into_next + lane(*clashes, next) * into_last;
                spread(&mut spoiled, *first, shape, crossed);
            });
            clashing[last] = lane(all_clashes, next);
            clashing[next] = lane(all_clashes, last);
        }

        let mut total = 0;
        for &own in workers {
            let (next, last) = ((own + 1) % 3, (own + 2) % 3);
            let sizes = [
                i64::from(ships[next].1.size()),
                i64::from(ships[last].1.size()),
            ];
            let (ship, clashing) = (ships[own].0, clashing[own]);
            let twin = (twins && own == 0).then_some(ships[1].0);
            total = 0;
            for_each_position!(
                self.batches[ship],
                |&mut (position, first, clashes), shape| {
                    let pairs = (sizes[0] - lane(clashes, next)) * (sizes[1] - lane(clashes, last));
                    let spoiled = lane(signed_sum(&spoiled, first, shape), own);
                    let layouts = (pairs - (clashing - spoiled)) as u64;
                    fleets[ship][position.index()] += layouts;
                    if let Some(twin) = twin {
                        fleets[twin][position.index()] += layouts;
                    }
                    total += layouts;
                }
            );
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
