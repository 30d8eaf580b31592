//! The shots that a grid shows in flight.

use super::Waters;
use crate::rules::general::{Answer, Placement, Shot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impact {
    pub shot: Shot,
    /// How many land before it, in a turn that is being replayed. For a weapon's, how many cells that
    /// has crossed.
    pub wait: u8,
    /// It is a weapon's.
    pub swift: bool,
    /// The ship that it sank, if the viewer knows where that lies.
    pub wreck: Option<Placement>,
}

impl Waters {
    /// The one hit whose ship is named over the sea, so that names never pile up. It is the latest, but
    /// in a turn that is replayed all at once a sinking comes first.
    pub fn called_out(&self) -> Option<&Impact> {
        let replays = self.impacts.iter().any(|it| it.wait > 0);
        let named = (self.impacts.iter()).filter(|it| it.shot.answer.kind().is_some());
        named.max_by_key(|it| replays && matches!(it.shot.answer, Answer::Sunk(_)))
    }

    pub(super) fn show_impact(&mut self, shot: Shot, wait: u8, swift: bool) {
        let hull = (self.hulls.iter()).find(|hull| hull.at.cells().contains(shot.cell));
        let wreck = hull
            .filter(|_| matches!(shot.answer, Answer::Sunk(_)))
            .map(|hull| hull.at);
        for cell in wreck.iter().flat_map(|at| at.cells().iter()) {
            self.marks[cell].doomed = cell != shot.cell;
        }
        self.marks[shot.cell].landing = Some(wait);
        self.marks[shot.cell].swift = swift;
        self.impacts.push(Impact {
            shot,
            wait,
            swift,
            wreck,
        });
    }
}
