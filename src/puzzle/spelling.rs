//! puzz.link's spelling: `battleship/COLUMNS/ROWS/DATA/FLEET`.

use std::{fmt, str::FromStr};

use super::{Line, Piece, Puzzle, Ships};
use crate::rules::{
    CellSet,
    general::{Makeup, Sea},
    spelled::serde_as_text,
};

const GENRE: &str = "battleship/";
const PRESETS: [(&str, Ships); 2] = [("c", Ships::SIX), ("d", Ships::TEN)];
/// The cells of a straight ship of each length, as bits in base 32.
const HULLS: [&str; Ships::LONGEST] = ["g", "o", "s", "u", "v"];
/// `g` to `z` skip from one to this many.
const LONGEST_SKIP: u32 = 20;

/// Why a text is no puzzle that can be played here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpellingError {
    #[error("malformed: a puzzle is spelled battleship/COLUMNS/ROWS/DATA/FLEET")]
    NotAPuzzle,
    #[error("malformed: the puzzle is cut short")]
    CutShort,
    #[error("malformed: {0:?} is neither a number nor a cell")]
    BadCharacter(char),
    #[error("malformed: there are more numbers or cells than the grid has")]
    TooMuchData,
    #[error("malformed: a fleet is /c, /d, or a count and so many ships, such as 2/21o/31s")]
    BadFleet,
    #[error("the grid is too large: it may have 5 to 10 rows and 5 to 10 columns")]
    TooLarge,
    #[error("the grid is too small: it may have 5 to 10 rows and 5 to 10 columns")]
    TooSmall,
    #[error("the fleet is too large: it may have 1 to 12 ships")]
    TooManyShips,
    #[error("the fleet has no ships")]
    NoShips,
    #[error("a ship is too large: it may have 1 to 5 cells")]
    ShipTooLong,
    #[error("a ship is bent, and only straight ones are played here")]
    BentShip,
}

use SpellingError::*;

/// One number or cell of `DATA`.
#[derive(Clone, Copy, PartialEq)]
enum Item {
    Blank,
    Dot,
    Value(u8),
}

/// Takes the spelling alone, or after an address such as `https://puzz.link/p?`.
impl FromStr for Puzzle {
    type Err = SpellingError;

    fn from_str(text: &str) -> Result<Self, SpellingError> {
        let text = text.trim();
        let spelling = match text.split_once('?') {
            Some((address, query)) if !address.starts_with(GENRE) => query,
            _ => text,
        };
        let mut parts = spelling
            .strip_prefix(GENRE)
            .ok_or(NotAPuzzle)?
            .splitn(4, '/');
        let mut part = || parts.next().ok_or(CutShort);
        let (columns, rows) = (read_side(part()?)?, read_side(part()?)?);
        let sea = Sea::new(rows, columns, CellSet::EMPTY).map_err(|_| TooSmall)?;
        let (mut data, ships) = (part()?.chars(), read_fleet(part()?)?);

        let mut puzzle = Self::blank(sea, ships);
        let lines = usize::from(rows + columns);
        let numbers = read_items(&mut data, lines)?;
        let cells = read_items(&mut data, sea.cells().len())?;
        if numbers.len() < lines {
            return Err(CutShort);
        }
        if data.next().is_some() {
            return Err(TooMuchData);
        }
        for (line, item) in Line::all(sea).zip(numbers) {
            if let Item::Value(number) = item {
                puzzle.set_number(line, Some(number));
            }
        }
        for (cell, item) in sea.cells().iter().zip(cells) {
            puzzle.set_given(cell, read_piece(item)?);
        }
        Ok(puzzle)
    }
}

/// One that is too big to hold comes out as the largest.
fn read_number(text: &str) -> Option<u8> {
    let is_number = !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u8::MAX))
}

fn read_side(text: &str) -> Result<u8, SpellingError> {
    match read_number(text) {
        Some(side) if side > *Sea::SIDES.end() => Err(TooLarge),
        Some(side) => Ok(side),
        None if text.is_empty() => Err(CutShort),
        None => Err(NotAPuzzle),
    }
}

/// So many items, or fewer if the data ends.
fn read_items(data: &mut std::str::Chars<'_>, count: usize) -> Result<Vec<Item>, SpellingError> {
    let mut items = Vec::new();
    while items.len() < count
        && let Some(character) = data.next()
    {
        match (character, character.to_digit(36)) {
            ('.', _) => items.push(Item::Dot),
            (_, Some(value @ ..16)) => items.push(Item::Value(value as u8)),
            (_, Some(skip)) => items.extend((15..skip).map(|_| Item::Blank)),
            (_, None) => return Err(BadCharacter(character)),
        }
    }
    (items.len() <= count).then_some(items).ok_or(TooMuchData)
}

