//! The plain methods that the engine is measured against. They share no code with it.

use std::cmp::Reverse;

use crate::rules::{
    Cell, CellSet, Placement, Rule, Ship, View,
    general::{self, Arsenal, Launch, Weapon},
};

/// How much more a position counts for each contact that it meets, and each hit on it that no wreck
/// explains.
const PER_HIT: f64 = 50.0;

/// Plain density: the `count` cells with the most of each ship's possible positions through them.
///
/// Ties go to the first cell in reading order, which plays better than breaking them at random.
/// `symmetry` turns that order, so that games differ.
pub fn density(view: &general::View, count: usize, symmetry: u64) -> Vec<Cell> {
    let density = shares(view);
    let mut ranked: Vec<Cell> = view.untried().iter().collect();
    ranked.sort_by_cached_key(|&cell| {
        (
            Reverse(density[cell.index()]),
            reading_order(cell, symmetry),
        )
    });
    ranked.truncate(count);
    ranked
}

/// Density's fixed rules for weapons: the strike at once, the torpedo with three ships left, and the
/// sonar with one. Each waits while a ship is wounded or heard, and goes where the density is greatest.
pub fn launch(view: &general::View, arsenal: Arsenal, symmetry: u64) -> Option<Launch> {
    let most_afloat = |weapon| match weapon {
        Weapon::Sonar => 1,
        Weapon::Torpedo => 3,
        Weapon::Strike => usize::MAX,
    };
    let due = (arsenal.weapons()).filter(|&weapon| view.afloat().count() <= most_afloat(weapon));
    let weapon = due.last()?;
    let sunk = |kind: general::Kind| usize::from(view.sunk(kind) * kind.length());
    let is_wounded = view.hits().len() > general::Kind::ALL.into_iter().map(sunk).sum();
    if is_wounded || view.contacts().next().is_some() {
        return None;
    }
    let density = shares(view);
    let within = |launch| {
        view.reach(launch)
            .iter()
            .map(|cell| density[cell.index()])
            .sum::<u64>()
    };
    let aims = Launch::all(weapon, view.setup().sea).into_iter();
    aims.filter(|&launch| within(launch) > 0)
        .min_by_key(|&launch| {
            (
                Reverse(within(launch)),
                reading_order(launch.origin(), symmetry),
            )
        })
}

/// For each cell, the share of each ship's positions through it.
fn shares(view: &general::View) -> [u64; Cell::COUNT] {
    let wrecks = view.wreck_cells();
    let explained = |cells: CellSet| {
        (cells & view.hits()).len() + view.contacts().filter(|heard| heard.meets(cells)).count()
    };
    let mut density = [0.0; Cell::COUNT];
    for kind in view.afloat() {
        let positions = view.positions(kind).map(general::Placement::cells);
        let weighted: Vec<(CellSet, f64)> = positions
            .filter(|&cells| !cells.meets(wrecks) && !view.hits().covers(cells))
            .map(|cells| (cells, PER_HIT.powi(explained(cells) as i32)))
            .collect();
        let total: f64 = weighted.iter().map(|(_, weight)| weight).sum();
        for (cells, weight) in weighted {
            for cell in cells.iter() {
                density[cell.index()] += weight / total;
            }
        }
    }
    // Rounding lets cells that tie do so exactly.
    density.map(|share| (share * 1e9).round() as u64)
}

/// The cell's row and column, on the grid as turned by the three low bits of `symmetry`.
fn reading_order(cell: Cell, symmetry: u64) -> (u8, u8) {
    let mirror = |line, bit: u64| {
        if symmetry & bit == 0 {
            line
        } else {
            Cell::SIDE - 1 - line
        }
    };
    let (row, column) = (mirror(cell.row(), 1), mirror(cell.column(), 2));
    if symmetry & 4 == 0 {
        (row, column)
    } else {
        (column, row)
    }
}

