use super::{SolvingMove, next_mark};
use crate::{
    puzzle::{Mark, Marks},
    rules::{Cell, CellSet},
};

/// A press on the grid, which paints as it is dragged. It is neither reduced nor saved until it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brushing {
    pub mark: Option<Mark>,
    /// The cells that it has changed so far.
    pub cells: CellSet,
    /// What it paints once it has left its first cell, and the cells that it may paint then.
    spread: (Option<Mark>, CellSet),
    at: Cell,
}

impl Brushing {
    /// A tap cycles the cell. A drag spreads its mark, or water if it has none, over empty cells alone.
    pub fn begin(cell: Cell, marks: Marks) -> Self {
        let was = marks.get(cell);
        Self {
            mark: next_mark(was),
            cells: cell.into(),
            spread: (was.or(Some(Mark::Water)), !marks.cells()),
            at: cell,
        }
    }

    /// With the other button, which marks ships, or clears them if it begins on one.
    pub fn begin_ships(cell: Cell, marks: Marks) -> Self {
        let spread = match marks.get(cell) {
            Some(Mark::Ship) => (None, marks.ship),
            _ => (Some(Mark::Ship), !marks.cells() | cell.into()),
        };
        Self {
            mark: spread.0,
            cells: cell.into(),
            spread,
            at: cell,
        }
    }

    /// Takes in the cells on the way too, which a quick drag is not told of.
    pub fn reach(&mut self, to: Cell) {
        let toward = |from: u8, to: u8| to.cmp(&from) as i8;
        while self.at != to
            && let Some(next) = self.at.offset(
                toward(self.at.row(), to.row()),
                toward(self.at.column(), to.column()),
            )
        {
            let (mark, paintable) = self.spread;
            (self.at, self.mark) = (next, mark);
            self.cells = (self.cells | next.into()) & paintable;
        }
    }

    pub const fn finish(self) -> SolvingMove {
        SolvingMove::Paint(self.cells, self.mark)
    }
}
