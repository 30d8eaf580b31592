//! The computer's commitment to its fleet.

use std::{fmt, num::ParseIntError, str::FromStr};

use sha2::{Digest, Sha256};

use crate::rules::{general::Fleet, spelled::serde_as_text};

/// Random bits, without which a seal could be matched by trying every fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Salt(pub u128);

impl fmt::Display for Salt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex(&self.0.to_be_bytes()))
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
            digest: hex(&sha256(text.as_bytes())),
            text: game_over.then_some(text),
        }
    }
}

pub(crate) fn sha256(bytes: &[u8]) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}
