//! The backup file: every finished game, the settings, the Admiral's memory and the player's progress.

use serde::Serialize;
use serde_json::value::RawValue;

use super::{Attempts, Career, PuzzleRecord, Voyage, challenges::Challenges};
use crate::{
    ai::Memory,
    app::{
        format::{self, Fields, Format, LoadError},
        record::{Entry, Stored},
        settings::Settings,
    },
};

pub const LARGEST_BYTES: usize = 100_000_000;
const NAME: &str = "battleship-backup";
const VERSION: u64 = 1;
/// What a decoder puts for bytes that are no text.
const DAMAGED: char = char::REPLACEMENT_CHARACTER;

/// What a backup holds beside its games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub settings: Settings,
    pub habits: Memory,
    pub career: Career,
    pub dailies: Attempts,
    pub challenges: Challenges,
    pub puzzles: PuzzleRecord,
    pub voyage: Voyage,
}

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Additions {
    pub games: usize,
    pub dailies: usize,
    pub challenges: usize,
    /// Best times and dates.
    pub puzzles: usize,
    pub stars: usize,
    pub ratings: usize,
    pub mistakes: usize,
    /// The Admiral's memory grew.
    pub habits: bool,
}

/// A backup whose games have yet to be checked, which for a long one takes many seconds.
pub struct Backup<'a> {
    pub profile: Profile,
    games: Vec<&'a str>,
}

/// The games are their stored texts. Each gets a line, so that the file reads well in an editor.
pub fn write(games: &[String], profile: &Profile) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct File<'a> {
        format: &'a str,
        version: u64,
        settings: Box<RawValue>,
        habits: Box<RawValue>,
        career: Box<RawValue>,
        daily: Box<RawValue>,
        challenges: Box<RawValue>,
        #[serde(skip_serializing_if = "Option::is_none")]
        puzzles: Option<Box<RawValue>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        voyage: Option<Box<RawValue>>,
        games: Vec<&'a RawValue>,
    }
    let games = games.iter().map(|text| serde_json::from_str(text));
    let text = serde_json::to_string_pretty(&File {
        format: NAME,
        version: VERSION,
        settings: RawValue::from_string(format::write(&profile.settings))?,
        habits: RawValue::from_string(format::write(&profile.habits))?,
        career: RawValue::from_string(format::write(&profile.career))?,
        daily: RawValue::from_string(format::write(&profile.dailies))?,
        challenges: RawValue::from_string(format::write(&profile.challenges))?,
        puzzles: unless_empty(&profile.puzzles)?,
        voyage: unless_empty(&profile.voyage)?,
        games: games.collect::<Result<_, _>>()?,
    })?;
    // A name may hold that character, and must not make the file look damaged.
    Ok(text.replace(DAMAGED, "\\ufffd"))
}

fn unless_empty<T: Format + Default + PartialEq>(
    part: &T,
) -> serde_json::Result<Option<Box<RawValue>>> {
    (*part != T::default())
        .then(|| RawValue::from_string(format::write(part)))
        .transpose()
}

impl<'a> Backup<'a> {
    pub fn open(text: &'a str) -> Result<Self, LoadError> {
        // Old editors put an end-of-file mark last.
        let text = text.trim_end_matches(['\u{1a}', '\0']);
        if text.contains(DAMAGED) || text.contains('\0') {
            return Err(LoadError::NotText);
        }
        if !text.trim().is_empty() && !text.contains(NAME) {
            return Err(LoadError::NotABackup);
        }
        let fields = Fields::versioned(text, VERSION)?;
        let profile = Profile {
            settings: part(&fields, "settings")?,
            habits: optional_part(&fields, "habits")?,
            career: optional_part(&fields, "career")?,
            dailies: optional_part(&fields, "daily")?,
            challenges: optional_part(&fields, "challenges")?,
            puzzles: optional_part(&fields, "puzzles")?,
            voyage: optional_part(&fields, "voyage")?,
        };
        let games = fields.list("games")?;
        Ok(Self { profile, games })
    }

    /// Checks and replays each game in turn.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Result<Stored, LoadError>> {
        self.games.iter().enumerate().map(|(index, text)| {
            format::read::<Entry>(text)
                .and_then(|entry| entry.record.replay().map(|_| entry.stored()))
                .map_err(|error| LoadError::InGame(index + 1, Box::new(error)))
        })
    }
}

fn part<T: Format>(fields: &Fields<'_>, name: &str) -> Result<T, LoadError> {
    format::read(fields.text(name)).map_err(|error| match error {
        LoadError::Field(field) => LoadError::Field(format!("{name}.{field}")),
        error => error,
    })
}

/// One that earlier releases did not write.
fn optional_part<T: Format + Default>(fields: &Fields<'_>, name: &str) -> Result<T, LoadError> {
    match fields.has(name) {
        true => part(fields, name),
        false => Ok(T::default()),
    }
}
