//! A challenge by link: a solo hunt, which in a duel has the rival's recorded shots coming back.

mod hiding;
mod view;

pub use hiding::Hiding;
pub use view::{ChallengeView, Incoming};

use super::{Beat, Change, Move, MoveContext, Refusal, SoloTable};
use crate::{
    app::{
        progress::challenges::{Challenges, Kept, Role},
        record::challenge::{Duel, strokes_in_turns, turns_ended, turns_taken},
    },
    rules::{
        Side,
        general::{CallError, View},
    },
};

/// A challenge while it is on screen. Its calls are kept in [`Challenges`].
#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeTable {
    pub key: String,
    /// The link in the address, by which a reload finds it again.
    pub code: String,
    solo: SoloTable,
    /// The rival's whole hunt, if this is a duel that the player is to fight.
    incoming: Option<View>,
    /// How many of its strokes have been drawn, and how many had been when it was opened.
    landed: usize,
    opened_at: usize,
    /// The rival's last shot is still playing out.
    shot_in_air: bool,
}

impl ChallengeTable {
    pub fn open(kept: &Kept, code: String) -> Self {
        let duel = kept.challenge.duel().filter(|_| kept.role != Role::Hider);
        let mut table = Self {
            key: kept.key().into(),
            code,
            solo: SoloTable::open(kept.challenge.quarry.fleet, kept.calls()),
            incoming: duel.map(Duel::first_view),
            landed: 0,
            opened_at: 0,
            shot_in_air: false,
        };
        (table.landed, table.opened_at) = (table.incoming_due(), table.incoming_due());
        table
    }

    /// The rival has a turn after each of the player's. After the last, only to draw level.
    fn incoming_due(&self) -> usize {
        let (own, Some(rivals)) = (self.solo.view(), &self.incoming) else {
            return 0;
        };
        let turns = match (own.is_all_sunk(), turns_taken(own)) {
            (true, turns) if turns >= turns_taken(rivals) => turns,
            (true, turns) => turns - 1,
            (false, _) => turns_ended(own),
        };
        strokes_in_turns(rivals, turns)
    }

    fn next_beat(&self) -> Option<Beat> {
        (self.landed < self.incoming_due())
            .then_some(Beat::NewTurn)
            .or(self.shot_in_air.then_some(Beat::ShotLanded))
            .or(self.solo.next_beat())
    }

    pub(super) fn beat(&mut self) -> Change {
        self.solo.beat();
        let due = self.landed < self.incoming_due();
        let rivals = self.incoming.as_ref().filter(|_| due);
        let stroke = rivals.and_then(|view| view.strokes().nth(self.landed));
        self.landed += usize::from(due);
        self.shot_in_air = rivals.is_some_and(|view| self.landed == view.stroke_count());
        stroke.map_or(Change::Quiet, |stroke| Change::of(Side::Two, stroke))
    }

    pub(super) fn catch_up(&mut self, challenges: &Challenges) {
        if let Some(kept) = challenges.get(&self.key) {
            self.solo.catch_up(kept.calls());
            self.landed = self.landed.min(self.incoming_due());
        }
    }

    pub(super) fn make(
        &mut self,
        challenges: &mut Challenges,
        chosen: Move,
        context: MoveContext<'_>,
    ) -> Result<Change, Refusal> {
        self.catch_up(challenges);
        let kept = challenges.get_mut(&self.key).ok_or(CallError::GameOver)?;
        let is_undecided = kept.awaits_shots();
        let Role::Hunter { calls, hunts_on } = &mut kept.role else {
            return Ok(Change::Quiet);
        };
        *hunts_on |= chosen == Move::HuntOn && !is_undecided;
        if self.next_beat().is_some() || !(is_undecided || *hunts_on) {
            return Ok(Change::Quiet);
        }
        let change = self.solo.make(chosen, context.settings.aim_first)?;
        if matches!(change, Change::Shot(..) | Change::Launch(..)) {
            *calls = self.solo.calls();
            kept.touched = context.moment.clock.now;
        }
        Ok(change)
    }
}
