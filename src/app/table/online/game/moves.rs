//! What a player can do.

use super::{OnlineGame, OnlineStage, Rematch, Ships, Waiting};
use crate::{
    app::table::{Aim, online::Finished, placing::Placing},
    relay::{Emote, Farewell},
    rules::general::{Call, CallError, FleetError},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnlineMove {
    /// Seals the fleet as it is placed.
    Ready,
    /// Marks a call that is not yet made.
    Aim(Aim),
    Call(Call),
    Resign,
    /// Takes the game off the list and tells the friend. One in progress gets no result.
    Leave,
    Emote(Emote),
    /// Offers a rematch, or accepts the friend's offer.
    Rematch,
    /// The player has seen the game as it stands, with any ending, tiding or remark.
    Seen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The game is not at a stage for this move, or is gone.
    NotNow,
    Fleet(FleetError),
    Call(CallError),
}

impl OnlineGame {
    pub(in crate::app::table::online) fn play(
        &mut self,
        action: OnlineMove,
        now: u64,
    ) -> Result<(), MoveError> {
        self.change(now, |game| game.make(action))
    }

    pub(in crate::app::table::online) fn placing_mut(&mut self) -> Option<&mut Placing> {
        match (self.stage(), &mut self.ships) {
            (OnlineStage::Placing, Ships::Placing(placing)) => Some(placing),
            _ => None,
        }
    }

    pub(in crate::app::table::online) fn file(&mut self) -> Option<Finished> {
        self.filed = true;
        self.finished()
    }

    fn make(&mut self, action: OnlineMove) -> Result<(), MoveError> {
        match action {
            OnlineMove::Ready => self.seal()?,
            OnlineMove::Aim(aim) => self.aim_at(&aim),
            OnlineMove::Call(call) => self.call(&call)?,
            OnlineMove::Resign => self.resign()?,
            // The friend would take it for a refusal of the rematch.
            OnlineMove::Leave if self.succeeded => {}
            OnlineMove::Leave => self.mine.farewell = Some(Farewell::Left),
            OnlineMove::Emote(emote) if self.can_emote() => {
                let made = self.mine.emote.map_or(0, |(count, _)| count);
                self.mine.emote = Some((made.saturating_add(1), emote));
            }
            OnlineMove::Rematch if self.rematch() != Rematch::Unavailable => self.ask_for_rematch(),
            OnlineMove::Seen => {
                (self.noted, self.untold) = (!self.is_in_progress(), None);
                self.emotes_shown = self.friend_emote().map_or(0, |(count, _)| count);
            }
            OnlineMove::Emote(_) | OnlineMove::Rematch => {
                return Err(MoveError::NotNow);
            }
        }
        Ok(())
    }

    fn seal(&mut self) -> Result<(), MoveError> {
        let placing = self.placing().ok_or(MoveError::NotNow)?;
        let fleet = placing.draft().fleet().map_err(MoveError::Fleet)?;
        self.mine.seal = Some(self.seal_of(&fleet));
        self.ships = Ships::Sealed(fleet);
        Ok(())
    }

    fn call(&mut self, call: &Call) -> Result<(), MoveError> {
        let in_battle =
            self.stage() == OnlineStage::Battle && self.waiting() != Some(Waiting::OtherDevice);
        let (Some(seat), Some(theirs), true) = (self.seat(), &self.theirs, in_battle) else {
            return Err(MoveError::NotNow);
        };
        (seat.exchange().check(self.side(), call)).map_err(MoveError::Call)?;
        self.mine.seen = self.mine.seen.max(theirs.moves.len());
        self.mine.moves.push(call.to_string());
        self.gave_way = false;
        Ok(())
    }

    fn resign(&mut self) -> Result<(), MoveError> {
        let seat = self.seat().filter(|_| self.stage() == OnlineStage::Battle);
        let turns = seat.ok_or(MoveError::NotNow)?.exchange().turns().count();
        // A device that has not caught up would give up at a turn that is long past.
        let known = self.mine.moves.len() <= turns + 1 && !self.is_behind();
        if !known || self.mine.resigned.is_some() {
            return Err(MoveError::NotNow);
        }
        self.mine.resigned = Some(turns);
        Ok(())
    }
}
