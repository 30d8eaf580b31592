//! Counts a ship's positions through a cell from a table. Drawing a fleet that fits many hits asks
//! this of every hit, for each ship that it places.

use crate::rules::{
    Cell,
    general::positions::{Positions, STEPS},
};

const LONGEST: usize = 5;

/// For each length from 1 and each cell, the starts across and down that are near enough to cover it.
static NEAR: [[[u128; 2]; Cell::COUNT]; LONGEST] = {
    let mut table = [[[0; 2]; Cell::COUNT]; LONGEST];
    let mut at = 0;
    while at < LONGEST * Cell::COUNT {
        let (back, cell) = (at / Cell::COUNT, at % Cell::COUNT);
        let [across, down] = if back == 0 {
            [0; 2]
        } else {
            table[back - 1][cell]
        };
        let bit = 1 << cell;
        table[back][cell] = [
            across | bit >> (back * STEPS[0]),
            down | bit >> (back * STEPS[1]),
        ];
        at += 1;
    }
    table
};

/// How many of these positions cover the cell.
#[inline]
pub fn count(positions: Positions, cell: Cell) -> u32 {
    let [across, down] = positions.starts();
    let [near_across, near_down] = NEAR[positions.length - 1][cell.index()];
    (across & near_across).count_ones() + (down & near_down).count_ones()
}
