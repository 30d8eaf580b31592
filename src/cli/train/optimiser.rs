//! Turns noisy slopes into steps, by SOAP (Vyas and others, 2024): Adam along the slopes' main axes.
//!
//! The features are much alike, so what matters is often a small difference between them. Plain
//! Adam, which treats each weight alone, is very slow to find those.

use nalgebra::DMatrix;

use crate::ai::admiral::trained::network::{HIDDEN, HiddenRow};

/// How quickly the running mean and the running squares take in a new slope.
const MEAN_RATE: f64 = 0.1;
const SQUARE_RATE: f64 = 0.01;

type Matrix = DMatrix<f64>;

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
            mean: Matrix::zeros(rows, HIDDEN),
            squares: Matrix::zeros(rows, HIDDEN),
            warmth: 0.0,
            inputs: Axes::new(rows),
            units: Axes::new(HIDDEN),
        }
    }

    /// Moves the weights down the sum of these slopes, by about `rate` each.
    pub fn descend(&mut self, weights: &mut [HiddenRow], slopes: &[&[HiddenRow]], rate: f32) {
        let slope = Matrix::from_fn(weights.len(), HIDDEN, |row, unit| {
            slopes
                .iter()
                .map(|slopes| f64::from(slopes[row][unit]))
                .sum()
        });
        let (inputs, units) = (&self.inputs.axes, &self.units.axes);
        let along_axes = |matrix: &Matrix| inputs.transpose() * matrix * units;
        self.warmth += (1.0 - self.warmth) * SQUARE_RATE;
        self.mean += (&slope - &self.mean) * MEAN_RATE;
        self.squares += (along_axes(&slope).map(|new| new * new) - &self.squares) * SQUARE_RATE;
        let spread = self
            .squares
            .map(|square| (square / self.warmth).sqrt() + 1e-3);
        let step = inputs * along_axes(&self.mean).component_div(&spread) * units.transpose();
        for (weights, steps) in weights.iter_mut().zip(step.row_iter()) {
            for (weight, &step) in weights.iter_mut().zip(&steps) {
                *weight -= rate * step as f32;
            }
        }
        self.inputs.follow(&slope);
        self.units.follow(&slope.transpose());
    }
}

/// The main axes along which the columns of a run of matrices vary.
struct Axes {
    covariance: Matrix,
    /// One axis in each column.
    axes: Matrix,
}

impl Axes {
    fn new(size: usize) -> Self {
        Self {
            covariance: Matrix::identity(size, size),
            axes: Matrix::identity(size, size),
        }
    }

    /// One step of power iteration is enough, because the axes drift slowly.
    fn follow(&mut self, matrix: &Matrix) {
        // A feature that never varies would otherwise leave an axis of no length.
        let floor = Matrix::from_diagonal_element(matrix.nrows(), matrix.nrows(), 1e-2);
        self.covariance += (matrix * matrix.transpose() + floor - &self.covariance) * SQUARE_RATE;
        self.axes = (&self.covariance * &self.axes).qr().q();
    }
}
