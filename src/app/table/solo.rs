//! A solo hunt while it is on screen.

use super::{Aim, Aiming, Beat, Change, Move, Phase, Refusal};
use crate::{
    app::grid::Waters,
    rules::{
        Cell, Side,
        general::{Fleet, Hunt, SoloHunt, View},
    },
};

/// A quick player fires again before the last shots have settled.
const MOST_IMPACTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct SoloTable {
    hunt: SoloHunt,
    aim: Aim,
    /// How many shots had been fired when it was opened. Those are not shown landing.
    opened_at: usize,
    /// The last ship is still going down, and the result waits for it.
    sinking: bool,
}

impl SoloTable {
    pub(super) fn open(fleet: Fleet, calls: &[Cell]) -> Self {
        let hunt = SoloHunt::new(fleet).replayed(calls);
        Self {
            opened_at: hunt.view().shots().len(),
            hunt,
            aim: Aim::default(),
            sinking: false,
        }
    }

    /// Replays the stored calls, to which another tab may have added.
    pub(super) fn catch_up(&mut self, calls: &[Cell]) {
        self.hunt = self.hunt.replayed(calls);
        self.aim = Aim::restored(self.hunt.due().ok(), self.aim.cells());
    }

    pub(super) fn make(&mut self, chosen: Move, aim_first: bool) -> Result<Change, Refusal> {
        match (chosen, self.hunt.due()) {
            (Move::Target(target), Ok(due)) => match self.aim.take(due, target, aim_first)? {
                Aiming::Changed(done) => return Ok(Change::Confirmed(done)),
                Aiming::Call(cells) => {
                    let shot = self.hunt.call(&cells)?;
                    self.sinking = self.view().is_all_sunk();
                    return Ok(Change::Shot(Side::One, shot));
                }
            },
            (Move::ClearAim, _) => self.aim.clear(),
            _ => {}
        }
        Ok(Change::Quiet)
    }

    pub(super) fn next_beat(&self) -> Option<Beat> {
        self.sinking.then_some(Beat::ShotLanded)
    }

    pub(super) const fn beat(&mut self) -> Change {
        self.sinking = false;
        Change::Quiet
    }

    pub const fn view(&self) -> &View {
        self.hunt.view()
    }

    pub fn aimed(&self) -> Option<Cell> {
        self.aim.cells().first().copied()
    }

    pub fn phase(&self) -> Phase {
        match self.view().is_all_sunk() {
            true if self.sinking => Phase::Waiting,
            true => Phase::Over,
            false => Phase::Aiming,
        }
    }

    /// The hunt and the fleet that it found, once that is all sunk.
    pub fn finished(&self) -> Option<(Hunt, Fleet)> {
        let fleet = self.hunt.revealed()?;
        Some((Hunt::solo(self.view().clone()), *fleet))
    }

    pub fn waters(&self) -> Waters {
        let (mut waters, shots) = (Waters::new(self.view(), None), self.view().shots());
        if let Some(shot) = shots.last() {
            waters.marks[shot.cell].latest = true;
        }
        let settled = self.opened_at.max(shots.len().saturating_sub(MOST_IMPACTS));
        for &shot in shots.iter().skip(settled) {
            waters.show_impact(shot, 0);
        }
        if let Some(cell) = self.aimed() {
            waters.marks[cell].aimed = true;
        }
        waters
    }
}