/// Plain enumeration for Classic: lists four ships, and counts the fifth's positions with bit masks.
///
/// Returns how many fleets fit the view, and how many of them cover each cell.
pub fn enumerate(view: &View) -> (u64, [u64; Cell::COUNT]) {
    let positions = Ship::ALL.map(|ship| view.positions(ship).map(Placement::cells).collect());
    let mut listing = Listing::new(view, &positions);
    let total = listing.count(0, CellSet::EMPTY, [u64::MAX; WORDS]);
    let mut through = [0; Cell::COUNT];
    for (positions, fleets) in positions.iter().zip(listing.finish()) {
        for (cells, fleets) in positions.iter().zip(fleets) {
            cells
                .iter()
                .for_each(|cell| through[cell.index()] += fleets);
        }
    }
    (total, through)
}

const LAST: usize = Ship::COUNT - 1;
/// A mask has one bit for each of the last ship's positions.
const WORDS: usize = 3;
type Mask = [u64; WORDS];

struct Listing<'a> {
    positions: &'a [Vec<CellSet>; Ship::COUNT],
    hits: CellSet,
    /// For each position of a listed ship, the cells that it closes and the last ship's clear mask.
    closures: Vec<Vec<(CellSet, Mask)>>,
    /// For each cell, the last ship's positions through it.
    through: Vec<Mask>,
    fleets: [Vec<u64>; Ship::COUNT],
    /// The last ship's counts, added up a mask at a time: `digits[n]` holds bit `n` of each.
    digits: [Mask; 32],
}

impl<'a> Listing<'a> {
    fn new(view: &View, positions: &'a [Vec<CellSet>; Ship::COUNT]) -> Self {
        let mask = |keep: &dyn Fn(CellSet) -> bool| {
            let mut mask = [0; WORDS];
            for (index, &cells) in positions[LAST].iter().enumerate() {
                mask[index / 64] |= u64::from(keep(cells)) << (index % 64);
            }
            mask
        };
        let closure = |&cells: &CellSet| {
            let closed = if view.rules().has(Rule::Apart) {
                cells.grown()
            } else {
                cells
            };
            (closed, mask(&|last| !last.meets(closed)))
        };
        Self {
            positions,
            hits: view.hits(),
            closures: positions
                .iter()
                .map(|ship| ship.iter().map(closure).collect())
                .collect(),
            through: Cell::all()
                .map(|cell| mask(&|last| last.contains(cell)))
                .collect(),
            fleets: positions.each_ref().map(|ship| vec![0; ship.len()]),
            digits: [[0; WORDS]; 32],
        }
    }

    fn count(&mut self, ship: usize, closed: CellSet, clear: Mask) -> u64 {
        let mut total = 0;
        for (index, cells) in self.positions[ship].iter().enumerate() {
            if !cells.meets(closed) {
                let (closes, mask) = self.closures[ship][index];
                let fleets = if ship + 1 == LAST {
                    self.count_last(closed | closes, both(clear, mask))
                } else {
                    self.count(ship + 1, closed | closes, both(clear, mask))
                };
                self.fleets[ship][index] += fleets;
                total += fleets;
            }
        }
        total
    }

    /// No position lies beside a hit under `apart`, so a closed hit is a covered one.
    #[inline(always)]
    fn count_last(&mut self, closed: CellSet, mut clear: Mask) -> u64 {
        for hit in (self.hits - closed).iter() {
            clear = both(clear, self.through[hit.index()]);
        }
        let mut carry = clear;
        for digit in &mut self.digits {
            if carry == [0; WORDS] {
                break;
            }
            for word in 0..WORDS {
                (digit[word], carry[word]) = (digit[word] ^ carry[word], digit[word] & carry[word]);
            }
        }
        clear.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    fn finish(mut self) -> [Vec<u64>; Ship::COUNT] {
        for (index, fleets) in self.fleets[LAST].iter_mut().enumerate() {
            for (place, digit) in self.digits.iter().enumerate() {
                *fleets += (digit[index / 64] >> (index % 64) & 1) << place;
            }
        }
        self.fleets
    }
}

#[inline(always)]
fn both(a: Mask, b: Mask) -> Mask {
    std::array::from_fn(|word| a[word] & b[word])
}
