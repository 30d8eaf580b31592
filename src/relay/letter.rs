//! All that one seat has said. A letter only grows, so the latest makes up for any that were lost,
//! and copies can be merged in any order.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::{Hex, PublicKey};
use crate::rules::{Cell, Side, general::Setup};

/// Only a game with weapons is written in it, so an older page plays all others and says "update" of those.
const LATEST: u64 = 2;
/// In characters.
const LONGEST_NAME: usize = 40;
/// In bytes. The longest game takes about a third of this.
const LONGEST_LETTER: usize = 12_000;
/// More than the largest fleet and its salt take.
const LONGEST_REVEAL: usize = 256;
const PADDING_STEP: usize = 256;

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
pub enum Farewell {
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    /// The host is [`Side::One`].
    pub side: Side,
    pub name: String,
    pub setup: Setup,
    /// The games that the host and the guest had won before this one.
    pub score: [u32; 2],
    /// Who holds the other seat. The host accepts a guest by naming them.
    pub friend: Option<PublicKey>,
    pub pledge: Option<Hex<32>>,
    pub coin: Option<Hex<16>>,
    pub seal: Option<Hex<32>>,
    /// One for each turn: this seat's call, or its answers.
    pub moves: Vec<String>,
    /// How many of the friend's moves had been read when the last of those was made, or since.
    pub seen: usize,
    /// The number of answered turns after which this seat gave up.
    pub resigned: Option<usize>,
    /// The sealed text.
    pub reveal: Option<String>,
    pub rematch: bool,
    /// The host's pledge and the guest's coin for a rematch, so that its battle can begin as soon as
    /// both fleets are placed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_pledge: Option<Hex<32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_coin: Option<Hex<16>>,
    /// How many remarks have been made, and the last.
    #[serde(default, deserialize_with = "known_emote")]
    pub emote: Option<(u32, Emote)>,
    pub farewell: Option<Farewell>,
}

#[derive(Serialize)]
struct Versioned<'a> {
    version: u64,
    #[serde(flatten)]
    letter: &'a Letter,
}

impl Letter {
    pub fn new(side: Side, name: &str, setup: Setup, score: [u32; 2]) -> Self {
        Self {
            side,
            name: name.trim().chars().take(LONGEST_NAME).collect(),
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
            next_pledge: None,
            next_coin: None,
            emote: None,
            farewell: None,
        }
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Head {
            version: u64,
        }
        match serde_json::from_str(text).map(|it: Head| it.version) {
            Ok(later) if later > LATEST => return Err(Unreadable::Newer),
            Ok(1..=LATEST) if text.len() <= LONGEST_LETTER => {}
            Ok(_) | Err(_) => return Err(Unreadable::Damaged),
        }
        let is_in_bounds = |letter: &Self| {
            letter.name.chars().count() <= LONGEST_NAME
                && letter.reveal.as_ref().map_or(0, String::len) <= LONGEST_REVEAL
        };
        let letter = serde_json::from_str(text).ok();
        letter.filter(is_in_bounds).ok_or(Unreadable::Damaged)
    }

    pub fn write(&self) -> String {
        let (version, letter) = (1 + u64::from(self.setup.arming.is_armed()), self);
        // Only a map whose keys are not strings can fail, and there is none.
        serde_json::to_string(&Versioned { version, letter }).unwrap_or_default()
    }

    /// All that either letter says, or `None` if they contradict each other.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        let (short, long) = match self.moves.len() <= other.moves.len() {
            true => (self, other),
            false => (other, self),
        };
        let merged = Self {
            friend: written_once(self.friend, other.friend).ok()?,
            pledge: written_once(self.pledge, other.pledge).ok()?,
            coin: written_once(self.coin, other.coin).ok()?,
            seal: written_once(self.seal, other.seal).ok()?,
            seen: self.seen.max(other.seen),
            resigned: written_once(self.resigned, other.resigned).ok()?,
            reveal: written_once(self.reveal.as_ref(), other.reveal.as_ref())
                .ok()?
                .cloned(),
            rematch: self.rematch || other.rematch,
            next_pledge: written_once(self.next_pledge, other.next_pledge).ok()?,
            next_coin: written_once(self.next_coin, other.next_coin).ok()?,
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

    /// The letter less its last move, if that is a call which the friend is not known to have taken up.
    pub fn without_open_call(&self) -> Option<Self> {
        let (_, moves) = (self.moves.split_last()).filter(|_| self.seen < self.moves.len())?;
        Some(Self {
            moves: moves.to_vec(),
            ..self.clone()
        })
    }

    /// As [`Letter::merged`], but the other's open call gives way if it is all that contradicts this
    /// letter. A stale device makes such calls.
    pub fn merged_over(&self, other: &Self) -> Option<Self> {
        (self.merged(other)).or_else(|| self.merged(&other.without_open_call()?))
    }

    /// The length to pad it to, which does not depend on what any cell or answer is.
    pub fn padded_length(&self) -> usize {
        let blank = Self {
            moves: vec![String::new(); self.moves.len()],
            ..self.clone()
        };
        let room = |turn: &String| match turn.contains(char::is_lowercase) {
            // How far a torpedo ran would tell where a ship lies.
            _ if turn.starts_with(char::is_lowercase) => {
                "torpedo A10:J10=".len() + usize::from(Cell::SIDE) * "J10 miss,".len()
            }
            true => turn.split(',').count() * "J10 miss,".len(),
            false => turn.split(' ').count() * "J10 ".len(),
        };
        let ships = self.setup.makeup.ships();
        let ship_cells: usize = ships.map(|(_, kind)| usize::from(kind.length())).sum();
        let hits = ship_cells * ("sunk battleship".len() - "miss".len());
        (blank.write().len() + self.moves.iter().map(room).sum::<usize>() + hits)
            .next_multiple_of(PADDING_STEP)
    }

    pub fn standing_of(&self, copy: &Result<Self, Unreadable>) -> Standing {
        let copy = match copy {
            Ok(copy) if copy == self => return Standing::Current,
            Ok(copy) => copy,
            Err(Unreadable::Newer) => return Standing::Ahead,
            Err(Unreadable::Damaged) => return Standing::Stale,
        };
        // Of two open calls neither may replace the other, since the friend may have read either.
        let merged = match self.seen >= copy.moves.len() {
            true => self.merged_over(copy),
            false => self.merged(copy),
        };
        match (merged, self.farewell, copy.farewell) {
            (Some(merged), ..) if merged == *self => Standing::Stale,
            (Some(_), ..) | (None, None, _) => Standing::Ahead,
            // Of two forks, the first to say so stays, or their devices would overwrite each other
            // for ever.
            (None, Some(_), None) => Standing::Stale,
            (None, Some(_), Some(_)) => Standing::Current,
        }
    }
}

struct Rewritten;

fn written_once<T: PartialEq>(one: Option<T>, other: Option<T>) -> Result<Option<T>, Rewritten> {
    match (one, other) {
        (Some(one), Some(other)) if one != other => Err(Rewritten),
        (one, other) => Ok(one.or(other)),
    }
}

/// A remark that a later release has added costs only itself.
fn known_emote<'de, D: Deserializer<'de>>(field: D) -> Result<Option<(u32, Emote)>, D::Error> {
    Ok(serde_json::from_str(<&RawValue>::deserialize(field)?.get()).ok())
}
