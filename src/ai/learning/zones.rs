//! How near the edge a ship lies, which is most of what people's habits come to.

use crate::rules::{
    Cell,
    general::{Kind, Sea, positions::Position},
};

pub const ZONES: usize = 4;

/// 0 for a position along an edge, 1 with an end on one, 2 one cell clear, and 3 further in.
pub fn zone(kind: Kind, position: Position, sea: Sea) -> usize {
    let side = usize::from(Cell::SIDE);
    let start = [position.start() / side, position.start() % side];
    let size = [sea.rows(), sea.columns()].map(usize::from);
    let clearance = |axis: usize, extent: u8| {
        start[axis].min(size[axis].saturating_sub(start[axis] + usize::from(extent)))
    };
    let abeam = clearance(position.way(), 1);
    let ahead = clearance(1 - position.way(), kind.length());
    if abeam == 0 || (kind == Kind::Boat && ahead == 0) {
        0
    } else {
        1 + abeam.min(ahead).min(2)
    }
}
