//! The browser's services, each behind a few functions that cannot panic.

pub mod address;
pub mod archive;
pub mod assets;
pub mod audio;
pub mod courier;
pub mod engine;
pub mod files;
pub mod offline;
pub mod page;
mod shelf;

pub use shelf::LocalShelf;

use crate::table::{Moment, Salt};

/// The time, and fresh randomness.
pub fn moment() -> Moment {
    // Every browser that runs wasm has the source; the clock only keeps this from panicking.
    let bits = || getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits());
    Moment {
        now: js_sys::Date::now() as u64,
        seed: bits(),
        salt: Salt(u128::from(bits()) << 64 | u128::from(bits())),
    }
}
