//! One game on this device, from the first ship placed to the last shot.

mod moves;
mod queries;

pub use moves::{Change, Move, Step};
pub use queries::Handover;

use super::{Beat, Opponent, Salt, Seating, battle::Battle, placing::Placing};
use crate::rules::{
    Side,
    general::{Draft, Exchange, Fleet, Setup},
};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing,
    Aiming,
    Waiting,
    Handover,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stage {
    Placing {
        placing: Box<Placing>,
        /// Between friends, the first player's finished fleet.
        first: Option<Fleet>,
    },
    Battle(Box<Battle>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct LocalGame {
    pub opponent: Opponent,
    /// Decides the coin flip and all that the computer does.
    pub(super) seed: u64,
    pub(super) salt: Salt,
    pub(super) stage: Stage,
    /// Each side's wins in the games that led to this one by rematch.
    pub(super) earlier_wins: [u16; 2],
    /// Whose side of the case is shown.
    seat: Side,
    /// The hand-over screen hides both fleets.
    covered: bool,
}

impl Stage {
    pub(super) fn placing(draft: Draft, first: Option<Fleet>) -> Self {
        let placing = Box::new(Placing::new(draft));
        Self::Placing { placing, first }
    }
}

impl LocalGame {
    pub fn new(setup: Setup, opponent: Opponent, seed: u64, salt: Salt) -> Self {
        let stage = Stage::placing(Draft::new(setup), None);
        Self {
            covered: false,
            ..Self::resume(opponent, seed, salt, stage)
        }
    }

    /// The next game between the same two, with the score carried over.
    pub fn rematch(self, setup: Setup, seed: u64, salt: Salt) -> Self {
        Self {
            earlier_wins: self.wins(),
            ..Self::new(setup, self.opponent, seed, salt)
        }
    }

    /// Each side's wins in this series, this game included.
    pub fn wins(&self) -> [u16; 2] {
        let winner = self
            .exchange()
            .and_then(Exchange::outcome)
            .map(|end| end.winner);
        Side::ALL.map(|side| {
            self.earlier_wins[side.index()].saturating_add((winner == Some(side)).into())
        })
    }

    pub(super) fn resume(opponent: Opponent, seed: u64, salt: Salt, stage: Stage) -> Self {
        let mut game = Self {
            opponent,
            seed,
            salt,
            stage,
            earlier_wins: [0; 2],
            seat: Side::One,
            covered: false,
        };
        game.seat_next_player();
        game
    }

    /// Between friends anyone may be looking, so whoever is next starts behind the cover.
    fn seat_next_player(&mut self) {
        (self.seat, self.covered) = match (self.opponent.seating(), &self.stage) {
            (Seating::Alone, _) => (Side::One, false),
            (_, Stage::Placing { first: None, .. }) => (Side::One, true),
            (_, Stage::Placing { first: Some(_), .. }) => (Side::Two, true),
            (seating, Stage::Battle(battle)) => {
                let exchange = battle.game.exchange();
                let winner = exchange.outcome().map_or(Side::One, |end| end.winner);
                match exchange.to_move() {
                    Some(side) => (side, seating == Seating::HandOver),
                    None => (winner, false),
                }
            }
        };
    }

    /// Covers a friend's secrets, when the player has been away from the game or is leaving it.
    pub fn cover_secrets(&mut self) {
        match self.opponent.seating() {
            Seating::Alone => {}
            Seating::HandOver | Seating::FaceUp => {
                self.under_way_mut().into_iter().for_each(Battle::draw_all);
                self.seat_next_player();
            }
        }
    }

    const fn under_way(&self) -> Option<&Battle> {
        match &self.stage {
            Stage::Placing { .. } => None,
            Stage::Battle(battle) => Some(battle),
        }
    }

    fn under_way_mut(&mut self) -> Option<&mut Battle> {
        match &mut self.stage {
            Stage::Placing { .. } => None,
            Stage::Battle(battle) => Some(battle),
        }
    }

    pub fn phase(&self) -> Phase {
        match self.under_way() {
            _ if self.covered => Phase::Handover,
            None => Phase::Placing,
            Some(_) if self.next_beat().is_some() => Phase::Waiting,
            Some(battle) => match battle.game.exchange().to_move() {
                None => Phase::Over,
                Some(side) if side == self.seat => Phase::Aiming,
                Some(_) => Phase::Waiting,
            },
        }
    }

    pub fn next_beat(&self) -> Option<Beat> {
        let battle = self.under_way()?;
        if battle.coin_in_air {
            return Some(Beat::CoinLands);
        }
        let seat_due = self.opponent.seating() == Seating::FaceUp
            && battle.game.exchange().to_move() == Some(self.seat.other());
        let shot = battle.playback().next().map(|(_, _, beat)| beat);
        shot.or(seat_due.then_some(Beat::ChangeSeat))
    }
}
