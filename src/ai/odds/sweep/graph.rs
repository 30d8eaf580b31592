//! The frontiers that a sweep meets, and the steps between them. Each fleet is one path.

use std::{collections::HashMap, hash::BuildHasherDefault, mem};

use super::{
    hashing::FrontierHasher,
    usage::{Group, Usages},
};
use crate::{
    ai::clues::Clues,
    rules::{
        Cell, CellSet,
        general::{
            packing::{Budget, OutOfBudget},
            positions::Position,
        },
    },
};

/// The layer after the last cell. Its one frontier is where every path ends.
pub const END: usize = Cell::COUNT;
/// What finding a step costs, beside one for each count that it will carry.
const STEP_COST: usize = 40;
/// With no more steps than this, the graph stays within a few hundred megabytes.
const MOST_STEPS: usize = 24_000_000;

/// What is decided at a free cell, and the frontier that follows at the next free cell.
pub struct Transition {
    pub from: u32,
    pub to: u32,
    pub to_layer: u8,
    /// The group and the position of the ship that starts here, if one does.
    pub ship: Option<(u8, Position)>,
}

/// The frontiers whose first free cell is one and the same, and the steps out of them.
#[derive(Default)]
pub struct Layer {
    pub frontiers: usize,
    pub steps: Vec<Transition>,
}

/// A layer for each cell, and [`END`]. Every path starts at the one frontier of the first layer.
pub struct Graph(pub Vec<Layer>);

impl Graph {
    pub fn build(clues: &Clues, usages: &Usages, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let mut builder = Builder::new(clues, usages);
        let mut room = Budget(MOST_STEPS);
        let layers = (0..=END).map(|cell| {
            let layer = builder.layer(cell, budget)?;
            room.spend(layer.steps.len())?;
            Ok(layer)
        });
        layers.collect::<Result<_, _>>().map(Self)
    }
}

/// The frontiers found so far for a layer that is still ahead.
#[derive(Default)]
struct Found {
    /// The closed cells of each, from the layer's own cell on. No ship reaches 64 cells ahead.
    closed: Vec<u64>,
    numbers: HashMap<u64, u32, BuildHasherDefault<FrontierHasher>>,
    /// For each, a bit for every usage that it is reached with. Without these, the graph would
    /// have frontiers that take more ships than the fleet has.
    usages: Vec<u64>,
}

struct Builder<'a> {
    clues: &'a Clues,
    usages: &'a Usages,
    /// How many words hold a bit for each usage.
    words: usize,
    /// For each group, the usages with a ship of it to spare.
    spare: Vec<Vec<u64>>,
    /// The cells where something is decided: a ship can start, or a hit must be covered.
    stops: u128,
    /// For each layer, the cells that still matter. Frontiers that differ elsewhere are one.
    matters: [u128; END + 1],
    ahead: Vec<Found>,
}

impl<'a> Builder<'a> {
    fn new(clues: &'a Clues, usages: &'a Usages) -> Self {
        let words = usages.count.div_ceil(64);
        let spare = |group: &Group| {
            let mut bits = vec![0; words];
            for usage in 0..usages.count {
                bits[usage / 64] |= u64::from(group.has_spare(usage)) << (usage % 64);
            }
            bits
        };
        let mut stops = clues.hits.bits() | 1 << END;
        let mut matters = [clues.hits.bits(); END + 1];
        for Group { positions, .. } in &usages.groups {
            for position in *positions {
                stops |= 1 << position.start();
                matters[position.start()] |= position.cells(positions.length).bits();
            }
        }
        for cell in (0..END).rev() {
            matters[cell] |= matters[cell + 1];
        }
        let mut ahead: Vec<Found> = (0..=END).map(|_| Found::default()).collect();
        ahead[0].closed.push(0);
        ahead[0].usages = vec![0; words];
        ahead[0].usages[0] = 1;
        Self {
            clues,
            usages,
            words,
            spare: usages.groups.iter().map(spare).collect(),
            stops,
            matters,
            ahead,
        }
    }

    /// Takes every step out of this cell's frontiers.
    fn layer(&mut self, cell: usize, budget: &mut Budget) -> Result<Layer, OutOfBudget> {
        let found = mem::take(&mut self.ahead[cell]);
        let mut layer = Layer {
            frontiers: found.closed.len(),
            steps: Vec::new(),
        };
        let choices = self.choices(cell);
        let mut usages = vec![0; self.words];
        let frontiers = found.closed.iter().zip(found.usages.chunks(self.words));
        for (from, (&closed, reached)) in (0..).zip(frontiers) {
            let closed = u128::from(closed) << cell;
            for &(ship, cells) in choices.iter().filter(|(_, at)| at.bits() & closed == 0) {
                match ship {
                    Some((group, _)) => self.use_ship(group.into(), reached, &mut usages),
                    None => usages.copy_from_slice(reached),
                }
                if usages.iter().any(|&word| word != 0) {
                    budget.spend(STEP_COST + self.usages.count)?;
                    let closed = closed | self.clues.rules.closed_by(cells).bits();
                    let (to_layer, to) = self.reach(cell, closed, &usages);
                    layer.steps.push(Transition {
                        from,
                        to,
                        to_layer,
                        ship,
                    });
                }
            }
        }
        layer.steps.shrink_to_fit();
        Ok(layer)
    }

    /// The ships that can start at this cell, with their cells. Water will do too, unless it is hit.
    fn choices(&self, cell: usize) -> Vec<(Option<(u8, Position)>, CellSet)> {
        let mut choices = Vec::new();
        if Cell::from_index(cell).is_some_and(|cell| !self.clues.hits.contains(cell)) {
            choices.push((None, CellSet::EMPTY));
        }
        for (group, Group { positions, .. }) in (0..).zip(&self.usages.groups) {
            for position in [0, 1].map(|way| Position::new(way, cell)) {
                if positions.contains(position) {
                    choices.push((Some((group, position)), position.cells(positions.length)));
                }
            }
        }
        choices
    }

    /// The usages that follow from `before` when one more ship of the group is placed.
    fn use_ship(&self, group: usize, before: &[u64], after: &mut [u64]) {
        let stride = self.usages.groups[group].stride;
        after.fill(0);
        let mut carry = 0;
        let spare = before.iter().zip(&self.spare[group]);
        for (word, (before, spare)) in after[stride / 64..].iter_mut().zip(spare) {
            let shifted = u128::from(before & spare) << (stride % 64);
            *word = shifted as u64 | carry;
            carry = (shifted >> 64) as u64;
        }
    }

    /// The layer and the number of the frontier that follows `cell` with these cells closed.
    fn reach(&mut self, cell: usize, closed: u128, usages: &[u64]) -> (u8, u32) {
        let next = cell + 1 + ((self.stops & !closed) >> (cell + 1)).trailing_zeros() as usize;
        let closed = ((closed & self.matters[next]) >> next) as u64;
        let found = &mut self.ahead[next];
        let number = *found.numbers.entry(closed).or_insert_with(|| {
            found.closed.push(closed);
            found.usages.resize(found.closed.len() * self.words, 0);
            found.closed.len() as u32 - 1
        });
        let known = &mut found.usages[number as usize * self.words..];
        for (known, new) in known.iter_mut().zip(usages) {
            *known |= new;
        }
        (next as u8, number)
    }
}
