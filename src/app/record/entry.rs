use serde::Serialize;

use super::{Opponent, Played, Salt, Seal};
use crate::{
    app::format::{self, Fields, Format, LoadError, version_for},
    relay::Hex,
    rules::Side,
};

/// How much of the SHA-256 of a game's text makes its key.
const KEY_DIGITS: usize = 24;

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    pub opponent: Opponent,
    pub record: Played,
    /// The random bits of the computer's seal. Online, they name the game and the seat.
    pub salt: Salt,
    pub assisted: bool,
    /// Milliseconds since 1970.
    pub ended: u64,
}

impl Format for Entry {
    const LATEST: u64 = 4;

    fn version(&self) -> u64 {
        match (&self.opponent, &self.record) {
            _ if self.record.setup().arming.is_armed() => 4,
            (Opponent::Online(_), _) | (_, Played::OneSided(_)) => 3,
            (Opponent::Computer(_) | Opponent::Friend(_), Played::Whole(record)) => {
                version_for(record.setup())
            }
        }
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        Ok(Self {
            opponent: fields.get("opponent")?,
            record: Played::read(fields, "record")?,
            salt: fields.get("salt")?,
            assisted: fields.get("assisted")?,
            ended: fields.get("ended")?,
        })
    }
}

/// An entry as the history's database holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// Made from the content, so that the same game is never there twice and two different games
    /// never replace one another.
    pub key: String,
    pub text: String,
}

impl Entry {
    pub fn stored(&self) -> Stored {
        let text = format::write(self);
        let mut key = match self.opponent {
            Opponent::Computer(_) | Opponent::Friend(_) => Hex::sha256(&text).to_string(),
            // Each of a seat's devices dates the game itself, and a late reveal completes it.
            Opponent::Online(_) => self.salt.to_string(),
        };
        key.truncate(KEY_DIGITS);
        Stored { key, text }
    }

    /// The computer's commitment to its fleet.
    pub fn seal(&self) -> Option<Seal> {
        let fleet = self.record.fleet(Side::Two)?;
        match self.opponent {
            Opponent::Computer(_) => Some(Seal::of(fleet, self.salt, true)),
            Opponent::Friend(_) | Opponent::Online(_) => None,
        }
    }
}

/// Finished games that are not yet known to have reached the history's database.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Unfiled {
    pub games: Vec<Entry>,
}

impl Unfiled {
    pub fn stored(&self) -> Vec<Stored> {
        self.games.iter().map(Entry::stored).collect()
    }

    pub fn remove(&mut self, keys: &[String]) {
        self.games.retain(|game| !keys.contains(&game.stored().key));
    }
}

impl Format for Unfiled {
    const LATEST: u64 = Entry::LATEST;

    fn version(&self) -> u64 {
        self.games.iter().map(Entry::version).max().unwrap_or(1)
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let games = (1..).zip(fields.list("games")?).map(|(number, text)| {
            let game = Fields::parse(text).and_then(|fields| Entry::from_fields(&fields));
            game.map_err(|error| LoadError::InGame(number, Box::new(error)))
        });
        let games = games.collect::<Result<_, _>>()?;
        Ok(Self { games })
    }
}
