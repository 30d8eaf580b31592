//! A hash for frontiers. The standard one guards against chosen keys, which took a tenth of a sweep.

use std::hash::Hasher;

/// 2⁶⁴ over the golden ratio, whose multiples spread evenly.
const SPREADER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Default)]
pub struct FrontierHasher(u64);

impl Hasher for FrontierHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word ^ word >> 29).wrapping_mul(SPREADER);
    }

    /// A product's high bits are the well mixed ones, and a table looks at the low ones.
    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
