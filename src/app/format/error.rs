use crate::rules::general::{FleetError, ReplayError, SetupError};

/// Why something stored or shared cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    Empty,
    CutShort,
    /// It is not JSON, from this line on.
    Garbled {
        line: usize,
    },
    /// The field at this path is missing or wrong.
    Field(String),
    /// It is in this later format version.
    Newer(u64),
    Illegal(ReplayError),
    Unplayable(SetupError),
    Unfinished,
    /// A link's checksum or spelling is off.
    Altered,
    /// A link holds a game that cannot have been played.
    Impossible,
    /// A link is longer than any that the game makes.
    TooLong,
    NotText,
    NotABackup,
    TooLarge,
    /// The fault is in the game with this number in a list, from 1.
    InGame(usize, Box<LoadError>),
}

/// What could not be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    SavedGame,
    Settings,
    Habits,
    LastFleet,
    Unfiled,
    Adviser,
    OnlineGames,
    Career,
    Dailies,
    Challenges,
    Voyage,
    Puzzles,
    FiledGame,
    Link,
    Backup,
}

impl From<ReplayError> for LoadError {
    fn from(error: ReplayError) -> Self {
        Self::Illegal(error)
    }
}

impl From<FleetError> for LoadError {
    fn from(error: FleetError) -> Self {
        Self::Illegal(error.into())
    }
}

impl From<SetupError> for LoadError {
    fn from(error: SetupError) -> Self {
        Self::Unplayable(error)
    }
}