fn read_piece(item: Item) -> Result<Option<Piece>, SpellingError> {
    match item {
        Item::Blank => Ok(None),
        Item::Dot => Ok(Some(Piece::Any)),
        Item::Value(value @ ..=6) => Ok(Some(Piece::ALL[usize::from(value)])),
        // puzz.link's four corners.
        Item::Value(7..=10) => Err(BentShip),
        Item::Value(value) => Err(BadCharacter(digit(value.into()))),
    }
}

fn read_fleet(text: &str) -> Result<Ships, SpellingError> {
    match text.strip_prefix('/') {
        None if text.is_empty() => return Err(CutShort),
        Some("") => return Err(CutShort),
        Some("e") => return Err(TooManyShips),
        Some(name) => {
            let preset = PRESETS.into_iter().find(|(own, _)| *own == name);
            return preset.map(|(_, ships)| ships).ok_or(BadFleet);
        }
        None => {}
    }
    let mut parts = text.split('/');
    let count = usize::from(parts.next().and_then(read_number).ok_or(BadFleet)?);
    match count {
        0 => return Err(NoShips),
        1..=Makeup::MOST_SHIPS => {}
        _ => return Err(TooManyShips),
    }
    let mut ships = Ships::default();
    for _ in 0..count {
        ships.add(read_length(parts.next().ok_or(CutShort)?)?);
    }
    parts.next().map_or(Ok(ships), |_| Err(BadFleet))
}

/// A piece is its width, its height and its cells. It may be drawn either way up.
fn read_length(piece: &str) -> Result<usize, SpellingError> {
    let mut characters = piece.chars();
    let mut side = || characters.next().and_then(|it| it.to_digit(36));
    let length = match (side(), side()) {
        (Some(1), Some(length @ 1..)) | (Some(length @ 1..), Some(1)) => length as usize,
        (Some(2..), Some(2..)) => return Err(BentShip),
        _ => return Err(BadFleet),
    };
    match HULLS.get(length - 1) {
        Some(&hull) if hull == characters.as_str() => Ok(length),
        Some(_) => Err(BadFleet),
        None => Err(ShipTooLong),
    }
}

fn digit(value: u32) -> char {
    char::from_digit(value, 36).unwrap_or('.')
}

fn write_items(items: impl Iterator<Item = Item>) -> String {
    let (mut text, mut blanks) = (String::new(), 0);
    let skip = |blanks| (blanks > 0).then(|| digit(15 + blanks));
    for item in items {
        if item != Item::Blank || blanks == LONGEST_SKIP {
            text.extend(skip(std::mem::take(&mut blanks)));
        }
        match item {
            Item::Blank => blanks += 1,
            Item::Dot => text.push('.'),
            Item::Value(value) => text.push(digit(value.into())),
        }
    }
    text.extend(skip(blanks));
    text
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sea, ships) = (self.sea(), self.ships());
        let number = |line| (self.number(line)).map_or(Item::Blank, |it| Item::Value(it as u8));
        let given = |cell| match self.given(cell) {
            None => Item::Blank,
            Some(Piece::Any) => Item::Dot,
            Some(piece) => Item::Value(piece as u8),
        };
        let numbers = write_items(Line::all(sea).map(number));
        let cells = write_items(sea.cells().iter().map(given));
        write!(f, "{GENRE}{}/{}/", sea.columns(), sea.rows())?;
        write!(f, "{numbers}{cells}/")?;
        if let Some((name, _)) = PRESETS.into_iter().find(|(_, preset)| *preset == ships) {
            return write!(f, "/{name}");
        }
        write!(f, "{}", ships.each().count())?;
        (ships.each().rev()).try_for_each(|length| write!(f, "/{length}1{}", HULLS[length - 1]))
    }
}

serde_as_text!(Puzzle);

/// The spelling in a link, without whatever has run on from its end. A messenger may also have
/// changed its case, or made one slash of the two before the fleet.
pub fn find_spelling(link: &str) -> Option<String> {
    let link = link.to_ascii_lowercase();
    let rest = &link[link.find(GENRE)?..];
    // The page's own address may have the same word in it.
    let sized = |(at, _): (usize, _)| {
        let rest = &link[at..];
        (rest[GENRE.len()..].starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
    };
    let rest = link.match_indices(GENRE).find_map(sized).unwrap_or(rest);
    let mut parts: Vec<&str> = rest.split('/').collect();
    let fleet = parts.split_off(parts.len().min(4));
    let start = |text: &str, characters| text.chars().take(characters).collect::<String>();
    let count = fleet.first().copied().and_then(read_number);
    let fleet = match (count, &fleet[..]) {
        (_, []) => return Some(parts.join("/")),
        (Some(count), [_, pieces @ ..]) => {
            let pieces = pieces.iter().take(count.into());
            let pieces: String = pieces.map(|it| format!("/{}", start(it, 3))).collect();
            format!("{count}{pieces}")
        }
        (None, ["", name, ..] | [name, ..]) => format!("/{}", start(name, 1)),
    };
    Some(format!("{}/{fleet}", parts.join("/")))
}
