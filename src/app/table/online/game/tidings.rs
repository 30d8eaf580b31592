//! What a player waits for. Each is told once, when it comes true.

use serde::{Deserialize, Serialize};

use super::{OnlineGame, OnlineStage, Rematch};
use crate::app::table::online::Fairness;

/// Of two that are untold, the later is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tiding {
    Joined,
    RematchBegun,
    YourTurn,
    /// The friend's fleet has been held against their answers.
    Checked,
    Ended,
    RematchOffered,
    FriendLeft,
}

impl OnlineGame {
    /// Those that are true now.
    pub(super) fn tidings(&self) -> Vec<Tiding> {
        let checked = self.verdict().is_some_and(|it| it != Fairness::Unverified);
        let all = [
            (
                Tiding::Joined,
                self.theirs.is_some() && self.is_in_progress(),
            ),
            (Tiding::RematchBegun, self.stage() == OnlineStage::Placing),
            (Tiding::YourTurn, self.awaits_my_call()),
            (Tiding::Checked, checked),
            (Tiding::Ended, !self.is_in_progress()),
            (
                Tiding::RematchOffered,
                self.rematch() == Rematch::FriendOffers,
            ),
            (Tiding::FriendLeft, self.friend_has_left()),
        ];
        let holding = all
            .into_iter()
            .filter(|&(_, holds)| holds && !self.is_dismissed());
        holding.map(|(tiding, _)| tiding).collect()
    }

    pub(super) fn note_tidings_beyond(&mut self, known: &[Tiding]) {
        if let Some(new) = self.tidings().into_iter().rfind(|it| !known.contains(it)) {
            self.untold = self.untold().max(Some(new));
            self.noted = false;
        }
    }

    /// What the player has yet to be told, if it is still true.
    pub fn untold(&self) -> Option<Tiding> {
        self.untold.filter(|tiding| self.tidings().contains(tiding))
    }

    pub(in crate::app::table::online) const fn note_told(&mut self) {
        self.untold = None;
    }
}
