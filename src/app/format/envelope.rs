//! Bytes as `VERSION.BASE64` with a checksum, which finds them again after a messenger has had its
//! way with the link.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

use super::LoadError;

const CHECKSUM_BYTES: usize = 4;
/// More than the longest game or table takes, with the longest names.
const LONGEST_TEXT: usize = 2_800;
/// Link finders take these for punctuation at the end of a link, and leave them out.
const DROPPED_ENDINGS: [&str; 15] = [
    "", "-", "_", "--", "-_", "_-", "__", "---", "--_", "-_-", "-__", "_--", "_-_", "__-", "___",
];

pub fn wrap(version: u64, mut bytes: Vec<u8>) -> String {
    let checksum = Sha256::digest(&bytes);
    bytes.extend(&checksum[..CHECKSUM_BYTES]);
    format!("{version}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The version, which is at most `latest`, and the bytes.
pub fn unwrap(text: &str, latest: u64) -> Result<(u64, Vec<u8>), LoadError> {
    if text.is_empty() {
        return Err(LoadError::Empty);
    }
    let (version, rest) = text.split_once('.').ok_or(LoadError::Altered)?;
    let version = match version.parse() {
        Ok(later) if later > latest => return Err(LoadError::Newer(later)),
        Ok(known @ 1..) => known,
        Ok(0) | Err(_) => return Err(LoadError::Altered),
    };
    let is_base64 = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let payload: String = (rest.chars().take_while(is_base64).take(LONGEST_TEXT)).collect();
    let lengthened = DROPPED_ENDINGS.iter().map(|end| format!("{payload}{end}"));
    // The next word, or the underscore that ends italics, may have run on from the link.
    let shortened = (0..payload.len())
        .rev()
        .map(|end| payload[..end].to_owned());
    let bytes = lengthened.chain(shortened).find_map(|text| checked(&text));
    let fault = if payload.len() == LONGEST_TEXT {
        LoadError::TooLong
    } else {
        LoadError::Altered
    };
    Ok((version, bytes.ok_or(fault)?))
}

fn checked(payload: &str) -> Option<Vec<u8>> {
    let bytes = URL_SAFE_NO_PAD.decode(payload).ok()?;
    let (body, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
    Sha256::digest(body)
        .starts_with(checksum)
        .then(|| body.to_vec())
}
