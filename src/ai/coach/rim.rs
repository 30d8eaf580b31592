//! The edge of a sea.

use crate::rules::{CellSet, general::Sea};

/// The cells in the sea's first and last rows and columns.
pub fn rim(sea: Sea) -> CellSet {
    let cells = sea.cells().iter();
    let rim = cells.filter(|cell| {
        [0, sea.rows() - 1].contains(&cell.row()) || [0, sea.columns() - 1].contains(&cell.column())
    });
    rim.collect()
}
