//! One game on this device, from the first ship placed to the last shot.

mod battle;
mod moves;
mod queries;
mod save;

pub use save::Save;

use self::battle::Battle;
use super::placing::Placing;
use crate::{
    app::{
        missions::Mission,
        record::{Opponent, Salt, Seating},
    },
    rules::{
        Side,
        general::{Draft, Exchange, Fleet, Setup},
    },
};

#[derive(Clone, Debug, PartialEq)]
enum Stage {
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
    /// The mission that it is the battle of.
    pub(super) mission: Option<&'static Mission>,
    /// Decides the coin flip and all that the computer does.
    seed: u64,
    salt: Salt,
    stage: Stage,
    /// Each side's wins in the games that led to this one by rematch.
    earlier_wins: [u16; 2],
    /// Whose side of the case is shown.
    seat: Side,
    /// The hand-over screen hides both fleets.
    covered: bool,
}

impl Stage {
    fn placing(draft: Draft, first: Option<Fleet>) -> Self {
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
    fn rematch(&self, setup: Setup, seed: u64, salt: Salt) -> Self {
        Self {
            earlier_wins: self.wins(),
            ..Self::new(setup, self.opponent.clone(), seed, salt)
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

    fn resume(opponent: Opponent, seed: u64, salt: Salt, stage: Stage) -> Self {
        let mut game = Self {
            opponent,
            mission: None,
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
                if let Some(battle) = self.under_way_mut() {
                    battle.draw_all();
                }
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
}
