//! All that the page shows, and what follows from it.

use std::rc::Rc;

use super::{
    Beat, Job, Language, Remark, Review, Route, Seal, Settings, Sitting,
    history::{Entry, Filter, History},
    store::{LoadError, Subject},
};
use crate::{
    ai::Memory,
    rules::{Fleet, Side},
};

/// The values of the page's `data-phase` hook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Menu,
    Placing,
    Aiming,
    Waiting,
    Handover,
    Over,
    Review,
}

impl Phase {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Placing => "placing",
            Self::Aiming => "aiming",
            Self::Waiting => "waiting",
            Self::Handover => "handover",
            Self::Over => "over",
            Self::Review => "review",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Keys,
    Settings,
    Log,
    Seal,
    Share,
    Ask(Question),
}

/// A step that cannot be undone, and so is asked about first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Resign(Side),
    NewGame,
    DeleteGame(String),
    DeleteEverything,
}

/// A message that stays until it is dismissed or stops being true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NotSaving,
    Unreadable(Subject, LoadError),
    WorkerFailed,
    NotFiled,
    HistoryUnavailable,
    GameNotFound,
    ImportFailed,
    Imported { added: usize, known: usize },
}

impl Notice {
    /// Whether it is about the screen in view alone, and should go when that does.
    const fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::HistoryUnavailable
                | Self::GameNotFound
                | Self::ImportFailed
                | Self::Imported { .. }
                | Self::Unreadable(Subject::Link | Subject::Backup | Subject::FiledGame, _)
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub route: Route,
    pub dialog: Option<Dialog>,
    pub notices: Vec<Notice>,
    pub remark: Option<Remark>,
    pub settings: Settings,
    pub browser_language: Language,
    pub memory: Rc<Memory>,
    pub last_fleet: Option<Fleet>,
    pub sitting: Option<Sitting>,
    /// Another tab made the latest move, so the computer's reply is that tab's to make.
    pub following: bool,
    /// Finished games that are not yet known to have reached the history.
    pub unfiled: Rc<Vec<Entry>>,
    pub review: Option<Review>,
    /// None until the history screen has loaded it.
    pub history: Option<Rc<History>>,
    pub filter: Filter,
}

impl State {
    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.browser_language)
    }

    /// The game, while it is the screen in view.
    pub fn in_view(&self) -> Option<&Sitting> {
        self.sitting.as_ref().filter(|_| self.route == Route::Game)
    }

    pub fn game_in_progress(&self) -> Option<&Sitting> {
        self.sitting
            .as_ref()
            .filter(|sitting| !sitting.is_finished())
    }

    pub fn phase(&self) -> Phase {
        match (self.in_view(), &self.review) {
            (Some(sitting), _) => sitting.phase(),
            (None, Some(_)) => Phase::Review,
            (None, None) => Phase::Menu,
        }
    }

    /// How many answered shots the screen shows.
    pub fn shots_drawn(&self) -> usize {
        match (self.in_view().and_then(Sitting::battle), &self.review) {
            (Some(battle), _) => battle.drawn(),
            (None, Some(review)) => review.known().shots().len(),
            (None, None) => 0,
        }
    }

    /// The computer's seal on the game in view.
    pub fn seal(&self) -> Option<Seal> {
        match &self.review {
            Some(review) => review.entry.seal(),
            None => self.in_view()?.seal(),
        }
    }

    pub fn next_beat(&self) -> Option<Beat> {
        self.in_view()?.next_beat()
    }

    /// What the Admiral may draw on. A backup's settings can turn learning off without erasing it.
    pub(super) fn habits(&self) -> Memory {
        if self.settings.admiral_learns {
            Memory::clone(&self.memory)
        } else {
            Memory::default()
        }
    }

    /// The thinking that the screen is waiting for.
    pub fn job(&self) -> Option<Job> {
        if let Some(review) = &self.review {
            return review.job();
        }
        let sitting = self.in_view()?;
        let battle = sitting.battle()?;
        let game = &battle.game;
        if let (Some(level), Side::Two) = (sitting.opponent.level(), game.to_move()?) {
            let (view, memory) = (game.view(Side::Two), self.habits());
            return Some(Job::aim(
                view,
                level,
                game.shots_due(),
                memory,
                sitting.seed,
            ));
        }
        let lacks_odds = battle.odds_wanted && battle.odds_for(sitting.seat).is_none();
        lacks_odds.then(|| Job::odds(&battle.drawn_view(sitting.seat)))
    }

    pub(super) fn drop_passing_notices(&mut self) {
        self.notices.retain(|notice| !notice.is_passing());
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if notice.is_passing() {
            self.drop_passing_notices();
        }
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
