//! The whole page as one pure reducer: [`State::apply`] takes an [`Action`] and returns [`Effect`]s.

mod action;
mod dialog;
mod notice;
mod puzzle_queries;
mod queries;
mod reduce;
mod route;
mod screen;
mod storage;

use crate::{
    ai::Memory,
    app::{
        calendar::Clock,
        progress::{Assessing, Career, Figures, PuzzleRecord},
        record::Unfiled,
        screens::{
            adviser::{Adviser, Boards},
            prospect::Prospects,
            puzzles::Shelf,
        },
        settings::Settings,
        table::{Games, LastFleets, Remark, local::LocalGame},
    },
    relay::{Connection, QrCode},
    rules::general::Hunt,
};

pub use action::{Action, Effect, HistoryAction, ImportProgress, News, OnlineAction, RecordsTask};
pub use dialog::{Dialog, Question};
pub use notice::Notice;
pub use queries::CardFigures;
pub use route::{ChallengeRoute, OnlineRoute, Route};
pub use screen::Screen;
pub use storage::{KeyValueStore, Persistence, stored_settings};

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
    pub importing: Option<ImportProgress>,
    pub connection: Connection,
    /// That of the latest invitation.
    pub qr_code: Option<QrCode>,
    /// Those of the last game that bore on no rank. They are shown, and not stored.
    pub casual_figures: Option<(Hunt, Figures)>,
    pub assessing: Assessing,
    pub prospects: Prospects,
    /// As of the last action.
    pub clock: Clock,

    pub games: Games,
    pub settings: Settings,
    pub habits: Memory,
    pub last_fleets: LastFleets,
    pub unfiled: Unfiled,
    pub boards: Boards,
    pub career: Career,
    pub shelf: Shelf,
    pub puzzle_record: PuzzleRecord,
}

impl State {
    /// Takes up the game as it is stored, which may be another tab's work.
    fn adopt_game(&mut self, game: LocalGame) {
        if !self
            .games
            .local
            .as_ref()
            .is_some_and(|ours| ours.stands_as(&game))
        {
            // A question about the game as it was must not be answered for this one.
            self.dialog.take_if(|dialog| dialog.asks_about_the_game());
        }
        (self.games.local, self.following, self.remark) = (Some(game), true, None);
    }

    fn adopt_boards(&mut self, boards: Boards) {
        if let Screen::Adviser(adviser) = &mut self.screen
            && let Some(board) = boards.get(adviser.board.view.setup(), false)
            && *board != adviser.board
        {
            **adviser = Adviser::new(board.clone());
        }
        self.boards = boards;
    }

    fn drop_passing_notices(&mut self) {
        self.notices.retain(|notice| !notice.is_passing());
    }

    fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn withdraw(&mut self, notice: &Notice) {
        self.notices.retain(|shown| shown != notice);
    }
}
