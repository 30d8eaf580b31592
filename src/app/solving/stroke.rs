use super::{SolvingMove, next_mark};
use crate::{
    puzzle::{Mark, Marks},
    rules::{Cell, CellSet},
};

/// A press on the grid, which paints as it is dragged. It is neither reduced nor saved until it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub mark: Option<Mark>,
    /// The cells that it has changed so far.
    pub cells: CellSet,
    /// The empty cells and those like the first. So a sweep of water spares the ships in its way.
    paintable: CellSet,
    at: Cell,
}

impl Stroke {
    /// It paints what a tap would make of the first cell. With `ships` it goes straight to a ship.
    pub fn begin(cell: Cell, marks: Marks, givens: CellSet, ships: bool) -> Self {
        let was = marks.get(cell);
        let mark = match was {
            // A drag from a given carries on with its kind.
            Some(given) if givens.contains(cell) => Some(given),
            None if ships => Some(Mark::Ship),
            _ => next_mark(was),
        };
        let spared = match was {
            None => marks.cells(),
            Some(Mark::Water) => marks.ship,
            Some(Mark::Ship) => marks.water,
        };
        let paintable = !(spared | givens);
        Self {
            mark,
            cells: paintable & cell.into(),
            paintable,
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
            self.at = next;
            self.cells |= self.paintable & next.into();
        }
    }

    pub const fn finish(self) -> SolvingMove {
        SolvingMove::Paint(self.cells, self.mark)
    }
}
