//! The reason that has to do with a search pattern.

use super::Scene;
use crate::{
    ai::coach::{Reason, Why},
    rules::{Cell, CellSet, general::positions::Positions},
};

impl Scene<'_> {
    /// The open cells of the search pattern, if `best` is on it and `cell` is not.
    ///
    /// Every `n`th diagonal meets all ships of length `n` or more. The pattern is the family of
    /// diagonals for the shortest ship not yet hit that has the most shots on it.
    pub(super) fn off_pattern(&self, cell: Cell, best: Cell, others: CellSet) -> Option<Reason> {
        // Beside a wounded ship, a shot is no part of the search.
        if self
            .wounds
            .beside()
            .meets(CellSet::from(cell) | best.into())
        {
            return None;
        }
        let is_hidden =
            |ship: &&Positions| ship.length > 1 && !ship.avoiding(self.wounds).is_empty();
        let spacing = self.afloat.iter().rfind(is_hidden)?.length;
        let searched = (self.view.tried() - self.view.hits()) | others;
        let (mut most_shots, mut pattern) = (0, CellSet::EMPTY);
        for slant in [1, spacing - 1] {
            let family =
                |at: Cell| (usize::from(at.row()) + slant * usize::from(at.column())) % spacing;
            let with =
                |at, cells: CellSet| cells.iter().filter(move |&on| family(on) == family(at));
            let [kept, strayed] = [best, cell].map(|at| with(at, searched).count());
            if kept > most_shots.max(strayed) {
                (most_shots, pattern) = (kept, with(best, self.live).collect());
            }
        }
        Reason::new(
            Why::OffPattern {
                spacing: spacing as u8,
            },
            pattern,
        )
    }
}
