//! What follows from the state.

use super::{ChallengeRoute, Notice, Route, Screen, State};
use crate::{
    ai::Memory,
    app::{
        progress::{Figures, Rank, is_telling},
        record::{Opponent, Seal, Seating},
        screens::{prospect::Prospect, review::Source},
        table::{
            Beat, Phase, Scene, Table, TableView,
            local::LocalGame,
            mission::Venture,
            online::{OnlineGame, OnlineTable, Rematch},
        },
    },
    relay::Connection,
    rules::general::{Fleet, Hunt, Setup},
    worker::Job,
};

/// What a result card can say of a hunt's figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardFigures {
    /// The hunt gets none.
    Absent,
    Awaited,
    Known(Figures),
}

impl State {
    /// The game on screen.
    pub fn table(&self) -> Option<TableView<'_>> {
        match &self.screen {
            Screen::Table(table) => table.view(&self.games),
            _ => None,
        }
    }

    /// For what only an online game has: its bar, its dialogs and its room.
    pub fn online_table(&self) -> Option<(&OnlineTable, &OnlineGame)> {
        match &self.screen {
            Screen::Table(Table::Online(table)) => Some((table, self.games.online.get(table.id)?)),
            _ => None,
        }
    }

    /// The mission on screen.
    pub fn venture(&self) -> Option<&Venture> {
        (self.games.venture.as_ref()).filter(|_| self.screen == Screen::Table(Table::Mission))
    }

    /// The online game on screen, if nobody has joined it and no relay has ever answered for it.
    pub fn game_without_relay(&self) -> Option<&OnlineGame> {
        let (_, game) = self.online_table()?;
        let is_unheard = game.invitation().is_some() && game.is_unsent();
        (is_unheard && self.connection == Connection::NoRelay).then_some(game)
    }

    /// The game on this device, while there is anything left of it to play or to see.
    pub fn open_game(&self) -> Option<&LocalGame> {
        self.games.local.as_ref().filter(|game| game.is_open())
    }

    pub fn opponent_in_view(&self) -> Option<Opponent> {
        match &self.screen {
            Screen::Review(review, _) => Some(review.battle.as_ref()?.entry.opponent.clone()),
            _ => self.table()?.opponent,
        }
    }

    /// The opponent's seal on the game in view.
    pub fn seal(&self) -> Option<Seal> {
        match &self.screen {
            Screen::Review(review, _) => review.battle.as_ref()?.entry.seal(),
            Screen::Table(table) => table.seal(&self.games),
            _ => None,
        }
    }

    pub fn setup_in_view(&self) -> Option<Setup> {
        let played = self
            .table()
            .filter(|_| self.venture().is_none_or(|it| it.mission.setup().is_some()));
        (played.map(|table| table.setup)).or_else(|| Some(self.screen.position()?.setup()))
    }

    /// Whether the player is firing at a fleet with no battle round it.
    pub fn is_hunting_alone(&self) -> bool {
        let is_hunt = |table: TableView<'_>| {
            matches!(
                table.scene,
                Scene::Daily(_) | Scene::Challenge(_) | Scene::Mission(_)
            )
        };
        matches!(self.screen, Screen::Practice(_)) || self.table().is_some_and(is_hunt)
    }

    /// How many answered shots the screen shows.
    pub fn shots_drawn(&self) -> usize {
        let drawn = self.table().map(|table| table.shots);
        drawn.unwrap_or_else(|| self.screen.position().map_or(0, |view| view.shots().len()))
    }

    pub fn phase(&self) -> Option<Phase> {
        let table = self.table()?;
        Some(match table.scene {
            // Its result is whole when it shows.
            Scene::Daily(daily) if self.card_figures(&daily.key()) == CardFigures::Awaited => {
                Phase::Waiting
            }
            _ if !self.worker_failed
                && self
                    .venture()
                    .is_some_and(|it| it.hunt_to_grade().is_some()) =>
            {
                Phase::Waiting
            }
            _ => table.phase(),
        })
    }

    /// The value of the page's `data-phase` hook.
    pub fn phase_word(&self) -> &'static str {
        match (&self.screen, self.phase()) {
            (_, Some(Phase::Placing)) => "placing",
            (_, Some(Phase::Aiming)) => "aiming",
            (_, Some(Phase::Solving)) => "solving",
            (_, Some(Phase::Waiting)) => "waiting",
            (_, Some(Phase::Handover)) => "handover",
            (_, Some(Phase::Over)) => "over",
            (Screen::Review(..), None) => "review",
            (Screen::Adviser(_), None) => "advising",
            (Screen::Practice(_), None) => "practising",
            (Screen::Puzzles(_), None) => self.puzzle_phase_word(),
            (Screen::Joining(_), None) => "joining",
            (
                Screen::Menu
                | Screen::Table(_)
                | Screen::History(_)
                | Screen::Rank
                | Screen::Voyage
                | Screen::Opening(..),
                None,
            ) => "menu",
        }
    }

    pub fn next_beat(&self) -> Option<Beat> {
        self.table()?.next_beat()
    }

    /// For the result on screen, of the game with this key.
    pub fn card_figures(&self, key: &str) -> CardFigures {
        let (figures, awaited) = match self.casual_hunt() {
            Some(hunt) => (self.casual_figures_of(&hunt), true),
            None => (
                self.career.rating(key).map(|it| it.figures),
                self.career.awaits(key),
            ),
        };
        match figures {
            Some(figures) => CardFigures::Known(figures),
            None if awaited && !self.worker_failed => CardFigures::Awaited,
            None => CardFigures::Absent,
        }
    }

    /// The hunt on the result card of a battle that bears on no rank.
    fn casual_hunt(&self) -> Option<Hunt> {
        let table = self.table()?;
        let battle =
            (table.battle()).filter(|it| !it.opponent.is_rated(table.setup, it.assisted))?;
        let side = battle.opponent.side_shown(battle.outcome()?.winner);
        Some(Hunt::of(battle.exchange(), side)).filter(|hunt| is_telling(hunt.view()))
    }

    fn casual_figures_of(&self, hunt: &Hunt) -> Option<Figures> {
        let (assessed, figures) = self.casual_figures.as_ref()?;
        (assessed == hunt).then_some(*figures)
    }

    /// The hunt on the result card, while it lacks figures that the career will not give it.
    pub(super) fn casual_hunt_due(&self) -> Option<Hunt> {
        self.casual_hunt()
            .filter(|hunt| self.casual_figures_of(hunt).is_none())
    }

    /// The finished hunt to assess while no screen wants a job. A battle has the worker to itself, and
    /// so does a review, whose grading can be cancelled to leave the device at rest.
    pub(super) fn hunt_to_assess(&self) -> Option<Hunt> {
        let in_battle = |table: TableView<'_>| {
            table
                .battle()
                .is_some_and(|it| it.exchange().outcome().is_none())
        };
        if matches!(self.screen, Screen::Review(..)) || self.table().is_some_and(in_battle) {
            return None;
        }
        self.casual_hunt_due()
            .or_else(|| self.career.hunt_due().cloned())
    }

    /// The fleet that is being placed, once every ship is on the grid.
    pub(super) fn placed_fleet(&self) -> Option<Fleet> {
        match self.table()?.scene {
            Scene::Placing(placing, _) => placing.draft().fleet().ok(),
            _ => None,
        }
    }

    /// How that fleet is likely to fare.
    pub fn prospect(&self) -> Option<Prospect> {
        self.prospects.of(&self.placed_fleet()?)
    }

    /// The rank that the game with this key has just earned.
    pub fn promotion(&self, key: &str) -> Option<Rank> {
        self.career.ranking(self.clock.now).promotion(key)
    }

    /// The thinking that the screen is waiting for.
    pub fn screen_job(&self) -> Option<Job> {
        // Learning can be turned off without erasing anything.
        let habits = || match self.settings.admiral_learns {
            true => self.habits.clone(),
            false => Memory::default(),
        };
        match &self.screen {
            Screen::Table(table) => match self.placed_fleet() {
                Some(fleet) => self.prospects.job(&fleet),
                None => table.job(&self.games, habits),
            },
            Screen::Review(review, _) => review.job(habits),
            Screen::Adviser(adviser) => adviser.job(),
            Screen::Practice(practice) => practice.job(),
            Screen::Puzzles(_) => self.puzzle_job(),
            Screen::Menu
            | Screen::History(_)
            | Screen::Rank
            | Screen::Voyage
            | Screen::Opening(..)
            | Screen::Joining(_) => None,
        }
    }

    /// That, or else the next step in assessing a finished hunt.
    pub fn job(&self) -> Option<Job> {
        (self.screen_job()).or_else(|| Some(self.assessing.job(&self.hunt_to_assess()?)))
    }

    /// The result that the game under review was opened from, while its rematch is still to be had.
    pub fn result_under_review(&self) -> Option<Route> {
        let Screen::Review(review, _) = &self.screen else {
            return None;
        };
        match &review.source {
            Source::Latest => Some(Route::Game),
            Source::Daily(day) => Some(Route::Daily(Some(*day))),
            Source::Filed(key) => {
                let mut games = self
                    .games
                    .online
                    .all()
                    .filter(|it| it.rematch() != Rematch::Unavailable);
                let game = games.find(|game| game.finished().is_some_and(|it| it.key() == *key))?;
                Some(Route::of_online_game(game.id()))
            }
            Source::Challenge(key, _) => Some(Route::Challenge(ChallengeRoute::Kept(key.clone()))),
            Source::Mission => Some(Route::Mission),
            Source::Link(_) => None,
        }
    }

    /// Whether a reload would go unnoticed.
    pub fn is_between_games(&self) -> bool {
        let idle = match (&self.screen, self.open_game()) {
            (Screen::Menu, None) => true,
            (Screen::Table(Table::Local), Some(game)) => {
                game.exchange().is_none()
                    && !game.is_worth_keeping()
                    && game.opponent.seating() == Seating::Alone
            }
            _ => false,
        };
        let busy = self.dialog.is_some() || self.importing.is_some();
        idle && !busy && !self.notices.contains(&Notice::NotSaving)
    }
}
