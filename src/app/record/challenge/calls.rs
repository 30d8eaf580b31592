//! A hunt's calls as one number, so that twelve hunts fit in a link. Each call is a digit: its place
//! among the cells that were still untried, whose count is that digit's base.

use num_bigint::BigUint;

use crate::rules::{Cell, CellSet};

pub(super) fn pack(calls: &[Cell], water: CellSet) -> Vec<u8> {
    let mut untried = water;
    let (mut number, mut weight) = (BigUint::ZERO, BigUint::from(1_u8));
    for &call in calls {
        number += &weight * untried.iter().take_while(|&cell| cell != call).count();
        weight *= untried.len();
        untried -= call.into();
    }
    number.to_bytes_le()
}

/// None unless the bytes are exactly so many calls.
pub(super) fn unpack(bytes: &[u8], count: usize, water: CellSet) -> Option<Vec<Cell>> {
    let (mut number, mut untried) = (BigUint::from_bytes_le(bytes), Vec::from_iter(water.iter()));
    let mut calls = Vec::new();
    for base in (1..=untried.len()).rev().take(count) {
        calls.push(untried.remove(usize::try_from(&number % base).ok()?));
        number /= base;
    }
    (calls.len() == count && number == BigUint::ZERO).then_some(calls)
}
