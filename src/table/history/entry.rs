use serde::{Deserialize, Serialize};

use crate::{
    rules::{Game, Record, Side},
    table::{
        Opponent, Salt, Seal,
        seal::{hex, sha256},
        store::{self, Format, LoadError},
    },
};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub opponent: Opponent,
    pub record: Record,
    pub salt: Salt,
    pub assisted: bool,
    /// Milliseconds since 1970.
    pub ended: u64,
}

impl Format for Entry {
    const VERSION: u64 = 1;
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
    /// The game, if it is legal and finished.
    pub fn replay(&self) -> Result<Game, LoadError> {
        let game = self.record.replay()?;
        game.outcome().ok_or(LoadError::Unfinished)?;
        Ok(game)
    }

    pub fn stored(&self) -> Stored {
        let text = store::write(self);
        let key = hex(&sha256(text.as_bytes())[..12]);
        Stored { key, text }
    }

    pub fn seal(&self) -> Option<Seal> {
        let fleet = &self.record.fleets[Side::Two.index()];
        self.opponent
            .level()
            .map(|_| Seal::of(fleet, self.salt, true))
    }
}
