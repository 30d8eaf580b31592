//! The computer's commitment to its fleet.

use std::{fmt, num::ParseIntError, str::FromStr};

use crate::{
    relay::Hex,
    rules::{general::Fleet, spelled::serde_as_text},
};

/// Random bits, without which a seal could be matched by trying every fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Salt(pub u128);

impl fmt::Display for Salt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Salt {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u128::from_str_radix(text, 16).map(Self)
    }
}

serde_as_text!(Salt);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal {
    /// The SHA-256 of the sealed text, in hex.
    pub digest: String,
    /// The sealed text, once the game is over.
    pub text: Option<String>,
}

impl Seal {
    pub fn of(fleet: &Fleet, salt: Salt, game_over: bool) -> Self {
        let text = format!("{fleet} {salt}");
        Self {
            digest: Hex::sha256(&text).to_string(),
            text: game_over.then_some(text),
        }
    }
}
