//! The next game between the same two seats, in a room that both derive.

use super::{OnlineGame, Tiding};
use crate::{
    app::table::online::{Fairness, secrets},
    relay::{Farewell, GameId, Hex, Letter},
    rules::{
        Side,
        general::{Preset, Setup},
    },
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

    pub(super) fn has_offer(&self) -> bool {
        matches!(self.rematch(), Rematch::Offered | Rematch::FriendOffers)
    }

    fn next_coin(&self) -> Hex<16> {
        secrets::coin(secrets::next_room(self.room), self.seat)
    }

    pub(super) fn pledge_for_rematch(&mut self) {
        if self.side() == Side::One {
            self.mine.next_pledge = Some(secrets::pledge(self.next_coin()));
        }
    }

    pub(super) fn ask_for_rematch(&mut self) {
        self.mine.rematch = true;
        if (self.theirs.as_ref()).is_some_and(|it| it.side == Side::One && it.next_pledge.is_some())
        {
            self.mine.next_coin = Some(self.next_coin());
        }
    }

    pub(in crate::app::table::online) fn successor(&self) -> Option<GameId> {
        let id = || secrets::game_id(secrets::next_room(self.room));
        self.succeeded.then(id)
    }

    /// The rematch, given once, when both have asked for it.
    pub(in crate::app::table::online) fn begin_rematch(&mut self, now: u64) -> Option<Self> {
        let is_agreed = self.rematch() == Rematch::Offered && self.friend_offers_rematch();
        if !is_agreed || self.verdict() != Some(Fairness::Verified) {
            return None;
        }
        let room = secrets::next_room(self.room);
        let setup = next_setup(self.setup(), secrets::chart_seed(room));
        let opening = |last: &Letter| Letter {
            friend: last.friend,
            pledge: last.next_pledge,
            coin: last.next_coin,
            ..Letter::new(last.side, &last.name, setup, self.wins())
        };
        let mut next = Self::new(room, self.seat, opening(&self.mine), now);
        next.key = self.key;
        next.theirs = self.theirs.as_ref().map(opening);
        next.untold = Some(Tiding::RematchBegun);
        next.pledge_for_rematch();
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
        Some(Preset::Islands) => Preset::Islands.setup(seed).played_as(last),
        _ => last,
    }
}
