//! What the rest of the page may know of a game.

use super::{LocalGame, Stage};
use crate::{
    ai::Memory,
    app::{
        record::{Entry, Opponent, Played, Seal},
        table::{Aftermath, BattleView, Handover, Phase, Scene, TableView, online::Rematch},
    },
    rules::{
        Side,
        general::{Exchange, Setup},
    },
    worker::Job,
};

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

    pub fn view(&self) -> TableView<'_> {
        let player = self.opponent.player(self.seat);
        let shots = self
            .under_way()
            .map_or(0, |battle| battle.playback().shots());
        let scene = match (&self.stage, self.battle()) {
            (_, Some(battle)) => Scene::Battle(Box::new(battle)),
            (Stage::Placing { placing, .. }, _) if !self.covered => Scene::Placing(placing, player),
            (Stage::Placing { .. }, _) => Scene::Handover(Handover::Placing(player)),
            (Stage::Battle(battle), _) if battle.playhead.drawn == 0 => {
                Scene::Handover(Handover::FirstTurn(player, self.seat))
            }
            (Stage::Battle(_), _) => Scene::Handover(Handover::Turn(player)),
        };
        let over = matches!(&scene, Scene::Battle(battle) if battle.phase == Phase::Over);
        TableView {
            setup: self.setup(),
            opponent: Some(self.opponent.clone()),
            scene,
            shots,
            aftermath: self.entry().filter(|_| over).map(|entry| Aftermath {
                entry,
                rematch: Rematch::Available,
            }),
        }
    }

    /// The battle as the seated player knows it, unless it is covered.
    pub(super) fn battle(&self) -> Option<BattleView> {
        let battle = self.under_way().filter(|_| !self.covered)?;
        let shown = BattleView::new(
            self.opponent.clone(),
            battle.game.seat(self.seat),
            battle.playhead,
        )
        .aiming(&battle.aim);
        let over = shown.phase == Phase::Over;
        // The last shot is answered before it is drawn, and must not show in the score early.
        let wins = if over { self.wins() } else { self.earlier_wins };
        Some(BattleView {
            mission: self.mission,
            odds_wanted: battle.odds_wanted,
            assisted: battle.assisted,
            series: (self.earlier_wins != [0; 2]).then_some(wins),
            odds: battle.odds_for(self.seat).cloned(),
            revealed: (battle.game.revealed().filter(|_| over))
                .map(|fleets| fleets[self.seat.other().index()]),
            ..shown
        })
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
    pub(in crate::app::table) fn seal(&self, over: bool) -> Option<Seal> {
        match self.opponent {
            Opponent::Computer(_) => {
                let seat = self.under_way()?.game.seat(Side::Two);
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
    pub(in crate::app::table) fn job(&self, habits: impl FnOnce() -> Memory) -> Option<Job> {
        let battle = self.under_way()?;
        let exchange = battle.game.exchange();
        match (&self.opponent, exchange.to_move()?) {
            (&Opponent::Computer(level), Side::Two) => Some(Job::Move {
                view: exchange.view(Side::Two).clone(),
                level,
                count: exchange.shots_due(),
                arsenal: exchange.arsenal(Side::Two),
                danger: battle.game.seat(Side::Two).danger(),
                quirk: self.mission.and_then(|it| Some(it.rival()?.quirk())),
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
