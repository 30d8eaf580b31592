//! What goes into the reducer, and what comes out.

use super::{
    Dialog, Job, Notice, PlacingMove, Remark, Reply, ReviewAction, Route, Salt, Settings,
    history::{Filter, Stored},
};
use crate::rules::{Cell, Shot, Side};

/// What the reducer needs from outside: the time, and fresh randomness.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub now: u64,
    pub seed: u64,
    pub salt: Salt,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Go(Route),
    Open(Dialog),
    Close,
    /// Yes, to the question that is open.
    Confirm,
    Notify(Notice),
    Dismiss(Notice),
    Configure(Settings),
    ForgetHabits,
    /// A new game with the menu's choices.
    Play,
    Rematch,
    Move(Move),
    /// The pause before the next beat has passed.
    Beat,
    Replied(Job, Reply),
    Review(ReviewAction),
    History(HistoryAction),
}

/// What a player does in the game at the table.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Place(PlacingMove),
    Start,
    Pick { cell: Cell, by_touch: bool },
    PickOwnGrid,
    Type(String),
    Fire,
    ClearAim,
    ToggleOdds,
    Pass,
    Uncover,
}

/// News from the place where finished games are kept, and a backup on its way there.
#[derive(Clone, Debug, PartialEq)]
pub enum HistoryAction {
    Loaded(Vec<Stored>),
    /// The game with this key, if it is there.
    Fetched(String, Option<String>),
    Filed(String),
    Filter(Filter),
    Import(Vec<u8>),
    Imported {
        added: usize,
        known: usize,
        settings: Settings,
    },
    Deleted,
}

/// What the page should say, play or do after an action.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Remark(Remark),
    CoinFlipped(Side),
    Shot(Side, Shot),
    /// The seated player may call.
    YourTurn,
    GameOver,
    LoadHistory,
    Fetch(String),
    File(Stored),
    /// Add all of these games or none, and then take up the settings.
    Import(Vec<Stored>, Settings),
    /// The game with this key, or every game.
    Delete(Option<String>),
}
