use crate::rules::{
    Cell, Orientation,
    general::{Kind, Placement, Sea, ShipId},
};

/// Where a held ship would come down, which may be off the sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub ship: ShipId,
    pub kind: Kind,
    pub orientation: Orientation,
    pub row: i8,
    pub column: i8,
}

impl Landing {
    pub fn on(ship: ShipId, at: Placement) -> Self {
        Self {
            ship,
            kind: at.kind(),
            orientation: at.orientation(),
            row: at.start().row() as i8,
            column: at.start().column() as i8,
        }
    }

    /// The ship with its cell number `grip`, counted from the top or left end, over `cell`.
    #[must_use]
    pub fn over(self, cell: Cell, grip: u8) -> Self {
        let (rows, columns) = (self.orientation).steps(grip.min(self.kind.length() - 1) as i8);
        Self {
            row: cell.row() as i8 - rows,
            column: cell.column() as i8 - columns,
            ..self
        }
    }

    #[must_use]
    pub const fn turned(mut self) -> Self {
        self.orientation = self.orientation.turned();
        self
    }

    pub fn placement(self) -> Option<Placement> {
        let start = Cell::default().offset(self.row, self.column)?;
        Placement::new(self.kind, start, self.orientation)
    }

    /// Moved by so many rows and columns, and then pushed back until all of the ship is on the sea.
    #[must_use]
    pub fn shifted(self, (rows, columns): (i8, i8), sea: Sea) -> Self {
        let (down, across) = self.orientation.steps(self.kind.length() as i8 - 1);
        Self {
            row: (self.row + rows).clamp(0, sea.rows() as i8 - 1 - down),
            column: (self.column + columns).clamp(0, sea.columns() as i8 - 1 - across),
            ..self
        }
    }

    pub(super) fn squared_distance(self, to: Placement) -> i32 {
        let rows = i32::from(self.row) - i32::from(to.start().row());
        let columns = i32::from(self.column) - i32::from(to.start().column());
        rows * rows + columns * columns
    }
}
