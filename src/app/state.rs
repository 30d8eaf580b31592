//! All that the page shows, and what follows from it.

use super::{Dialog, Notice, Progress, Screen};
use crate::{
    adviser::{Adviser, Boards},
    ai::Memory,
    history::Unfiled,
    play::{BattleView, Beat, LastFleets, LocalGame, Phase, Remark, Seal, Seating},
    rules::general::Setup,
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
    /// An import goes on whichever screen is up.
    pub importing: Option<Progress>,

    pub game: Option<LocalGame>,
    pub settings: Settings,
    pub habits: Memory,
    pub last_fleets: LastFleets,
    pub unfiled: Unfiled,
    pub boards: Boards,
}

impl State {
    /// The game, while it is the screen in view.
    pub fn game_in_view(&self) -> Option<&LocalGame> {
        self.game
            .as_ref()
            .filter(|_| matches!(self.screen, Screen::Game))
    }

    pub fn battle_in_view(&self) -> Option<BattleView> {
        self.game_in_view()?.battle()
    }

    /// The game, while there is anything left of it to play or to see.
    pub fn open_game(&self) -> Option<&LocalGame> {
        self.game.as_ref().filter(|game| game.is_open())
    }

    pub fn phase(&self) -> Option<Phase> {
        self.game_in_view().map(LocalGame::phase)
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
            (Screen::Menu | Screen::Game | Screen::History(_) | Screen::Opening(..), None) => {
                "menu"
            }
        }
    }

    /// How many answered shots the screen shows.
    pub fn shots_drawn(&self) -> usize {
        match &self.screen {
            Screen::Game => self.game.as_ref().map_or(0, LocalGame::shots_drawn),
            Screen::Review(review, _) => review.known().shots().len(),
            Screen::Adviser(adviser) => adviser.board.view.shots().len(),
            Screen::Menu | Screen::History(_) | Screen::Opening(..) => 0,
        }
    }

    /// The setup of the game on screen.
    pub fn setup_in_view(&self) -> Option<Setup> {
        match &self.screen {
            Screen::Game => self.game.as_ref().map(LocalGame::setup),
            Screen::Review(review, _) => Some(review.exchange.setup()),
            Screen::Adviser(adviser) => Some(adviser.board.view.setup()),
            Screen::Menu | Screen::History(_) | Screen::Opening(..) => None,
        }
    }

    /// The computer's seal on the game in view.
    pub fn seal(&self) -> Option<Seal> {
        match &self.screen {
            Screen::Review(review, _) => review.entry.seal(),
            _ => self.game_in_view()?.seal(),
        }
    }

    pub fn next_beat(&self) -> Option<Beat> {
        self.game_in_view()?.next_beat()
    }

    /// What the Admiral may draw on. Learning can be turned off without erasing anything.
    pub(super) fn habits_in_use(&self) -> Memory {
        match self.settings.admiral_learns {
            true => self.habits.clone(),
            false => Memory::default(),
        }
    }

    /// The thinking that the screen is waiting for.
    pub fn job(&self) -> Option<Job> {
        match &self.screen {
            Screen::Game => self.game.as_ref()?.job(|| self.habits_in_use()),
            Screen::Review(review, _) => review.job(),
            Screen::Adviser(adviser) => adviser.job(),
            Screen::Menu | Screen::History(_) | Screen::Opening(..) => None,
        }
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
