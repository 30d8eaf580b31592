//! Cuts the page's wasm in two: `battleship-split PAGE LATE` moves out of the first file, and into the
//! second, every function that can be reached only through `browser::late::run`.
//!
//! That function calls its work through the function table, by way of an *entry* that holds a mark.
//! The early half leaves the entries' slots empty. The late half imports what it needs from the early
//! one, and fills those slots when it is instantiated. Both keep the original's order of functions,
//! which was chosen to compress well.

mod halves;
mod original;
mod plan;

use std::{env, error::Error, fs};

use original::Original;
use plan::Plan;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let [_, page, late] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: battleship-split PAGE LATE".into());
    };
    let bytes = fs::read(page)?;
    let original = Original::read(&bytes)?;
    let plan = Plan::of(&original)?;
    fs::write(late, halves::late(&original, &plan)?)?;
    Ok(fs::write(page, halves::early(&original, &plan)?)?)
}
