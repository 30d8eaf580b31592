//! The numbers that a sweep counts in.

use std::{
    num::Wrapping,
    ops::{AddAssign, Mul},
};

/// All bits set or none, to keep or drop a count without a branch.
#[derive(Clone, Copy)]
pub struct Mask(i64);

impl Mask {
    pub const fn keeping(keeps: bool) -> Self {
        Self(-(keeps as i64))
    }
}

pub trait Number: Copy + Default + AddAssign + Mul<Output = Self> {
    const ONE: Self;

    /// This number if the mask keeps it, and otherwise 0.
    fn masked(self, mask: Mask) -> Self;
}

impl Number for Wrapping<u64> {
    const ONE: Self = Self(1);

    fn masked(self, mask: Mask) -> Self {
        Self(self.0 & mask.0 as u64)
    }
}

impl Number for Wrapping<u128> {
    const ONE: Self = Self(1);

    fn masked(self, mask: Mask) -> Self {
        Self(self.0 & i128::from(mask.0) as u128)
    }
}

impl Number for f64 {
    const ONE: Self = 1.0;

    fn masked(self, mask: Mask) -> Self {
        Self::from_bits(self.to_bits() & mask.0 as u64)
    }
}
