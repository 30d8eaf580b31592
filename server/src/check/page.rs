//! What the page asks of a relay. These figures must follow its courier.

use std::time::Duration;

/// How far ahead an event's expiry is.
pub const LIFE_DAYS: u64 = 60;
/// In a Classic game. Each is two events: the call, and its answer.
pub const SHOTS: u32 = 90;
/// The pace of live play.
pub const SHOT_INTERVAL: Duration = Duration::from_secs(3);
/// The games in progress, and the ended ones that may yet get a rematch.
pub const MOST_ROOMS: usize = 50;
pub const ROOMS_PER_FILTER: usize = 10;

pub const FIRST_LETTER_BYTES: usize = 512;
/// With a shot at every cell, and the longest names.
pub const LONGEST_CLASSIC_LETTER_BYTES: usize = 2816;
/// The longest game with any fleet takes about 4,000. The page reads more, but never writes it.
pub const LONGEST_LETTER_BYTES: usize = 4608;

const LETTER_PADDING: usize = 256;
const FLEET_BYTES: usize = 128;
const NONCE_AND_TAG_BYTES: usize = 24 + 16;

/// The length of the content of an event whose letter has this length.
pub fn content_bytes(letter_bytes: usize) -> usize {
    let sealed_in_base64 = |plain: usize| ((plain + NONCE_AND_TAG_BYTES) * 4).div_ceil(3);
    let letter = sealed_in_base64(letter_bytes.next_multiple_of(LETTER_PADDING));
    letter + ".".len() + sealed_in_base64(FLEET_BYTES)
}

/// The pause after a rate limit, given how many have gone before it in a row.
pub fn retry_pause(earlier_refusals: u32) -> Duration {
    Duration::from_secs(match earlier_refusals {
        0 => 5,
        1 => 8,
        2 => 15,
        3 => 30,
        _ => 60,
    })
}
