//! The weights of the forecast and of the costs. `battleship-cli fit` finds them.

use super::{costs::FAULTS, forecast::SIGNS};
use crate::{
    ai::admiral::trained,
    rules::{Rule, general::Setup},
};

/// How many sets of weights there are.
pub const SETS: usize = 3;
const SET_BYTES: usize = size_of::<f32>() * (SIGNS + FAULTS);
/// Each set in turn, as little-endian `f32`s.
const STORED: &[u8; SETS * SET_BYTES] = include_bytes!("../weights/coach.bin");

pub struct CoachWeights {
    pub forecast: [f32; SIGNS],
    pub costs: [f32; FAULTS],
}

impl CoachWeights {
    pub fn of(setup: Setup) -> Self {
        let stored = &STORED[set_for(setup) * SET_BYTES..];
        let read =
            |index: usize| f32::from_le_bytes(std::array::from_fn(|at| stored[4 * index + at]));
        Self {
            forecast: std::array::from_fn(read),
            costs: std::array::from_fn(|index| read(SIGNS + index)),
        }
    }
}

/// Which set serves a setup: 0 for Classic's fleet, 1 for others that may touch, 2 for `apart`.
pub fn set_for(setup: Setup) -> usize {
    match setup.rules.has(Rule::Apart) {
        true => 2,
        false => usize::from(!trained::suits(setup)),
    }
}

pub fn dot(values: &[f32], weights: &[f32]) -> f32 {
    let terms = values.iter().zip(weights);
    terms.fold(0.0, |sum, (value, weight)| sum + value * weight)
}
