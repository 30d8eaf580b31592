//! All that the page shows, and what follows from it.

use super::{Dialog, Notice, Progress, Screen};
use crate::{
    adviser::{Adviser, Boards},
    ai::Memory,
    career::{Career, Figures, casual_hunt},
    daily::{Attempts, Clock},
    history::Unfiled,
    online::{Connection, OnlineGame, OnlineGames, OnlineTable, QrCode},
    play::{BattleView, Beat, LastFleets, LocalGame, Opponent, Phase, Remark, Seal, Seating},
    rules::general::{Hunt, Setup},
    settings::Settings,
    worker::Job,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub notices: Vec<Notice>,
    /// What there was to say about the last move.
    pub remark: Option<Remark>,
    /// Another tab made the latest move, so the computer's reply is that tab's to make.
    pub following: bool,
    /// It outlasts its notice, which the player may close.
    pub worker_failed: bool,
    /// An import goes on whichever screen is up.
    pub importing: Option<Progress>,
    pub connection: Connection,
    /// That of the latest invitation.
    pub qr_code: Option<QrCode>,
    /// Those of the last game that bore on no rank. They are shown, and not stored.
    pub casual_figures: Option<(Hunt, Figures)>,
    /// As of the last action.
    pub clock: Clock,

    pub game: Option<LocalGame>,
    pub settings: Settings,
    pub habits: Memory,
    pub last_fleets: LastFleets,
    pub unfiled: Unfiled,
    pub boards: Boards,
    pub online: OnlineGames,
    pub career: Career,
    pub dailies: Attempts,
}

impl State {
    /// The game, while it is the screen in view.
    pub fn game_in_view(&self) -> Option<&LocalGame> {
        self.game
            .as_ref()
            .filter(|_| matches!(self.screen, Screen::Game))
    }

    pub fn online_in_view(&self) -> Option<(&OnlineTable, &OnlineGame)> {
        match &self.screen {
            Screen::Online(table) => Some((table, self.online.get(table.id)?)),
            _ => None,
        }
    }

    /// Whether it is the player's turn in any online game.
    pub fn awaits_online_call(&self) -> bool {
        self.online.all().any(OnlineGame::awaits_my_call)
    }

    pub fn battle_in_view(&self) -> Option<BattleView> {
        match self.online_in_view() {
            Some((table, game)) => table.battle(game),
            None => self.game_in_view()?.battle(),
        }
    }

    pub fn opponent_in_view(&self) -> Option<Opponent> {
        match (&self.screen, self.online_in_view()) {
            (_, Some((_, game))) => Some(game.opponent()),
            (Screen::Review(review, _), _) => Some(review.duel.as_ref()?.entry.opponent.clone()),
            _ => Some(self.game_in_view()?.opponent.clone()),
        }
    }

    /// The game, while there is anything left of it to play or to see.
    pub fn open_game(&self) -> Option<&LocalGame> {
        self.game.as_ref().filter(|game| game.is_open())
    }

    pub fn phase(&self) -> Option<Phase> {
        match (&self.screen, self.online_in_view()) {
            (_, Some((table, game))) => Some(table.phase(game)),
            (Screen::Daily(daily), _) => {
                Some(daily.phase(self.awaits_figures(&daily.day.to_string())))
            }
            _ => self.game_in_view().map(LocalGame::phase),
        }
    }

    /// Whether the luck-free figure of the game with this key is on its way.
    pub fn awaits_figures(&self, key: &str) -> bool {
        self.career.awaits(key) && !self.worker_failed
    }

    /// The figures on the result card of the game with this key: None if it gets none, and inside,
    /// None while they are on their way.
    pub fn card_figures(&self, key: &str) -> Option<Option<Figures>> {
        let (figures, awaited) = match self.game_in_view().and_then(casual_hunt) {
            Some(hunt) => (self.figures_of(&hunt), !self.worker_failed),
            None => (
                self.career.rating(key).map(|it| it.figures),
                self.awaits_figures(key),
            ),
        };
        (figures.is_some() || awaited).then_some(figures)
    }

    fn figures_of(&self, hunt: &Hunt) -> Option<Figures> {
        let (assessed, figures) = self.casual_figures.as_ref()?;
        (assessed == hunt).then_some(*figures)
    }

    /// The hunt on the result card, while it lacks figures that the career will not give it.
    pub(super) fn casual_hunt_due(&self) -> Option<Hunt> {
        casual_hunt(self.game_in_view()?).filter(|hunt| self.figures_of(hunt).is_none())
    }

