//! All that one seat has said. A letter only grows, so the latest makes up for any that were lost,
//! and copies can be merged in any order.

use serde::{Deserialize, Serialize};

use super::{Hex, PublicKey};
use crate::{
    play::Friends,
    rules::{Side, general::Setup},
    storage::{self, Fields, Format, LoadError},
};

/// In bytes. The longest game takes about a third of this.
const LONGEST_LETTER: usize = 12_000;
/// More than the largest fleet and its salt take.
const LONGEST_REVEAL: usize = 256;

/// A preset remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Emote {
    Hello,
    GoodLuck,
    NiceShot,
    SoClose,
    BackSoon,
    GoodGame,
}

impl Emote {
    pub const ALL: [Self; 6] = [
        Self::Hello,
        Self::GoodLuck,
        Self::NiceShot,
        Self::SoClose,
        Self::BackSoon,
        Self::GoodGame,
    ];
}

/// Why a seat will play no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Farewell {
    Forked,
    Disputed,
    Left,
}

/// Why a letter was set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unreadable {
    /// A later release wrote it.
    Newer,
    Damaged,
}

/// How a relay's copy of a seat's letter compares with this device's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Stale,
    Current,
    /// It holds something from another device, and must not be replaced.
    Ahead,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Letter {
    /// The host is [`Side::One`].
    pub(super) side: Side,
    pub(super) name: String,
    pub(super) setup: Setup,
    /// The games that the host and the guest had won before this one.
    pub(super) score: [u32; 2],
    /// Who holds the other seat. The host accepts a guest by naming them.
    pub(super) friend: Option<PublicKey>,
    pub(super) pledge: Option<Hex<32>>,
    pub(super) coin: Option<Hex<16>>,
    pub(super) seal: Option<Hex<32>>,
    /// One for each turn: this seat's call, or its answers.
    pub(super) moves: Vec<String>,
    /// How many of the friend's moves had been read when the last of those was made.
    pub(super) seen: usize,
    /// The number of answered turns after which this seat gave up.
    pub(super) resigned: Option<usize>,
    /// The sealed text.
    pub(super) reveal: Option<String>,
    pub(super) rematch: bool,
    /// How many remarks have been made, and the last.
    pub(super) emote: Option<(u32, Emote)>,
    pub(super) farewell: Option<Farewell>,
}

impl Letter {
    pub(super) fn new(side: Side, name: &str, setup: Setup, score: [u32; 2]) -> Self {
        Self {
            side,
            name: name.trim().chars().take(Friends::LONGEST_NAME).collect(),
            setup,
            score,
            friend: None,
            pledge: None,
            coin: None,
            seal: None,
            moves: Vec::new(),
            seen: 0,
            resigned: None,
            reveal: None,
            rematch: false,
            emote: None,
            farewell: None,
        }
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        match storage::read(text) {
            Err(LoadError::Newer(_)) => Err(Unreadable::Newer),
            Ok(letter) if text.len() <= LONGEST_LETTER => Ok(letter),
            Ok(_) | Err(_) => Err(Unreadable::Damaged),
        }
    }

    pub(super) fn shown_name(&self) -> Option<String> {
        shown_name(&self.name)
    }

    /// All that either letter says, or `None` if they contradict each other.
    pub(super) fn merged(&self, other: &Self) -> Option<Self> {
        let (short, long) = match self.moves.len() <= other.moves.len() {
            true => (self, other),
            false => (other, self),
        };
        let merged = Self {
            friend: written_once(self.friend, other.friend)?,
            pledge: written_once(self.pledge, other.pledge)?,
            coin: written_once(self.coin, other.coin)?,
            seal: written_once(self.seal, other.seal)?,
            seen: self.seen.max(other.seen),
            resigned: written_once(self.resigned, other.resigned)?,
            reveal: written_once(self.reveal.as_ref(), other.reveal.as_ref())?.cloned(),
            rematch: self.rematch || other.rematch,
            emote: self.emote.max(other.emote),
            farewell: self.farewell.max(other.farewell),
            ..long.clone()
        };
        let same_game = (self.side, &self.name, self.setup, self.score)
            == (other.side, &other.name, other.setup, other.score);
        // A resignation may not undo a finished game, or turns that were played. Two moves of slack
        // allow for a second device that went on answering.
        let undoes_end = |one: &Self| one.reveal.is_some() && one.resigned != merged.resigned;
        let undoes_turns = |turns: usize| merged.moves.len().saturating_sub(2) > turns;
        let backdated =
            undoes_end(self) || undoes_end(other) || merged.resigned.is_some_and(undoes_turns);
        (same_game && long.moves.starts_with(&short.moves) && !backdated).then_some(merged)
    }

    pub fn standing_of(&self, copy: &Result<Self, Unreadable>) -> Standing {
        let copy = match copy {
            Ok(copy) if copy == self => return Standing::Current,
            Ok(copy) => copy,
            Err(Unreadable::Newer) => return Standing::Ahead,
            Err(Unreadable::Damaged) => return Standing::Stale,
        };
        match (self.merged(copy), self.farewell, copy.farewell) {
            (Some(merged), ..) if merged == *self => Standing::Stale,
            (Some(_), ..) | (None, None, _) => Standing::Ahead,
            // Of two forks, the first to say so stays, or their devices would overwrite each other
            // for ever.
            (None, Some(_), None) => Standing::Stale,
            (None, Some(_), Some(_)) => Standing::Current,
        }
    }
}

fn written_once<T: PartialEq>(one: Option<T>, other: Option<T>) -> Option<Option<T>> {
    match (one, other) {
        (Some(one), Some(other)) if one != other => None,
        (one, other) => Some(one.or(other)),
    }
}

pub(super) fn shown_name(name: &str) -> Option<String> {
    let friends = Friends {
        names: [name.into(), String::new()],
        face_up: false,
    };
    friends.name(Side::One)
}

impl Format for Letter {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let letter = Self {
            side: fields.get("side")?,
            name: fields.get("name")?,
            setup: fields.setup("setup")?,
            score: fields.get("score")?,
            friend: fields.get("friend")?,
            pledge: fields.get("pledge")?,
            coin: fields.get("coin")?,
            seal: fields.get("seal")?,
            moves: fields.get("moves")?,
            seen: fields.get("seen")?,
            resigned: fields.get("resigned")?,
            reveal: fields.get("reveal")?,
            rematch: fields.get("rematch")?,
            // A remark that a later release has added costs only itself.
            emote: fields.get_or("emote", None),
            farewell: fields.get("farewell")?,
        };
        if letter.name.chars().count() > Friends::LONGEST_NAME {
            return Err(fields.fault("name"));
        }
        match &letter.reveal {
            Some(text) if text.len() > LONGEST_REVEAL => Err(fields.fault("reveal")),
            _ => Ok(letter),
        }
    }
}
