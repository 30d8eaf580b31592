//! A solo hunt while it is on screen.

use super::{Aim, Aiming, Armoury, Beat, Change, Move, Phase, Refusal};
use crate::{
    app::grid::Waters,
    rules::{
        Cell, Side,
        general::{Arsenal, Call, Fleet, Hunt, SoloHunt, Stroke, View},
    },
};

/// A quick player fires again before the last shots have settled.
const MOST_IMPACTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct SoloTable {
    hunt: SoloHunt,
    aim: Aim,
    /// How many strokes had been made when it was opened. Those are not shown landing.
    opened_at: usize,
    /// The last ship is still going down, and the result waits for it.
    sinking: bool,
}

impl SoloTable {
    pub(super) fn open(fleet: Fleet, calls: &[Call]) -> Self {
        let hunt = SoloHunt::new(fleet).replayed(calls);
        Self {
            opened_at: hunt.view().stroke_count(),
            hunt,
            aim: Aim::default(),
            sinking: false,
        }
    }

    /// Replays the stored calls, to which another tab may have added.
    pub(super) fn catch_up(&mut self, calls: &[Call]) {
        self.hunt = self.hunt.replayed(calls);
        self.aim = self.aim.kept_for(self.hunt.due().ok());
    }

    pub(super) fn make(&mut self, chosen: Move, aim_first: bool) -> Result<Change, Refusal> {
        match (chosen, self.hunt.due()) {
            (Move::Target(target), Ok(due)) => match self.aim.take(due, target, aim_first)? {
                Aiming::Changed(done) => return Ok(Change::Confirmed(done)),
                Aiming::Call(call) => {
                    self.hunt.call(&call)?;
                    self.sinking = self.view().is_all_sunk();
                    let stroke = self.view().strokes().last();
                    return Ok(stroke.map_or(Change::Quiet, |it| Change::of(Side::One, it)));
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

    /// Every call so far.
    pub fn calls(&self) -> Vec<Call> {
        self.view().strokes().map(Stroke::call).collect()
    }

    /// None if the hunter was given no weapons.
    pub fn armoury(&self) -> Option<Armoury> {
        let setup = self.view().setup();
        (setup.arming.sets(Side::One) > 0).then(|| Armoury {
            arsenal: self.hunt.arsenal(),
            endangered: Arsenal::EMPTY,
            lost: Arsenal::EMPTY,
            held: self.aim.weapon(),
            launch: self.aim.launch(setup.sea),
        })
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
        let (view, mut waters) = (self.view(), Waters::new(self.view(), None));
        for shot in view.strokes().last().iter().flat_map(|it| it.shots) {
            waters.marks[shot.cell].latest = true;
        }
        let settled = self
            .opened_at
            .max(view.stroke_count().saturating_sub(MOST_IMPACTS));
        for stroke in view.strokes().skip(settled) {
            waters.show_stroke(stroke, 0);
        }
        if let Some(launch) = self.aim.launch(view.setup().sea) {
            waters.show_reach(view, launch);
        }
        if let Some(cell) = self.aimed() {
            waters.marks[cell].aimed = true;
        }
        waters
    }
}