    /// The value of the page's `data-phase` hook.
    pub fn phase_word(&self) -> &'static str {
        match (&self.screen, self.phase()) {
            (_, Some(Phase::Placing)) => "placing",
            (_, Some(Phase::Aiming)) => "aiming",
            (_, Some(Phase::Waiting)) => "waiting",
            (_, Some(Phase::Handover)) => "handover",
            (_, Some(Phase::Over)) => "over",
            (Screen::Review(..), None) => "review",
            (Screen::Adviser(_), None) => "advising",
            (Screen::Practice(_), None) => "practising",
            (Screen::Joining(_), None) => "joining",
            (
                Screen::Menu
                | Screen::Game
                | Screen::Online(_)
                | Screen::Daily(_)
                | Screen::History(_)
                | Screen::Opening(..),
                None,
            ) => "menu",
        }
    }

    /// How many answered shots the screen shows.
    pub fn shots_drawn(&self) -> usize {
        match &self.screen {
            Screen::Game => self.game.as_ref().map_or(0, LocalGame::shots_drawn),
            Screen::Review(review, _) => review.known().shots().len(),
            Screen::Adviser(adviser) => adviser.board.view.shots().len(),
            Screen::Daily(daily) => daily.view.shots().len(),
            Screen::Practice(practice) => practice
                .drill
                .as_ref()
                .map_or(0, |it| it.view.shots().len()),
            Screen::Online(table) => table.shots_drawn(),
            Screen::Menu | Screen::History(_) | Screen::Opening(..) | Screen::Joining(_) => 0,
        }
    }

    /// The setup of the game on screen.
    pub fn setup_in_view(&self) -> Option<Setup> {
        match &self.screen {
            Screen::Game => self.game.as_ref().map(LocalGame::setup),
            Screen::Review(review, _) => Some(review.setup()),
            Screen::Daily(daily) => Some(daily.view.setup()),
            Screen::Practice(practice) => Some(practice.drill.as_ref()?.view.setup()),
            Screen::Adviser(adviser) => Some(adviser.board.view.setup()),
            Screen::Online(_) => self.online_in_view().map(|(_, game)| game.setup()),
            Screen::Menu | Screen::History(_) | Screen::Opening(..) | Screen::Joining(_) => None,
        }
    }

    /// The opponent's seal on the game in view.
    pub fn seal(&self) -> Option<Seal> {
        match &self.screen {
            Screen::Review(review, _) => review.duel.as_ref()?.entry.seal(),
            Screen::Online(_) => {
                let mut seal = self.online_in_view()?.1.friend_seal()?;
                seal.text.take_if(|_| self.phase() != Some(Phase::Over));
                Some(seal)
            }
            _ => self.game_in_view()?.seal(),
        }
    }

    pub fn next_beat(&self) -> Option<Beat> {
        match self.online_in_view() {
            Some((table, game)) => table.next_beat(game),
            None => self.game_in_view()?.next_beat(),
        }
    }

    /// What the Admiral may draw on. Learning can be turned off without erasing anything.
    pub(super) fn habits_in_use(&self) -> Memory {
        match self.settings.admiral_learns {
            true => self.habits.clone(),
            false => Memory::default(),
        }
    }

    /// The thinking that the screen is waiting for, or else the rating of a finished game.
    pub fn job(&self) -> Option<Job> {
        let wanted = match &self.screen {
            Screen::Game => (self.game.as_ref()?.job(|| self.habits_in_use()))
                .or_else(|| self.casual_hunt_due().map(Job::Assess)),
            // Cancelling the grading leaves the worker at rest.
            Screen::Review(review, _) => return review.job(|| self.habits_in_use()),
            Screen::Adviser(adviser) => adviser.job(),
            Screen::Daily(daily) => daily.job(),
            Screen::Practice(practice) => practice.job(),
            Screen::Menu
            | Screen::History(_)
            | Screen::Opening(..)
            | Screen::Joining(_)
            | Screen::Online(_) => None,
        };
        // A rating takes a second or two, and the computer's next move must not wait behind it.
        let in_battle = self
            .game_in_view()
            .is_some_and(|it| it.exchange().is_some() && !it.is_finished());
        wanted.or_else(|| self.career.job().filter(|_| !in_battle))
    }

    pub(super) fn configure(&mut self, settings: Settings) {
        (self.notices).retain(|notice| !matches!(notice, Notice::Unplayable(_)));
        self.settings = settings;
    }

    /// Whether a reload would go unnoticed.
    pub fn is_between_games(&self) -> bool {
        let idle = match (&self.screen, self.open_game()) {
            (Screen::Menu, None) => true,
            (Screen::Game, Some(game)) => {
                game.placing().is_some()
                    && !game.is_worth_keeping()
                    && game.opponent.seating() == Seating::Alone
            }
            _ => false,
        };
        let busy = self.dialog.is_some() || self.importing.is_some();
        idle && !busy && !self.notices.contains(&Notice::NotSaving)
    }

    /// Takes up the game as it is stored, which may be another tab's work.
    pub(crate) fn adopt_game(&mut self, game: LocalGame) {
        if !self.game.as_ref().is_some_and(|ours| ours.stands_as(&game)) {
            // A question about the game as it was must not be answered for this one.
            self.dialog.take_if(|dialog| dialog.asks_about_the_game());
        }
        (self.game, self.following, self.remark) = (Some(game), true, None);
    }

    pub(crate) fn adopt_boards(&mut self, boards: Boards) {
        if let Screen::Adviser(adviser) = &mut self.screen
            && let Some(board) = boards.get(adviser.board.view.setup(), false)
            && *board != adviser.board
        {
            **adviser = Adviser::new(board.clone());
        }
        self.boards = boards;
    }

    pub(super) fn drop_passing_notices(&mut self) {
        self.notices.retain(|notice| !notice.is_passing());
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub(crate) fn withdraw(&mut self, notice: &Notice) {
        self.notices.retain(|shown| shown != notice);
    }
}
