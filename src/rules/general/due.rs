use super::{CallError, View};
use crate::rules::{Cell, CellSet};

/// The call that a player has to make next, in a battle or in a solo hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due<'a> {
    /// What the player knows.
    pub view: &'a View,
    /// How many cells the call takes.
    pub shots: usize,
}

impl Due<'_> {
    /// Whether these cells are such a call.
    pub fn check(self, cells: &[Cell]) -> Result<(), CallError> {
        self.check_part(cells)?;
        match (self.shots, cells.len()) {
            (due, given) if due != given => Err(CallError::WrongCount { due, given }),
            _ => Ok(()),
        }
    }

    /// Whether each of these cells could be in it.
    pub fn check_part(self, cells: &[Cell]) -> Result<(), CallError> {
        let sea = self.view.setup().sea;
        let mut called = CellSet::EMPTY;
        for &cell in cells {
            if !sea.cells().contains(cell) {
                return Err(CallError::OffSea(cell));
            } else if sea.land().contains(cell) {
                return Err(CallError::Land(cell));
            } else if self.view.tried().contains(cell) {
                return Err(CallError::Repeated(cell));
            } else if called.contains(cell) {
                return Err(CallError::Doubled(cell));
            }
            called.insert(cell);
        }
        Ok(())
    }
}
