use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use sha2::{Digest, Sha256};

/// Bytes that are spelled in lower-case hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hex<const N: usize>(pub [u8; N]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not the right number of lower-case hex digits")]
pub struct NotHex;

impl Hex<32> {
    pub fn sha256(text: &str) -> Self {
        Self(Sha256::digest(text).into())
    }
}

impl<const N: usize> Hex<N> {
    /// The start of the SHA-256 of `battleship/PURPOSE/` and the parts.
    pub fn derive(purpose: &str, parts: &[&[u8]]) -> Self {
        const { assert!(N <= 32) };
        let digest = digest(purpose, parts);
        Self(std::array::from_fn(|index| digest[index]))
    }
}

fn digest(purpose: &str, parts: &[&[u8]]) -> [u8; 32] {
    let start = Sha256::new_with_prefix(format!("battleship/{purpose}/"));
    start.chain_update(parts.concat()).finalize().into()
}

impl<const N: usize> fmt::Display for Hex<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl<const N: usize> FromStr for Hex<N> {
    type Err = NotHex;

    fn from_str(text: &str) -> Result<Self, NotHex> {
        let mut bytes = [0; N];
        decode(text, &mut bytes).map(|()| Self(bytes))
    }
}

fn decode(text: &str, bytes: &mut [u8]) -> Result<(), NotHex> {
    let value = |digit: u8| match digit {
        b'0'..=b'9' => Ok(digit - b'0'),
        b'a'..=b'f' => Ok(digit - b'a' + 10),
        _ => Err(NotHex),
    };
    if text.len() != 2 * bytes.len() {
        return Err(NotHex);
    }
    for (byte, pair) in bytes.iter_mut().zip(text.as_bytes().chunks_exact(2)) {
        *byte = value(pair[0])? << 4 | value(pair[1])?;
    }
    Ok(())
}

impl<const N: usize> Serialize for Hex<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de, const N: usize> Deserialize<'de> for Hex<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(D::Error::custom)
    }
}
