use std::{fmt, str::FromStr};

use super::{Fleet, Ship};
use crate::rules::{
    Cell, CellError, CellSet, Rules,
    general::{self, Kind},
    spelled::serde_as_text,
};

/// What a fleet's owner says to a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// Open water.
    Miss,
    /// A ship that is still afloat. It is named, except under [`Rule::Unnamed`](crate::rules::Rule::Unnamed).
    Hit(Option<Ship>),
    /// The last cell of this ship.
    Sunk(Ship),
}

impl Answer {
    /// What `fleet` answers to a shot at `cell`, after shots at `tried`.
    pub fn of(fleet: &Fleet, rules: Rules, tried: CellSet, cell: Cell) -> Self {
        Self::from_general(general::Answer::of(&fleet.general(rules), tried, cell))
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

    fn from_general(answer: general::Answer) -> Self {
        match answer {
            general::Answer::Miss => Self::Miss,
            general::Answer::Hit(kind) => Self::Hit(kind.map(Ship::of)),
            general::Answer::Sunk(kind) => Self::Sunk(Ship::of(kind)),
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

impl Shot {
    /// The shot that came out of a Classic setup.
    pub(super) fn of(general::Shot { cell, answer }: general::Shot) -> Self {
        let answer = Answer::from_general(answer);
        Self { cell, answer }
    }

    pub(super) fn general(self) -> general::Shot {
        let answer = match self.answer {
            Answer::Miss => general::Answer::Miss,
            Answer::Hit(ship) => general::Answer::Hit(ship.map(Ship::kind)),
            Answer::Sunk(ship) => general::Answer::Sunk(ship.kind()),
        };
        general::Shot {
            cell: self.cell,
            answer,
        }
    }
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
        self.general().fmt(f)
    }
}

impl FromStr for Shot {
    type Err = ShotError;

    fn from_str(text: &str) -> Result<Self, ShotError> {
        let shot: general::Shot = text.parse()?;
        match shot.answer.kind() {
            Some(Kind::Boat) => Err(ShotError::UnknownShip(Kind::Boat.to_string())),
            _ => Ok(Self::of(shot)),
        }
    }
}

serde_as_text!(Shot);
