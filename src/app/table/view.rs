//! All that the page may know of the game on screen.

use super::{
    BattleView, Beat, challenge::ChallengeView, daily::Daily, mission::Venture, online::OnlineGame,
    placing::Placing,
};
use crate::{
    app::{
        record::{Entry, Opponent, Player},
        table::online::Rematch,
    },
    rules::{Side, general::Setup},
};
use std::cmp::Ordering;

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing,
    Aiming,
    Solving,
    Waiting,
    Handover,
    Over,
}

pub struct TableView<'a> {
    pub setup: Setup,
    /// None in a solo hunt.
    pub opponent: Option<Opponent>,
    pub scene: Scene<'a>,
    /// How many answered shots have been drawn.
    pub shots: usize,
    /// Once a battle's result shows.
    pub aftermath: Option<Aftermath>,
}

/// What is on the table. Each holds only what the seated player may see.
pub enum Scene<'a> {
    Placing(&'a Placing, Player),
    Handover(Handover),
    /// An online game between placing and the battle, or after it was stopped.
    Lobby(&'a OnlineGame),
    Battle(Box<BattleView>),
    Daily(&'a Daily),
    Challenge(Box<ChallengeView>),
    /// A mission's hunt or puzzle.
    Mission(&'a Venture),
}

/// Who is to take the device, and what for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Handover {
    Placing(Player),
    /// The player has won the coin flip, on this side of the coin.
    FirstTurn(Player, Side),
    Turn(Player),
}

pub struct Aftermath {
    pub entry: Entry,
    pub rematch: Rematch,
}

impl TableView<'_> {
    pub fn phase(&self) -> Phase {
        match &self.scene {
            Scene::Placing(..) => Phase::Placing,
            Scene::Handover(_) => Phase::Handover,
            Scene::Lobby(game) if game.is_in_progress() => Phase::Waiting,
            Scene::Lobby(_) => Phase::Over,
            Scene::Battle(battle) => battle.phase,
            Scene::Daily(daily) => daily.solo.phase(),
            Scene::Challenge(challenge) => challenge.phase,
            Scene::Mission(venture) => venture.phase(),
        }
    }

    pub fn battle(&self) -> Option<&BattleView> {
        match &self.scene {
            Scene::Battle(battle) => Some(battle),
            Scene::Placing(..)
            | Scene::Handover(_)
            | Scene::Lobby(_)
            | Scene::Daily(_)
            | Scene::Challenge(_)
            | Scene::Mission(_) => None,
        }
    }

    pub fn next_beat(&self) -> Option<Beat> {
        match &self.scene {
            Scene::Battle(battle) => battle.next_beat,
            Scene::Daily(daily) => daily.solo.next_beat(),
            Scene::Challenge(challenge) => challenge.next_beat,
            Scene::Mission(venture) => venture.next_beat(),
            Scene::Placing(..) | Scene::Handover(_) | Scene::Lobby(_) => None,
        }
    }

    /// Whether the result that shows is the reader's defeat.
    pub fn is_lost(&self) -> bool {
        match &self.scene {
            Scene::Battle(battle) => (battle.outcome())
                .is_some_and(|end| battle.player(end.winner.other()) == Player::You),
            Scene::Challenge(challenge) => challenge.verdict == Some(Ordering::Greater),
            Scene::Mission(venture) => venture.outcome() == Some(false),
            Scene::Placing(..) | Scene::Handover(_) | Scene::Lobby(_) | Scene::Daily(_) => false,
        }
    }

    pub fn player(&self, side: Side) -> Player {
        match (self.battle(), &self.opponent) {
            (Some(battle), _) => battle.player(side),
            (None, Some(opponent)) => opponent.player(side),
            (None, None) => Player::You,
        }
    }
}
