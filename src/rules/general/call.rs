use std::{fmt, str::FromStr};

use super::{Answer, Launch, Ping, Shot};
use crate::rules::{
    Cell, CellError,
    spelled::{join, serde_as_text},
};

/// All that a player names in one turn, spelled `E5`, `A1 B2 C3` or `sonar E5`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Call {
    /// One plain shot.
    Shot(Cell),
    /// Any other number of them.
    Salvo(Vec<Cell>),
    /// A weapon, which takes the whole turn.
    Launch(Launch),
}

impl Call {
    /// Its plain shots. A weapon has none.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Shot(cell) => std::slice::from_ref(cell),
            Self::Salvo(cells) => cells,
            Self::Launch(_) => &[],
        }
    }

    /// Its weapon, if it has one.
    pub const fn launch(&self) -> Option<Launch> {
        match self {
            Self::Launch(launch) => Some(*launch),
            Self::Shot(_) | Self::Salvo(_) => None,
        }
    }
}

impl From<Cell> for Call {
    fn from(cell: Cell) -> Self {
        Self::Shot(cell)
    }
}

impl From<Launch> for Call {
    fn from(launch: Launch) -> Self {
        Self::Launch(launch)
    }
}

impl From<Vec<Cell>> for Call {
    fn from(cells: Vec<Cell>) -> Self {
        match cells[..] {
            [cell] => Self::Shot(cell),
            _ => Self::Salvo(cells),
        }
    }
}

impl From<&[Cell]> for Call {
    fn from(cells: &[Cell]) -> Self {
        cells.to_vec().into()
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Launch(launch) => launch.fmt(f),
            Self::Shot(_) | Self::Salvo(_) => f.write_str(&join(self.cells(), " ")),
        }
    }
}

impl FromStr for Call {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let cells: Result<Vec<Cell>, _> = text.split_whitespace().map(str::parse).collect();
        cells
            .map(Self::from)
            .or_else(|fault| text.parse().map(Self::Launch).map_err(|_| fault))
    }
}

serde_as_text!(Call);

/// All that a fleet's owner says to one call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// One for each shot that is fired.
    Answers(Vec<Answer>),
    /// To a sonar.
    Ping(Ping),
}

impl Response {
    /// The response that gave these shots, or this ping.
    pub fn of(shots: &[Shot], ping: Option<Ping>) -> Self {
        let answers = || Self::Answers(shots.iter().map(|shot| shot.answer).collect());
        ping.map_or_else(answers, Self::Ping)
    }
}
