//! The small network that scores a cell from its features. `battleship-cli train` finds its weights.

use super::inputs::{Local, Overall};

pub const HIDDEN: usize = 32;
/// One value for each hidden unit.
pub type HiddenRow = [f32; HIDDEN];

/// Where each input's row of weights is kept. The overall features feed the hidden units, and also
/// set how much each unit counts, so that one cell can be judged differently early and late.
pub const BIASES: usize = Local::COUNT;
pub const GAINS: usize = BIASES + Overall::COUNT;
pub const ROWS: usize = GAINS + Overall::COUNT;

/// Weights are stored as little-endian `i16`s, in these steps.
pub const STEP: f32 = 1.0 / 128.0;

#[derive(Clone)]
pub struct Network(pub [HiddenRow; ROWS]);

/// For calls of one cell.
pub const SINGLE: &[u8; 2 * HIDDEN * ROWS] = include_bytes!("../../weights/single.bin");
/// For calls of several.
pub const SALVO: &[u8; 2 * HIDDEN * ROWS] = include_bytes!("../../weights/salvo.bin");

impl Network {
    pub fn load(bytes: &[u8]) -> Self {
        let mut rows = [[0.0; HIDDEN]; ROWS];
        for (weight, pair) in rows
            .as_flattened_mut()
            .iter_mut()
            .zip(bytes.chunks_exact(2))
        {
            *weight = f32::from(i16::from_le_bytes([pair[0], pair[1]])) * STEP;
        }
        Self(rows)
    }

    /// Does the part of the work that all cells of a position share.
    pub fn judge(&self, overall: &[f32; Overall::COUNT]) -> Judge<'_> {
        Judge {
            weights: &self.0[..BIASES],
            biases: combine([0.0; HIDDEN], &self.0[BIASES..GAINS], overall),
            gains: combine([0.0; HIDDEN], &self.0[GAINS..], overall),
        }
    }
}

pub struct Judge<'a> {
    weights: &'a [HiddenRow],
    biases: HiddenRow,
    pub gains: HiddenRow,
}

impl Judge<'_> {
    pub fn hidden(&self, local: &[f32; Local::COUNT]) -> HiddenRow {
        rectified(combine(self.biases, self.weights, local))
    }

    pub fn score(&self, local: &[f32; Local::COUNT]) -> f32 {
        dot(&self.hidden(local), &self.gains)
    }
}

/// `sum` plus each row times its input.
#[inline(always)]
pub fn combine(mut sum: HiddenRow, rows: &[HiddenRow], inputs: &[f32]) -> HiddenRow {
    for (row, &input) in rows.iter().zip(inputs) {
        for unit in 0..HIDDEN {
            sum[unit] += row[unit] * input;
        }
    }
    sum
}

#[inline(always)]
pub fn rectified(mut row: HiddenRow) -> HiddenRow {
    for unit in &mut row {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    row
}

#[inline(always)]
pub fn dot(a: &HiddenRow, b: &HiddenRow) -> f32 {
    let mut lanes = [0.0; 8];
    for first in (0..HIDDEN).step_by(8) {
        for lane in 0..8 {
            lanes[lane] += a[first + lane] * b[first + lane];
        }
    }
    lanes.iter().sum()
}
