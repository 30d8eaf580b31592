//! A grid as a few strokes of a round pen, for a picture to share.

use super::{Mark, Waters};
use crate::rules::{Cell, general::Answer};

/// In cells, with the middle of A1 at the origin.
pub struct Shape {
    pub colour: &'static str,
    pub width: f64,
    /// As SVG writes one.
    pub path: String,
}

impl Waters {
    /// The colour of the sea that the strokes are for.
    pub const SKETCH_SEA: &str = "#0f4650";

    /// From the bottom up.
    pub fn sketch(&self) -> Vec<Shape> {
        let point = |cell: Cell| format!("{} {}", cell.column(), cell.row());
        let dots = |colour, width, is_dotted: fn(&Mark) -> bool| {
            let cells = self
                .marks
                .sea
                .cells()
                .iter()
                .filter(|&it| is_dotted(&self.marks[it]));
            let path = cells.map(|cell| format!("M{}h.01", point(cell))).collect();
            Shape {
                colour,
                width,
                path,
            }
        };
        let hulls = (self.hulls.iter())
            .map(|it| format!("M{}L{}h.01", point(it.at.start()), point(it.at.end())));
        vec![
            dots("#ffffff2b", 0.16, |_| true),
            dots("#7fae5c", 0.96, |mark| mark.land),
            Shape {
                colour: "#a3b3c2",
                width: 0.8,
                path: hulls.collect(),
            },
            dots("#e9f0f6", 0.38, |mark| mark.answer == Some(Answer::Miss)),
            dots("#dc2a20", 0.6, |mark| {
                mark.answer.is_some_and(Answer::is_hit)
            }),
        ]
    }
}
