use std::{fmt, str::FromStr};

use super::{Cell, CellError, CellSet, Fleet, Rule, Rules, Ship, spelled::serde_as_text};

/// What a fleet's owner says to a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// Open water.
    Miss,
    /// A ship that is still afloat. It is named, except under [`Rule::Unnamed`].
    Hit(Option<Ship>),
    /// The last cell of this ship.
    Sunk(Ship),
}

impl Answer {
    /// What `fleet` answers to a shot at `cell`, after shots at `tried`.
    pub fn of(fleet: &Fleet, rules: Rules, tried: CellSet, cell: Cell) -> Self {
        match fleet.ship_at(cell) {
            None => Self::Miss,
            Some(ship) if (tried | cell.into()).covers(fleet.get(ship).cells()) => Self::Sunk(ship),
            Some(ship) => Self::Hit((!rules.has(Rule::Unnamed)).then_some(ship)),
        }
    }

    /// Whether it is a hit or a sinking.
    pub const fn is_hit(self) -> bool {
        !matches!(self, Self::Miss)
    }

    /// The ship that it names.
    pub const fn ship(self) -> Option<Ship> {
        match self {
            Self::Miss => None,
            Self::Hit(ship) => ship,
            Self::Sunk(ship) => Some(ship),
        }
    }
}

/// A called cell and its answer, spelled `H6 miss`, `H6 hit`, `H6 hit cruiser` or `H6 sunk cruiser`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    /// The cell that was called.
    pub cell: Cell,
    /// What the fleet's owner said.
    pub answer: Answer,
}

/// Why a text is no shot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The first word is no cell.
    #[error(transparent)]
    Cell(#[from] CellError),
    /// No ship has this name.
    #[error("there is no ship called \"{0}\"")]
    UnknownShip(String),
    /// The words after the cell are no answer.
    #[error("an answer is \"miss\", \"hit\", \"hit SHIP\" or \"sunk SHIP\"")]
    Answer,
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = self.cell;
        match self.answer {
            Answer::Miss => write!(f, "{cell} miss"),
            Answer::Hit(None) => write!(f, "{cell} hit"),
            Answer::Hit(Some(ship)) => write!(f, "{cell} hit {ship}"),
            Answer::Sunk(ship) => write!(f, "{cell} sunk {ship}"),
        }
    }
}

impl FromStr for Shot {
    type Err = ShotError;

    fn from_str(text: &str) -> Result<Self, ShotError> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split_whitespace();
        let cell = words.next().unwrap_or_default().parse()?;
        let ship = |word: &str| Ship::from_word(word).ok_or(ShotError::UnknownShip(word.into()));
        let answer = match (words.next(), words.next(), words.next()) {
            (Some("miss"), None, _) => Answer::Miss,
            (Some("hit"), None, _) => Answer::Hit(None),
            (Some("hit"), Some(name), None) => Answer::Hit(Some(ship(name)?)),
            (Some("sunk"), Some(name), None) => Answer::Sunk(ship(name)?),
            _ => return Err(ShotError::Answer),
        };
        Ok(Self { cell, answer })
    }
}

serde_as_text!(Shot);
