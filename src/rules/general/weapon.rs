use std::{fmt, str::FromStr};

use super::{Kind, Makeup, Sea};
use crate::rules::{Cell, CellError, CellSet, spelled::serde_as_text};

/// A way to spend a turn other than on a plain shot.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    /// Says whether a ship lies within one row and column of a cell.
    Sonar,
    /// Runs along a row or a column until it hits.
    Torpedo,
    /// Fires at a cell and its four neighbours.
    Strike,
}

impl Weapon {
    /// How many weapons make a set.
    pub const COUNT: usize = 3;
    /// Every weapon.
    pub const ALL: [Self; Self::COUNT] = [Self::Sonar, Self::Torpedo, Self::Strike];

    /// Its place in [`Weapon::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its name in saves and the engine protocol.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Sonar => "sonar",
            Self::Torpedo => "torpedo",
            Self::Strike => "strike",
        }
    }

    /// The weapon with this name, in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        (Self::ALL.into_iter()).find(|weapon| weapon.word().eq_ignore_ascii_case(word))
    }

    /// The kind of ship that has it on board. It goes down with the last of them.
    pub fn borne_by(self, makeup: Makeup) -> Kind {
        let mut longest_first = makeup.kinds();
        let longest = longest_first.next().unwrap_or(Kind::Boat);
        match self {
            Self::Sonar => longest_first.last().unwrap_or(longest),
            Self::Torpedo if makeup.count(Kind::Submarine) > 0 => Kind::Submarine,
            Self::Torpedo => longest_first.next().unwrap_or(longest),
            Self::Strike => longest,
        }
    }
}

impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// The way that a torpedo runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Along a row, from column 1.
    Right,
    /// Down a column, from row A.
    Down,
    /// Along a row, to column 1.
    Left,
    /// Up a column, to row A.
    Up,
}

impl Heading {
    /// Every heading, clockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The rows and columns that it gains with each cell.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
        }
    }

    /// The heading so many quarter turns clockwise.
    #[must_use]
    pub const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % Self::ALL.len()]
    }

    /// The cells from this one to the edge of the sea.
    fn cells(self, from: Cell, sea: Sea) -> impl Iterator<Item = Cell> {
        let (rows, columns) = self.step();
        std::iter::successors(Some(from), move |cell| cell.offset(rows, columns))
            .take_while(move |&cell| sea.cells().contains(cell))
    }
}

/// A weapon and where it is sent, spelled `sonar E5`, `torpedo E10:E1` or `strike E5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Launch {
    /// Round this centre.
    Sonar(Cell),
    /// From one end of a row or a column to the other.
    Torpedo(Cell, Cell),
    /// Round this centre.
    Strike(Cell),
}

impl Launch {
    /// The weapon aimed at this cell. A torpedo runs through it, the whole way across the sea.
    pub fn at(weapon: Weapon, cell: Cell, heading: Heading, sea: Sea) -> Self {
        let end = |heading: Heading| heading.cells(cell, sea).last().unwrap_or(cell);
        match weapon {
            Weapon::Sonar => Self::Sonar(cell),
            Weapon::Torpedo => Self::Torpedo(end(heading.turned(2)), end(heading)),
            Weapon::Strike => Self::Strike(cell),
        }
    }

    /// Every way to send this weapon on this sea, once each. Some may reach no water.
    pub fn all(weapon: Weapon, sea: Sea) -> Vec<Self> {
        let aimed = |cell| Heading::ALL.map(|heading| Self::at(weapon, cell, heading, sea));
        let from = |cell| {
            aimed(cell)
                .into_iter()
                .filter(move |it| it.origin() == cell)
        };
        let mut launches: Vec<Self> = sea.cells().iter().flat_map(from).collect();
        launches.dedup();
        launches
    }

    /// Which weapon it is.
    pub const fn weapon(self) -> Weapon {
        match self {
            Self::Sonar(_) => Weapon::Sonar,
            Self::Torpedo(..) => Weapon::Torpedo,
            Self::Strike(_) => Weapon::Strike,
        }
    }

    /// Its centre, or the end that a torpedo starts from.
    pub const fn origin(self) -> Cell {
        match self {
            Self::Sonar(cell) | Self::Torpedo(cell, _) | Self::Strike(cell) => cell,
        }
    }

    /// A torpedo's heading, if its ends are in line.
    pub fn heading(self) -> Option<Heading> {
        let Self::Torpedo(from, to) = self else {
            return None;
        };
        let passes =
            |heading: &Heading| heading.cells(from, Sea::CLASSIC).skip(1).any(|it| it == to);
        Heading::ALL.into_iter().find(passes)
    }

    /// The water that it passes over, tried or not, in the order that it is fired at.
    pub fn course(self, sea: Sea) -> Vec<Cell> {
        let origin = CellSet::from(self.origin());
        let area = match (self, self.heading()) {
            (Self::Sonar(_), _) => origin.grown(),
            (Self::Strike(_), _) => origin | origin.beside(),
            (Self::Torpedo(from, _), Some(heading)) => {
                let run = heading.cells(from, sea);
                return run.take_while(|&cell| sea.water().contains(cell)).collect();
            }
            (Self::Torpedo(..), None) => CellSet::EMPTY,
        };
        (area & sea.water()).iter().collect()
    }
}

impl fmt::Display for Launch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Torpedo(from, to) => write!(f, "torpedo {from}:{to}"),
            _ => write!(f, "{} {}", self.weapon(), self.origin()),
        }
    }
}

impl FromStr for Launch {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let (word, place) = (text.trim().split_once(' ')).ok_or(CellError::Malformed)?;
        match (Weapon::from_word(word), place.split_once(':')) {
            (Some(Weapon::Sonar), None) => Ok(Self::Sonar(place.parse()?)),
            (Some(Weapon::Torpedo), Some((from, to))) => {
                Ok(Self::Torpedo(from.parse()?, to.parse()?))
            }
            (Some(Weapon::Strike), None) => Ok(Self::Strike(place.parse()?)),
            _ => Err(CellError::Malformed),
        }
    }
}

serde_as_text!(Launch);

/// What a sonar hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ping {
    /// No untried cell within its reach holds a ship.
    Clear,
    /// At least one does.
    Contact,
}

impl Ping {
    /// The ping from this reach, where the ships are on these cells.
    pub const fn of(ships: CellSet, reach: CellSet) -> Self {
        match ships.meets(reach) {
            true => Self::Contact,
            false => Self::Clear,
        }
    }

    /// Its name in saves and the engine protocol.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::Contact => "contact",
        }
    }

    /// The ping with this name, in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        ([Self::Clear, Self::Contact].into_iter())
            .find(|ping| ping.word().eq_ignore_ascii_case(word))
    }
}
