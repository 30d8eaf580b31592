use std::{fmt, str::FromStr};

use super::{Fleet, Kind};
use crate::rules::{Cell, CellSet, Rule, ShotError, spelled::serde_as_text};

/// What a fleet's owner says to a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// Open water.
    Miss,
    /// A ship that is still afloat. Its kind is named, except under [`Rule::Unnamed`].
    Hit(Option<Kind>),
    /// The last cell of a ship of this kind.
    Sunk(Kind),
}

impl Answer {
    /// What `fleet` answers to a shot at `cell`, after shots at `tried`.
    pub fn of(fleet: &Fleet, tried: CellSet, cell: Cell) -> Self {
        match fleet.ship_at(cell) {
            None => Self::Miss,
            Some((_, at)) if (tried | cell.into()).covers(at.cells()) => Self::Sunk(at.kind()),
            Some(_) if fleet.setup().rules.has(Rule::Unnamed) => Self::Hit(None),
            Some((_, at)) => Self::Hit(Some(at.kind())),
        }
    }

    /// Whether it is a hit or a sinking.
    pub const fn is_hit(self) -> bool {
        !matches!(self, Self::Miss)
    }

    /// The kind that it names.
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Miss => None,
            Self::Hit(kind) => kind,
            Self::Sunk(kind) => Some(kind),
        }
    }
}

/// A called cell and its answer, spelled `H6 miss`, `H6 hit`, `H6 hit cruiser` or `H6 sunk boat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    /// The cell that was called.
    pub cell: Cell,
    /// What the fleet's owner said.
    pub answer: Answer,
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = self.cell;
        match self.answer {
            Answer::Miss => write!(f, "{cell} miss"),
            Answer::Hit(None) => write!(f, "{cell} hit"),
            Answer::Hit(Some(kind)) => write!(f, "{cell} hit {kind}"),
            Answer::Sunk(kind) => write!(f, "{cell} sunk {kind}"),
        }
    }
}

impl FromStr for Shot {
    type Err = ShotError;

    fn from_str(text: &str) -> Result<Self, ShotError> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split_whitespace();
        let cell = words.next().unwrap_or_default().parse()?;
        let kind = |word: &str| Kind::from_word(word).ok_or(ShotError::UnknownShip(word.into()));
        let answer = match (words.next(), words.next(), words.next()) {
            (Some("miss"), None, _) => Answer::Miss,
            (Some("hit"), None, _) => Answer::Hit(None),
            (Some("hit"), Some(name), None) => Answer::Hit(Some(kind(name)?)),
            (Some("sunk"), Some(name), None) => Answer::Sunk(kind(name)?),
            _ => return Err(ShotError::Answer),
        };
        Ok(Self { cell, answer })
    }
}

serde_as_text!(Shot);
