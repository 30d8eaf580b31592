//! Every stored thing is a JSON object that starts with its format's version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::error::Category;

use crate::{ai::Memory, rules::ReplayError, table::Settings};

/// Why something stored or shared cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    Empty,
    CutShort,
    /// It is not JSON, from this line on.
    Garbled {
        line: usize,
    },
    /// A field is missing or wrong, as the reader describes it.
    Invalid(String),
    /// It is in this later format version.
    Newer(u64),
    Illegal(ReplayError),
    Unfinished,
    /// A link's checksum or spelling is off.
    Altered,
    NotText,
    NotABackup,
    TooLarge,
    /// The fault is in a backup's game with this number, from 1.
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
    FiledGame,
    Link,
    Backup,
}

pub trait Format: Serialize + DeserializeOwned {
    /// Raise it when an older release could no longer read all of the format, and migrate the
    /// earlier versions in [`read`].
    const VERSION: u64;
}

impl Format for Settings {
    const VERSION: u64 = 1;
}

impl Format for Memory {
    const VERSION: u64 = 1;
}

pub fn write<T: Format>(value: &T) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u64,
        #[serde(flatten)]
        value: &'a T,
    }
    let version = T::VERSION;
    // Only a map whose keys are not strings can fail, and no format has one.
    serde_json::to_string(&Versioned { version, value }).unwrap_or_default()
}

pub fn read<T: Format>(text: &str) -> Result<T, LoadError> {
    check_version(text, T::VERSION)?;
    Ok(serde_json::from_str(text)?)
}

/// The version is read alone first, since a later format may differ in any other way.
pub(in crate::table) fn check_version(text: &str, latest: u64) -> Result<(), LoadError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Header {
        version: u64,
    }
    if text.trim().is_empty() {
        return Err(LoadError::Empty);
    }
    match serde_json::from_str::<Header>(text)?.version {
        0 => Err(LoadError::Invalid("version 0".into())),
        version if version > latest => Err(LoadError::Newer(version)),
        _ => Ok(()),
    }
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        const LONGEST_DETAIL: usize = 140;
        match error.classify() {
            Category::Eof => Self::CutShort,
            Category::Data => {
                Self::Invalid(error.to_string().chars().take(LONGEST_DETAIL).collect())
            }
            Category::Syntax | Category::Io => Self::Garbled { line: error.line() },
        }
    }
}

impl From<ReplayError> for LoadError {
    fn from(error: ReplayError) -> Self {
        Self::Illegal(error)
    }
}
