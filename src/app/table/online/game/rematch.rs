//! The next game between the same two seats, in a room that both derive.

use super::OnlineGame;
use crate::{
    app::table::online::{Fairness, secrets},
    relay::{Farewell, GameId, Letter},
    rules::general::{Preset, Setup},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    /// The game is not over, or somebody has left or lied.
    Unavailable,
    Available,
    Offered,
    FriendOffers,
    /// Both have asked, and this game is in the list.
    Begun(GameId),
}

impl OnlineGame {
    pub fn rematch(&self) -> Rematch {
        let is_fair = matches!(
            self.verdict(),
            Some(Fairness::Verified | Fairness::Unverified)
        );
        match self.successor() {
            Some(id) => Rematch::Begun(id),
            None if !is_fair || self.has_farewell() => Rematch::Unavailable,
            None if self.mine.rematch => Rematch::Offered,
            None if self.friend_offers_rematch() => Rematch::FriendOffers,
            None => Rematch::Available,
        }
    }

    /// The games that this player and the friend have won, with this one once it is over. A liar
    /// wins nothing.
    pub fn score(&self) -> [u32; 2] {
        let wins = self.wins();
        [wins[self.side().index()], wins[self.side().other().index()]]
    }

    fn wins(&self) -> [u32; 2] {
        let mut wins = self.mine.score;
        if let Some(outcome) = self.outcome() {
            let winner = match self.verdict() {
                Some(Fairness::False(_)) => self.side(),
                _ => outcome.winner,
            };
            wins[winner.index()] = wins[winner.index()].saturating_add(1);
        }
        wins
    }

    fn friend_offers_rematch(&self) -> bool {
        self.theirs.as_ref().is_some_and(|theirs| theirs.rematch)
    }

    pub(super) fn awaits_rematch(&self) -> bool {
        self.rematch() == Rematch::Offered
    }

    pub(in crate::app::table::online) fn successor(&self) -> Option<GameId> {
        let id = || secrets::game_id(secrets::next_room(self.room));
        self.succeeded.then(id)
    }

    /// The rematch, given once, when both have asked for it.
    pub(in crate::app::table::online) fn begin_rematch(&mut self, now: u64) -> Option<Self> {
        let is_agreed = self.awaits_rematch() && self.friend_offers_rematch();
        if !is_agreed || self.verdict() != Some(Fairness::Verified) {
            return None;
        }
        let room = secrets::next_room(self.room);
        let setup = next_setup(self.setup(), secrets::chart_seed(room));
        let opening = |last: &Letter| Letter {
            friend: last.friend,
            ..Letter::new(last.side, &last.name, setup, self.wins())
        };
        let mut next = Self::new(room, self.seat, opening(&self.mine), now);
        next.key = self.key;
        next.theirs = self.theirs.as_ref().map(opening);
        next.settle();
        self.succeeded = true;
        Some(next)
    }

    /// Stops a rematch that the friend will never come to.
    pub(in crate::app::table::online) fn call_off(&mut self) {
        if let (Some(theirs), None) = (&mut self.theirs, self.heard) {
            theirs.farewell = Some(Farewell::Left);
        }
    }
}

fn next_setup(last: Setup, seed: u64) -> Setup {
    match Preset::of(last) {
        Some(Preset::Islands) => Setup {
            rules: last.rules,
            ..Preset::Islands.setup(seed)
        },
        _ => last,
    }
}
