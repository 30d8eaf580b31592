use std::{fmt, str::FromStr};

use super::{Arming, Kind, Makeup, Sea, drawing};
use crate::rules::{
    Cell, CellSet, Rule, Rules, RulesError, Side,
    spelled::{join, serde_as_text},
};

/// What both sides agree to play: the rules, the sea, the fleet's make-up and any weapons.
///
/// ```
/// use battleship::rules::general::{Setup, SetupError};
///
/// let setup: Setup = "fleet=boat*10 apart sea=5x5".parse()?;
/// assert_eq!(setup.to_string(), "apart sea=5x5 fleet=boat*10");
/// assert_eq!(setup.check(), Err(SetupError::NoFleetFits));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// Salvo and the house rules.
    pub rules: Rules,
    /// The grid and its land.
    pub sea: Sea,
    /// How many ships of each kind.
    pub makeup: Makeup,
    /// How many sets of weapons each side has.
    pub arming: Arming,
}

/// Why a setup cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The rows or the columns are outside [`Sea::SIDES`].
    #[error("a sea has 5 to 10 rows and 5 to 10 columns")]
    SeaSize,
    /// This cell of land is past the sea's last row or column.
    #[error("the land at {0} is off the sea")]
    LandOffSea(Cell),
    /// The fleet is empty.
    #[error("a fleet needs at least one ship")]
    NoShips,
    /// The fleet has more than [`Makeup::MOST_SHIPS`].
    #[error("a fleet has at most {} ships", Makeup::MOST_SHIPS)]
    TooManyShips,
    /// It is certain that the ships cannot all be placed.
    #[error("no fleet fits on this sea")]
    NoFleetFits,
    /// Legal fleets are too rare to draw, if there are any.
    #[error("the sea is too crowded to draw a fleet on")]
    TooCrowded,
    /// The two do not mix.
    #[error("salvo cannot be combined with armed")]
    ArmedSalvo,
}

/// Why a text is no setup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupTextError {
    /// A rule is unknown, or two do not mix.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The sea or the fleet is outside the limits.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The word before `=` is none of the four.
    #[error("a setup takes sea=, land=, fleet= and armed=, not \"{0}=\"")]
    UnknownPart(String),
    /// The word before `=` comes twice.
    #[error("{0}= is given twice")]
    Twice(String),
    /// What follows `sea=` is no size.
    #[error("a sea is rows by columns, such as sea=7x8, not \"{0}\"")]
    Size(String),
    /// An item of `land=` is no cell.
    #[error("land is cells from A1 to J10, such as land=B2,B3, not \"{0}\"")]
    Land(String),
    /// An item of `fleet=` names no kind.
    #[error("there is no ship called \"{0}\"")]
    UnknownKind(String),
    /// What follows `*` is no count.
    #[error("a count of ships is a number, such as cruiser*2, not \"{0}\"")]
    Count(String),
    /// What follows `armed=` is no handicap.
    #[error("each side has 0 to 3 sets of weapons, such as armed=2,0, not \"{0}\"")]
    Sets(String),
}

impl Setup {
    /// The boxed game.
    pub const CLASSIC: Self = Self::classic(Rules::CLASSIC);

    /// Classic's sea and fleet, under these rules.
    pub const fn classic(rules: Rules) -> Self {
        Self {
            rules,
            sea: Sea::CLASSIC,
            makeup: Makeup::CLASSIC,
            arming: Arming::NONE,
        }
    }

    /// The same with these weapons.
    #[must_use]
    pub const fn armed(self, arming: Arming) -> Self {
        Self { arming, ..self }
    }

    /// The same with no weapons, which is all that placing a fleet depends on.
    #[must_use]
    pub const fn unarmed(self) -> Self {
        self.armed(Arming::NONE)
    }

    /// The same, with this side's weapons as side one's.
    #[must_use]
    pub const fn led_by(self, side: Side) -> Self {
        self.armed(self.arming.led_by(side))
    }

    /// This sea and fleet, played as the other is.
    #[must_use]
    pub const fn played_as(self, other: Self) -> Self {
        Self {
            rules: other.rules,
            ..self.armed(other.arming)
        }
    }

    /// Whether the sea and the fleet are Classic's, whatever the rules and the weapons.
    pub fn is_classic(self) -> bool {
        self.unarmed() == Self::classic(self.rules)
    }

