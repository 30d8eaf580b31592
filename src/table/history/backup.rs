//! The backup file: every finished game, and the settings.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Entry, Row, Stored};
use crate::{
    rules::spelled::join,
    table::{
        Settings,
        store::{self, LoadError},
    },
};

pub const LARGEST_BYTES: usize = 100_000_000;
const NAME: &str = "battleship-backup";
const VERSION: u64 = 1;

/// The parts are read one by one, since each has a version of its own.
#[derive(Deserialize)]
struct Backup<'a> {
    #[serde(borrow)]
    settings: &'a RawValue,
    #[serde(borrow)]
    games: Vec<&'a RawValue>,
}

/// One game to a line, so that the file reads well in an editor.
pub fn write(rows: &[Row], settings: &Settings) -> String {
    let games = join(rows.iter().map(|row| &row.stored.text), ",\n");
    let settings = store::write(settings);
    format!(
        "{{\"format\":\"{NAME}\",\"version\":{VERSION},\n\"settings\":{settings},\n\"games\":[\n{games}\n]}}\n"
    )
}

/// Checks every game, and fails as a whole if any is faulty.
pub fn read(bytes: &[u8]) -> Result<(Vec<Stored>, Settings), LoadError> {
    if bytes.len() > LARGEST_BYTES {
        return Err(LoadError::TooLarge);
    }
    let text = decode(bytes).ok_or(LoadError::NotText)?;
    // Editors put a byte order mark first, and old ones an end-of-file mark last.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\u{1a}', '\0']);
    if !text.trim().is_empty() && !text.contains(NAME) {
        return Err(LoadError::NotABackup);
    }
    store::check_version(text, VERSION)?;
    let backup: Backup = serde_json::from_str(text)?;
    let games = backup.games.iter().enumerate().map(|(index, game)| {
        store::read::<Entry>(game.get())
            .and_then(|entry| entry.replay().map(|_| entry.stored()))
            .map_err(|error| LoadError::InGame(index + 1, Box::new(error)))
    });
    Ok((
        games.collect::<Result<_, _>>()?,
        store::read(backup.settings.get())?,
    ))
}

/// UTF-8, or UTF-16 in either byte order. JSON starts with an ASCII character, so a zero byte
/// gives UTF-16 away even without a byte order mark.
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).ok().map(Cow::Borrowed),
    };
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units)
        .collect::<Result<_, _>>()
        .ok()
        .map(Cow::Owned)
}
