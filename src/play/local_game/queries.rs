//! What the rest of the page may know of a game.

use super::{LocalGame, Phase, Stage};
use crate::{
    ai::Memory,
    history::{Entry, Played},
    play::{BattleView, Opponent, Player, Seal, Seating, placing::Placing},
    rules::{
        Side,
        general::{Exchange, Setup},
    },
    worker::Job,
};

/// All that the hand-over screen is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Handover {
    Placing(Player),
    /// The player has won the coin flip, on this side of the coin.
    FirstTurn(Player, Side),
    Turn(Player),
}

impl LocalGame {
    /// Whose side of the case is shown.
    pub const fn seat(&self) -> Side {
        self.seat
    }

    pub fn setup(&self) -> Setup {
        match &self.stage {
            Stage::Placing { placing, .. } => placing.draft().setup(),
            Stage::Battle(battle) => battle.game.exchange().setup(),
        }
    }

    /// What both players know, once the battle has begun.
    pub fn exchange(&self) -> Option<&Exchange> {
        Some(self.under_way()?.game.exchange())
    }

    /// The seated player's fleet in the making, unless it is covered.
    pub fn placing(&self) -> Option<&Placing> {
        match &self.stage {
            Stage::Placing { placing, .. } if !self.covered => Some(placing),
            Stage::Placing { .. } | Stage::Battle(_) => None,
        }
    }

    /// The battle as the seated player knows it, unless it is covered.
    pub fn battle(&self) -> Option<BattleView> {
        let (battle, phase) = (self.under_way().filter(|_| !self.covered)?, self.phase());
        let caller = match self.opponent.seating() {
            Seating::Alone => battle.game.exchange().to_move(),
            Seating::HandOver | Seating::FaceUp => Some(self.seat).filter(|_| phase != Phase::Over),
        };
        let shooter = battle.playback().next().map(|(side, ..)| side).or(caller);
        Some(BattleView {
            opponent: self.opponent.clone(),
            seat: battle.game.seat(self.seat),
            phase,
            shooter: shooter.filter(|_| !battle.coin_in_air),
            coin_in_air: battle.coin_in_air,
            awaits_pass: self.awaits_pass(),
            aimed: battle.aim.cells().to_vec(),
            odds_wanted: battle.odds_wanted,
            // The last shot is answered before it is drawn, and must not show in the score early.
            series: (self.earlier_wins != [0; 2]).then(|| match phase {
                Phase::Over => self.wins(),
                _ => self.earlier_wins,
            }),
            odds: battle.odds_for(self.seat).cloned(),
            drawn: battle.drawn,
            revealed: (battle.game.revealed().filter(|_| phase == Phase::Over))
                .map(|fleets| fleets[self.seat.other().index()]),
        })
    }

    pub fn handover(&self) -> Option<Handover> {
        let player = self.covered.then(|| self.opponent.player(self.seat))?;
        Some(match self.under_way() {
            None => Handover::Placing(player),
            Some(battle) if battle.drawn == 0 => Handover::FirstTurn(player, self.seat),
            Some(_) => Handover::Turn(player),
        })
    }

    /// Whether the shooter has seen the result, and the device is due to change hands.
    pub fn awaits_pass(&self) -> bool {
        self.opponent.seating() == Seating::HandOver
            && self.phase() == Phase::Waiting
            && self.next_beat().is_none()
    }

    pub fn shots_drawn(&self) -> usize {
        self.under_way().map_or(0, |battle| battle.drawn)
    }

    pub fn is_assisted(&self) -> bool {
        self.under_way().is_some_and(|battle| battle.assisted)
    }

    pub fn is_finished(&self) -> bool {
        self.exchange().and_then(Exchange::outcome).is_some()
    }

    /// Whether there is anything left to play or to see.
    pub fn is_open(&self) -> bool {
        !self.is_finished() || self.under_way().is_some_and(|battle| battle.result_unseen)
    }

    /// Whether leaving it for a new game would lose anything.
    pub fn is_worth_keeping(&self) -> bool {
        match &self.stage {
            Stage::Placing { placing, first } => first.is_some() || placing.can_lose_work(),
            Stage::Battle(_) => !self.is_finished(),
        }
    }

    /// Whether an answer given about `other` holds for this game too.
    pub fn stands_as(&self, other: &Self) -> bool {
        let standing = |game: &Self| (game.salt, game.exchange().map(Exchange::outcome));
        standing(self) == standing(other)
    }

    /// The computer's commitment to its fleet.
    pub fn seal(&self) -> Option<Seal> {
        match self.opponent {
            Opponent::Computer(_) => {
                let seat = self.under_way()?.game.seat(Side::Two);
                let over = self.phase() == Phase::Over;
                Some(Seal::of(seat.fleet(), self.salt, over))
            }
            Opponent::Friend(_) | Opponent::Online(_) => None,
        }
    }

    /// The finished game, as the history keeps it.
    pub fn entry(&self) -> Option<Entry> {
        let battle = self.under_way().filter(|_| self.is_finished())?;
        Some(Entry {
            opponent: self.opponent.clone(),
            record: Played::Whole(battle.game.record()),
            salt: self.salt,
            assisted: battle.assisted,
            ended: battle.ended.unwrap_or_default(),
        })
    }

    /// The thinking that the game is waiting for.
    pub fn job(&self, habits: impl FnOnce() -> Memory) -> Option<Job> {
        let battle = self.under_way()?;
        let exchange = battle.game.exchange();
        match (&self.opponent, exchange.to_move()?) {
            (&Opponent::Computer(level), Side::Two) => Some(Job::Move {
                view: exchange.view(Side::Two).clone(),
                level,
                count: exchange.shots_due(),
                memory: habits(),
                seed: self.seed,
            }),
            (Opponent::Computer(_), Side::One) | (Opponent::Friend(_) | Opponent::Online(_), _) => {
                let lacks_odds = battle.odds_wanted && battle.odds_for(self.seat).is_none();
                lacks_odds.then(|| Job::Odds(battle.playback().view(self.seat)))
            }
        }
    }
}
