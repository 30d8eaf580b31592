//! A number for each cell, laid out so that whole-grid arithmetic compiles to vector code.

use std::ops::{Index, IndexMut};

use crate::rules::{Cell, CellSet, general::positions::STEPS};

/// Keeps a divisor above zero.
pub const TINY: f32 = 1e-6;

/// The grid, rounded up to whole vectors.
const WIDTH: usize = 112;
/// Zeros on both sides, so that a shift by most of a ship's length stays in bounds.
const MARGIN: usize = 48;

#[derive(Clone)]
#[repr(align(64))]
pub struct Plane([f32; MARGIN + WIDTH + MARGIN]);

impl Plane {
    pub const ZERO: Self = Self([0.0; MARGIN + WIDTH + MARGIN]);

    /// 1 on these cells and 0 elsewhere.
    pub fn of(cells: CellSet) -> Self {
        let mut plane = Self::ZERO;
        for (word, values) in plane.0[MARGIN..MARGIN + WIDTH]
            .chunks_exact_mut(16)
            .enumerate()
        {
            let bits = (cells.bits() >> (16 * word)) as u32;
            for (bit, value) in values.iter_mut().enumerate() {
                *value = f32::from(bits & 1 << bit != 0);
            }
        }
        plane
    }

    /// The cells whose value is above 0.
    pub fn support(&self) -> CellSet {
        let mut cells = 0;
        for (word, values) in self.0[MARGIN..MARGIN + WIDTH].chunks_exact(16).enumerate() {
            let mut bits = 0;
            for (bit, &value) in values.iter().enumerate() {
                bits |= u32::from(value > 0.0) << bit;
            }
            cells |= u128::from(bits) << (16 * word);
        }
        CellSet::from_bits(cells)
    }

    /// Replaces each value by `merge` of it and the one `shift` cells later in `other`.
    #[inline(always)]
    pub fn merge(&mut self, other: &Self, shift: isize, merge: impl Fn(f32, f32) -> f32) {
        let theirs = &other.0[MARGIN.wrapping_add_signed(shift)..][..WIDTH];
        let ours = &mut self.0[MARGIN..MARGIN + WIDTH];
        for index in 0..WIDTH {
            ours[index] = merge(ours[index], theirs[index]);
        }
    }

    /// Adds `factor` times `other`.
    pub fn add(&mut self, other: &Self, factor: f32) {
        self.merge(other, 0, |sum, value| sum + factor * value);
    }

    /// Adds `value` on each of these cells.
    pub fn add_on(&mut self, cells: CellSet, value: f32) {
        for cell in cells.iter() {
            self[cell.index()] += value;
        }
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = self.clone();
        product.merge(other, 0, |a, b| a * b);
        product
    }

    pub fn sum(&self) -> f32 {
        self.fold(|a, b| a + b)
    }

    pub fn max(&self) -> f32 {
        self.fold(|a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    fn fold(&self, fold: impl Fn(f32, f32) -> f32) -> f32 {
        let mut lanes = [0.0; 8];
        for chunk in self.0[MARGIN..MARGIN + WIDTH].chunks_exact(8) {
            for lane in 0..8 {
                lanes[lane] = fold(lanes[lane], chunk[lane]);
            }
        }
        lanes.into_iter().fold(0.0, fold)
    }
}

impl Index<usize> for Plane {
    type Output = f32;

    #[inline(always)]
    fn index(&self, index: usize) -> &f32 {
        &self.0[MARGIN + index]
    }
}

impl IndexMut<usize> for Plane {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut f32 {
        debug_assert!(index < Cell::COUNT);
        &mut self.0[MARGIN + index]
    }
}

/// A weight for each position of a ship, kept at its top or left end.
#[derive(Clone)]
pub struct Spread {
    /// The positions across, then those down.
    pub ways: [Plane; 2],
    pub length: usize,
}

impl Spread {
    pub const fn empty(length: usize) -> Self {
        Self {
            ways: [Plane::ZERO; 2],
            length,
        }
    }

    pub fn sum(&self) -> f32 {
        self.ways[0].sum() + self.ways[1].sum()
    }

    pub fn add(&mut self, other: &Self, factor: f32) {
        for (ours, theirs) in self.ways.iter_mut().zip(&other.ways) {
            ours.add(theirs, factor);
        }
    }

    /// For each cell, the weight of the positions through it.
    pub fn through(&self) -> Plane {
        let mut through = Plane::ZERO;
        for (starts, step) in self.ways.iter().zip(STEPS) {
            for along in 0..self.length {
                through.merge(starts, -((along * step) as isize), |a, b| a + b);
            }
        }
        through
    }

    /// For each cell, the weight of the positions through both it and the next cell this way.
    pub fn links(&self, way: usize) -> Plane {
        let mut links = Plane::ZERO;
        for along in 0..self.length - 1 {
            links.merge(&self.ways[way], -((along * STEPS[way]) as isize), |a, b| {
                a + b
            });
        }
        links
    }

    /// Each weight, multiplied by the factors of all the position's cells.
    pub fn scaled(&self, factors: &Plane) -> Self {
        let mut scaled = self.clone();
        for (starts, step) in scaled.ways.iter_mut().zip(STEPS) {
            for along in 0..self.length {
                starts.merge(factors, (along * step) as isize, |a, b| a * b);
            }
        }
        scaled
    }
}
