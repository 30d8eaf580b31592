//! What goes into the reducer, and what comes out.

use std::rc::Rc;

use super::{Dialog, Notice, Route};
use crate::{
    app::{
        format::LoadError,
        missions::{Chapter, Mission},
        progress::{Filter, History, backup::Profile},
        record::{Entry, Stored, challenge::Dare},
        screens::{
            adviser::AdviserAction, practice::PracticeAction, puzzles::PuzzleAction,
            review::ReviewAction,
        },
        settings::Settings,
        table::{
            Launched, Move, Remark,
            online::{OnlineMove, Tiding},
        },
    },
    relay::{CourierReport, Emote, GameId},
    rules::{Side, general::Shot},
    worker::{Job, Reply},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The page has loaded at this address.
    Arrive(Route),
    Go(Route),
    /// The page is going out of sight, and anyone may be looking when it is back.
    Leave,
    /// Another tab has stored something.
    Synchronise,
    Open(Dialog),
    Close,
    /// Yes, to the question that is open.
    Confirm,
    WorkerFailed,
    WorkerRecovered,
    Notify(Notice),
    Dismiss(Notice),
    Configure(Box<Settings>),
    /// A new game with the menu's choices.
    Play,
    Move(Move),
    /// Makes a challenge of a finished hunt.
    Dare(Box<Dare>),
    /// As the move, but with a question first if the game is not yet assisted.
    ToggleOdds,
    /// The pause before the next beat has passed.
    Beat,
    /// The player will not wait for the pauses that are due.
    Hurry,
    Replied(Box<Job>, Reply),
    Review(ReviewAction),
    Adviser(AdviserAction),
    Practice(PracticeAction),
    Puzzles(PuzzleAction),
    History(HistoryAction),
    Online(OnlineAction),
    /// Begins a mission, or goes on with it.
    SetSail(&'static Mission),
    ToggleEnsign(&'static Chapter),
}

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineAction {
    /// Word from the courier.
    Report(CourierReport),
    /// Takes the seat of the invitation that is open.
    Join,
    /// Gives up a game that nobody has joined, and sends its fleet as a challenge.
    ByLinkInstead,
    Play(OnlineMove),
    /// Closes the notice of this game's tiding.
    Told(GameId),
    /// Opens a link that has been pasted into the page at this address.
    Paste {
        text: String,
        here: String,
    },
}

/// How far an import has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportProgress {
    pub done: usize,
    pub all: usize,
}

/// The history screen's controls, and word from the database of finished games.
#[derive(Clone, Debug, PartialEq)]
pub enum HistoryAction {
    Filter(Filter),
    ShowMore,
    Export,
    /// The database has changed, in this tab or another.
    Changed,
    /// With the latest games that could have a luck-free figure.
    Loaded(Rc<History>, Vec<Entry>),
    /// The game with this key, if the database has it.
    Fetched(String, Option<String>),
    /// The games with these keys are in the database.
    Filed(Vec<String>),
    Importing(ImportProgress),
    Imported {
        added: usize,
        known: usize,
        profile: Box<Profile>,
    },
    /// With the backup's fault, or none if the database refused.
    ImportFailed(Option<LoadError>),
}

/// What the page should do after an action.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Say it, and play its sound.
    Tell(News),
    Records(RecordsTask),
    /// Ask the browser not to clear the storage by itself.
    KeepStorage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Remark(Remark),
    CoinFlipped(Side),
    Shot(Side, Shot),
    Launch(Side, Launched),
    /// The seated player may call.
    YourTurn,
    GameOver,
    /// The adviser has something new to ask or to object.
    Prompt,
    Advice,
    Emote(Emote),
    /// Of this online game, which may not be on screen.
    Online(GameId, Tiding),
}

/// Work for the database of finished games.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordsTask {
    /// Here and in `Export`, the unfiled games count as if they were in the database.
    Load(Vec<Stored>),
    Export(Vec<Stored>, Box<Profile>),
    Fetch(String),
    File(Vec<Stored>),
    Delete(String),
    DeleteAll,
}
