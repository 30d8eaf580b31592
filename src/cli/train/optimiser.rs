//! Turns noisy slopes into steps, by SOAP (Vyas and others, 2024): Adam along the slopes' main axes.
//!
//! The features are much alike, so what matters is often a small difference between them. Plain
//! Adam, which treats each weight alone, is very slow to find those.

use crate::ai::admiral::trained::network::{HIDDEN, Row};

/// How quickly the running mean and the running squares take in a new slope.
const MEAN_RATE: f64 = 0.1;
const SQUARE_RATE: f64 = 0.01;

pub struct Optimiser {
    mean: Matrix,
    /// The mean square along each pair of axes.
    squares: Matrix,
    /// How much of `squares` comes from slopes, and not from its start at zero.
    warmth: f64,
    inputs: Axes,
    units: Axes,
}

impl Optimiser {
    pub fn new(rows: usize) -> Self {
        Self {
            mean: Matrix::from_fn(rows, HIDDEN, |_, _| 0.0),
            squares: Matrix::from_fn(rows, HIDDEN, |_, _| 0.0),
            warmth: 0.0,
            inputs: Axes::new(rows),
            units: Axes::new(HIDDEN),
        }
    }

    /// Moves the weights down the sum of these slopes, by about `rate` each.
    pub fn descend(&mut self, weights: &mut [Row], slopes: &[&[Row]], rate: f32) {
        let slope = Matrix::from_fn(weights.len(), HIDDEN, |row, unit| {
            slopes
                .iter()
                .map(|slopes| f64::from(slopes[row][unit]))
                .sum()
        });
        let (inputs, units) = (&self.inputs.axes, &self.units.axes);
        let along_axes = |matrix: &Matrix| inputs.times(matrix).times(&units.transposed());
        self.warmth += (1.0 - self.warmth) * SQUARE_RATE;
        self.mean = self
            .mean
            .zip(&slope, |mean, new| mean + (new - mean) * MEAN_RATE);
        self.squares = self.squares.zip(&along_axes(&slope), |square, new| {
            square + (new * new - square) * SQUARE_RATE
        });
        let step = along_axes(&self.mean).zip(&self.squares, |mean, square| {
            mean / ((square / self.warmth).sqrt() + 1e-3)
        });
        let step = inputs.transposed().times(&step).times(units);
        for (weight, step) in weights
            .as_flattened_mut()
            .iter_mut()
            .zip(step.0.iter().flatten())
        {
            *weight -= rate * *step as f32;
        }
        self.inputs.follow(&slope);
        self.units.follow(&slope.transposed());
    }
}

/// The main axes along which the columns of a run of matrices vary.
struct Axes {
    covariance: Matrix,
    /// One axis in each row.
    axes: Matrix,
}

impl Axes {
    fn new(size: usize) -> Self {
        let identity = || Matrix::from_fn(size, size, |row, column| f64::from(row == column));
        Self {
            covariance: identity(),
            axes: identity(),
        }
    }

    /// One step of power iteration is enough, because the axes drift slowly.
    fn follow(&mut self, matrix: &Matrix) {
        let mut new = matrix.times(&matrix.transposed());
        // A feature that never varies would otherwise leave an axis of no length.
        new.0
            .iter_mut()
            .enumerate()
            .for_each(|(index, row)| row[index] += 1e-2);
        self.covariance = self
            .covariance
            .zip(&new, |old, new| old + (new - old) * SQUARE_RATE);
        let stretched = self.axes.times(&self.covariance);
        self.axes.0.clear();
        for mut axis in stretched.0 {
            for earlier in &self.axes.0 {
                let shared = dot(&axis, earlier);
                axis.iter_mut()
                    .zip(earlier)
                    .for_each(|(own, other)| *own -= shared * other);
            }
            let length = dot(&axis, &axis).sqrt();
            self.axes
                .0
                .push(axis.iter().map(|value| value / length).collect());
        }
    }
}

struct Matrix(Vec<Vec<f64>>);

impl Matrix {
    fn from_fn(rows: usize, columns: usize, value: impl Fn(usize, usize) -> f64) -> Self {
        let row = |row| (0..columns).map(|column| value(row, column)).collect();
        Self((0..rows).map(row).collect())
    }

    fn transposed(&self) -> Self {
        Self::from_fn(self.0[0].len(), self.0.len(), |row, column| {
            self.0[column][row]
        })
    }

    fn times(&self, other: &Self) -> Self {
        let columns = other.transposed().0;
        Self::from_fn(self.0.len(), columns.len(), |row, column| {
            dot(&self.0[row], &columns[column])
        })
    }

    fn zip(&self, other: &Self, merge: impl Fn(f64, f64) -> f64) -> Self {
        Self::from_fn(self.0.len(), self.0[0].len(), |row, column| {
            merge(self.0[row][column], other.0[row][column])
        })
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
