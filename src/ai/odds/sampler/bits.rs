//! The sampler's innermost work on sets of positions. Those sets are random, so a branch on their
//! bits is mispredicted half the time, and tables take the place of loops.

use crate::rules::{
    Cell, Dice,
    general::positions::{Position, Positions},
};

/// Up to this many positions, visiting each is quicker than going over the whole grid.
const FEW: u32 = 6;
/// A 1 in each byte of a word, and the top bit of each.
const BYTES: u64 = u64::MAX / 0xff;
const TOP_BITS: u64 = BYTES << 7;

/// For each byte, its bits as the numbers 0 and 1.
static ONES: [[f32; 8]; 256] = {
    let mut table = [[0.0; 8]; 256];
    let mut at = 0;
    while at < 8 * 256 {
        table[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as f32;
        at += 1;
    }
    table
};

/// For each byte, the places of its set bits from the lowest.
static SET_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut rank) = (byte, 0);
        while rest != 0 {
            table[byte][rank] = rest.trailing_zeros() as u8;
            (rest, rank) = (rest & (rest - 1), rank + 1);
        }
        byte += 1;
    }
    table
};

/// Adds `share` to the tally of each position. Adding 0 to the others changes no bit of them.
#[inline]
pub fn add_to_each(tally: &mut [f32; Position::COUNT], positions: Positions, share: f32) {
    if positions.size() <= FEW {
        for position in positions {
            tally[position.index()] += share;
        }
        return;
    }
    let ways = tally.chunks_exact_mut(Position::COUNT / 2);
    for (tally, starts) in ways.zip(positions.starts()) {
        let bytes = tally.chunks_exact_mut(8).zip(starts.to_le_bytes());
        for (sums, byte) in bytes.take(Cell::COUNT.div_ceil(8)) {
            let ones = &ONES[usize::from(byte)];
            let added: [f32; 8] = std::array::from_fn(|bit| sums[bit] + share * ones[bit]);
            sums.copy_from_slice(&added);
        }
    }
}

/// The same position that [`Positions::pick`] takes with these dice.
#[inline]
pub fn pick(positions: Positions, dice: &mut Dice) -> Option<Position> {
    let [across, down] = positions.starts();
    let words = [across, across >> 64, down, down >> 64].map(|bits| bits as u64);
    let mut before = [0; 5];
    for (index, word) in words.iter().enumerate() {
        before[index + 1] = before[index] + word.count_ones() as usize;
    }
    let rank = dice.below(before[4]);
    let word = before[1..].iter().filter(|&&sum| sum <= rank).count();
    let bit = nth_set_bit(*words.get(word)?, rank - before[word]);
    Some(Position::new(word / 2, word % 2 * 64 + bit))
}

/// The place of the set bit that has `rank` others below it. There must be one.
#[inline]
fn nth_set_bit(word: u64, rank: usize) -> usize {
    let pairs = word - (word >> 1 & (BYTES * 0x55));
    let fours = (pairs & (BYTES * 0x33)) + (pairs >> 2 & (BYTES * 0x33));
    // Each byte counts the set bits up to its own end.
    let totals = ((fours + (fours >> 4)) & (BYTES * 0x0f)).wrapping_mul(BYTES);
    let passed = (((rank as u64 * BYTES) | TOP_BITS) - totals) & TOP_BITS;
    let shift = 8 * passed.count_ones();
    let below = (totals << 8 >> shift) as u8;
    let places = SET_BITS[usize::from((word >> shift) as u8)];
    shift as usize + usize::from(places[(rank - usize::from(below)) % 8])
}