    /// Whether fleets fit and can be drawn. It takes a few milliseconds at most, and gives the same
    /// answer everywhere.
    pub fn check(self) -> Result<(), SetupError> {
        drawing::check(self.mixed()?)
    }

    /// The setup, if its rules go with its weapons.
    pub fn mixed(self) -> Result<Self, SetupError> {
        match self.arming.is_armed() && self.rules.has(Rule::Salvo) {
            true => Err(SetupError::ArmedSalvo),
            false => Ok(self),
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// The rules' words, then `armed`, `sea=`, `land=` and `fleet=` where they differ from Classic's.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            rules,
            sea,
            makeup,
            arming,
        } = *self;
        let mut words: Vec<String> = rules.iter().map(|rule| rule.word().into()).collect();
        if arming.is_armed() {
            words.push(arming.to_string());
        }
        if sea.cells() != CellSet::ALL {
            words.push(format!("sea={}x{}", sea.rows(), sea.columns()));
        }
        if !sea.land().is_empty() {
            words.push(format!("land={}", join(sea.land().iter(), ",")));
        }
        if makeup != Makeup::CLASSIC {
            let kinds = makeup.kinds().map(|kind| match makeup.count(kind) {
                1 => kind.to_string(),
                count => format!("{kind}*{count}"),
            });
            words.push(format!("fleet={}", join(kinds, ",")));
        }
        f.write_str(&words.join(" "))
    }
}

/// Takes the words in any order and letter case. Whether a fleet fits is left to [`Setup::check`].
impl FromStr for Setup {
    type Err = SetupTextError;

    fn from_str(text: &str) -> Result<Self, SetupTextError> {
        let mut rules = Rules::CLASSIC;
        let (mut size, mut land, mut fleet, mut sets) = (None, None, None, None);
        for word in text.split_whitespace() {
            let even = word.eq_ignore_ascii_case("armed").then_some((word, "1,1"));
            let Some((name, value)) = word.split_once('=').or(even) else {
                rules = rules.with_word(word)?;
                continue;
            };
            let part = match name.to_ascii_lowercase().as_str() {
                "sea" => &mut size,
                "land" => &mut land,
                "fleet" => &mut fleet,
                "armed" => &mut sets,
                _ => return Err(SetupTextError::UnknownPart(name.into())),
            };
            if part.replace(value).is_some() {
                return Err(SetupTextError::Twice(name.into()));
            }
        }
        let (rows, columns) = size.map_or(Ok((Cell::SIDE, Cell::SIDE)), parse_size)?;
        let land = land.map_or(Ok(CellSet::EMPTY), parse_land)?;
        let setup = Self {
            rules,
            sea: Sea::new(rows, columns, land)?,
            makeup: fleet.map_or(Ok(Makeup::CLASSIC), parse_makeup)?,
            arming: sets.map_or(Ok(Arming::NONE), parse_arming)?,
        };
        Ok(setup.mixed()?)
    }
}

serde_as_text!(Setup);

fn parse_size(text: &str) -> Result<(u8, u8), SetupTextError> {
    text.split_once(['x', 'X'])
        .and_then(|(rows, columns)| parse_number(rows).zip(parse_number(columns)))
        .ok_or_else(|| SetupTextError::Size(text.into()))
}

fn parse_arming(text: &str) -> Result<Arming, SetupTextError> {
    text.split_once(',')
        .and_then(|(one, two)| Arming::new([parse_number(one)?, parse_number(two)?]))
        .ok_or_else(|| SetupTextError::Sets(text.into()))
}

fn parse_land(text: &str) -> Result<CellSet, SetupTextError> {
    text.split(',')
        .map(|cell| Cell::from_str(cell).map_err(|_| SetupTextError::Land(cell.into())))
        .collect()
}

fn parse_makeup(text: &str) -> Result<Makeup, SetupTextError> {
    let mut counts = [0u8; Kind::COUNT];
    for item in text.split_terminator(',') {
        let (name, count) = item.split_once('*').unwrap_or((item, "1"));
        let kind = Kind::from_word(name).ok_or_else(|| SetupTextError::UnknownKind(name.into()))?;
        let count = parse_number(count).ok_or_else(|| SetupTextError::Count(count.into()))?;
        counts[kind.index()] = counts[kind.index()].saturating_add(count);
    }
    Ok(Makeup::new(counts)?)
}

/// A huge number stops at 255, so that it is refused for its size and not for its form.
fn parse_number(digits: &str) -> Option<u8> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u8::MAX))
}
