//! The backup file: every finished game, the settings and the Admiral's memory.

use super::{Entry, Stored};
use crate::{
    ai::Memory,
    settings::Settings,
    storage::{self, Fields, LoadError},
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
}

/// A backup whose games have yet to be checked, which for a long one takes many seconds.
pub struct Backup<'a> {
    pub profile: Profile,
    games: Vec<&'a str>,
}

/// One game to a line, so that the file reads well in an editor.
pub fn write(games: &[String], profile: &Profile) -> String {
    let (settings, habits) = (
        storage::write(&profile.settings),
        storage::write(&profile.habits),
    );
    let games = games.join(",\n");
    let text = format!(
        "{{\"format\":\"{NAME}\",\"version\":{VERSION},\n\"settings\":{settings},\n\"habits\":{habits},\n\"games\":[\n{games}\n]}}\n"
    );
    // A name may hold that character, and must not make the file look damaged.
    text.replace(DAMAGED, "\\ufffd")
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
        let in_part = |name: &'static str| {
            move |error| match error {
                LoadError::Field(field) => LoadError::Field(format!("{name}.{field}")),
                error => error,
            }
        };
        let habits = (fields.has("habits")).then(|| storage::read(fields.text("habits")));
        let profile = Profile {
            settings: storage::read(fields.text("settings")).map_err(in_part("settings"))?,
            habits: (habits.transpose().map_err(in_part("habits"))?).unwrap_or_default(),
        };
        let games = fields.list("games")?;
        Ok(Self { profile, games })
    }

    /// Checks and replays each game in turn.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Result<Stored, LoadError>> {
        self.games.iter().enumerate().map(|(index, text)| {
            storage::read::<Entry>(text)
                .and_then(|entry| entry.record.replay().map(|_| entry.stored()))
                .map_err(|error| LoadError::InGame(index + 1, Box::new(error)))
        })
    }
}
