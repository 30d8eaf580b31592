//! The reasons that have to do with a wounded ship.

use super::{DIRECTIONS, Scene};
use crate::{
    ai::coach::{Reason, Why},
    rules::{Cell, CellSet, general::Kind},
};

/// A chance is far worse than another if it is less than this share of it.
const FAR_WORSE: f64 = 0.75;

impl Scene<'_> {
    /// Whether a ship is certainly wounded, and no cell of the call could hit it.
    pub fn hunts_on(&self, call: CellSet) -> bool {
        let sunk = |kind: Kind| usize::from(self.view.sunk(kind) * kind.length());
        let sunk_cells: usize = Kind::ALL.into_iter().map(sunk).sum();
        self.view.hits().len() > sunk_cells && !self.in_reach.meets(call)
    }

    /// For a cell that is no follow-up, the hits of the wounded ship that `best` goes after.
    pub(super) fn neglected_wound(
        &self,
        cell: Cell,
        best: Cell,
        others: CellSet,
    ) -> Option<Reason> {
        if self.wounds.beside().contains(cell) || self.chance(best) <= self.chance(cell) {
            return None;
        }
        let hits = self.joining(best.into(), self.wounds, &[0, 1]) & self.wounds;
        let lines = self.joining(hits, hits, &[0, 1]);
        let distance = steps_to(hits, cell)?;
        if !self.in_reach.contains(cell) {
            let why = if distance > 2 {
                Why::LeftAlone
            } else {
                Why::OutOfReach
            };
            let is_followed_up = others.meets(hits.beside() | lines);
            return Reason::new(why, hits).filter(|_| !is_followed_up);
        }
        let is_too_far = lines.contains(cell) && steps_to(hits, best)? < distance;
        Reason::new(Why::TooFar { distance }, hits).filter(|_| is_too_far)
    }

    /// For a cell that tries a wounded ship one way, the line across that, if it is far likelier and
    /// `best` is on it.
    pub(super) fn wrong_way(&self, cell: Cell, best: Cell) -> Option<Reason> {
        if self.chance(best) <= self.chance(cell) {
            return None;
        }
        for (way, directions) in DIRECTIONS.into_iter().enumerate() {
            let neighbours = directions.map(|(rows, columns)| cell.offset(rows, columns));
            for hit in neighbours.into_iter().flatten().map(CellSet::from) {
                let line = self.joining(hit, self.wounds & hit, &[1 - way]);
                let this_way = self.joining(hit, hit, &[way]);
                if line.contains(best)
                    && self.likeliest(this_way) < FAR_WORSE * self.likeliest(line)
                {
                    return Reason::new(Why::WrongWay { across: way == 1 }, line);
                }
            }
        }
        None
    }

    /// The cells of the ships afloat that could cover some of `these` and some of `those`.
    fn joining(&self, these: CellSet, those: CellSet, ways: &[usize]) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for positions in &self.afloat {
            for &way in ways {
                cells |= positions.ways()[way].meeting(these).meeting(those).reach();
            }
        }
        cells
    }

    fn likeliest(&self, cells: CellSet) -> f64 {
        cells.iter().map(|at| self.chance(at)).fold(0.0, f64::max)
    }
}

/// The steps along rows and columns from a cell to the nearest of these.
fn steps_to(cells: CellSet, from: Cell) -> Option<u8> {
    let steps = |to: Cell| from.row().abs_diff(to.row()) + from.column().abs_diff(to.column());
    cells.iter().map(steps).min()
}
