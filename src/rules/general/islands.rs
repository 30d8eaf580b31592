//! Draws the land of the `islands` preset.

use super::{Sea, Setup};
use crate::rules::{Cell, CellSet, Dice, Rule, Rules};

/// The least size of each island. Each may be up to two cells larger.
const SIZES: [usize; 4] = [4, 3, 2, 1];
/// Apart from the streams that place fleets and aim, which may share the seed.
const STREAM: u64 = 1 << 33;

/// A 10×10 sea with four islands, whose water is all of a piece and has room for Classic's fleet
/// under every set of rules.
pub fn draw(seed: u64) -> Sea {
    let mut dice = Dice::stream(seed, STREAM);
    // Most charts will do, so this ends at once.
    loop {
        let mut land = CellSet::EMPTY;
        for least in SIZES {
            let size = least + dice.below(3);
            // A strait two cells wide keeps the islands distinct.
            land |= island(!land.grown().grown(), size, &mut dice);
        }
        if let Ok(sea) = Sea::new(Cell::SIDE, Cell::SIDE, land)
            && is_connected(sea.water())
            && has_room(sea)
        {
            return sea;
        }
    }
}

/// Grows an island cell by cell. Of a few cells on its shore it takes the one that hugs it closest,
/// which makes it round rather than straggling. The daily's charts rest on it, so it may not change.
pub(crate) fn island(room: CellSet, size: usize, dice: &mut Dice) -> CellSet {
    let mut island = CellSet::EMPTY;
    let mut shore = room;
    for _ in 0..size {
        let cells: Vec<Cell> = shore.iter().collect();
        let offered = [(); 4].map(|()| dice.pick(&cells));
        let neighbours = |&cell: &Cell| (CellSet::from(cell).grown() & island).len();
        if let Some(cell) = offered.into_iter().flatten().max_by_key(neighbours) {
            island.insert(cell);
        }
        shore = (island.beside() & room) - island;
    }
    island
}

pub(crate) fn is_connected(water: CellSet) -> bool {
    first_piece(water) == water
}

/// The first of these cells, and all that can be reached from it.
fn first_piece(cells: CellSet) -> CellSet {
    let mut reached: CellSet = cells.iter().take(1).collect();
    while !reached.covers(reached.beside() & cells) {
        reached |= reached.beside() & cells;
    }
    reached
}

/// Whether [`draw`] might have drawn this sea, which tells a chart from land that was painted by hand.
pub(super) fn is_chart(sea: Sea) -> bool {
    let (mut rest, mut sizes) = (sea.land(), Vec::new());
    while !rest.is_empty() {
        let island = first_piece(rest);
        rest -= island.grown().grown();
        sizes.push(island.len());
    }
    sizes.sort_by(|a, b| b.cmp(a));
    let fits = |(size, least): (&usize, usize)| (least..least + 3).contains(size);
    sea.cells() == CellSet::ALL
        && sizes.len() == SIZES.len()
        && sizes.iter().sum::<usize>() == sea.land().len()
        && sizes.iter().zip(SIZES).all(fits)
}

fn has_room(sea: Sea) -> bool {
    let strictest = Setup::classic(Rules(Rule::Apart.bit()));
    Setup { sea, ..strictest }.check().is_ok()
}
