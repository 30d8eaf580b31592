//! Reads calls as people type them: `H-6`, `h6`, `A - 9`, `6H`, or several in a row.

use super::Target;
use crate::{
    app::format::is_visible,
    rules::{Cell, CellError, general::Weapon},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypingError {
    Empty,
    /// The part that is not a letter with a number.
    NotACell(String),
    /// The call that lies off every grid.
    OffGrid(String),
}

/// Enough of a mistake to recognise it by.
const LONGEST_QUOTE: usize = 16;
const SEPARATORS: &str = ",;:.!/\\+&_()[]'\"‘’“”„«»-‐‑‒–—−、。・ー،";
/// Cyrillic, Greek and Turkish letters, each before the grid's letter that it looks like or, failing
/// that, sounds like. A Russian or Ukrainian keyboard can so type every row.
const LOOK_ALIKES: [(&str, char); 10] = [
    ("АаΑα", 'A'),
    ("ВвБбΒβ", 'B'),
    ("СсЦц", 'C'),
    ("Дд", 'D'),
    ("ЕеЁёЄєЭэΕε", 'E'),
    ("Фф", 'F'),
    ("ГгҐґ", 'G'),
    ("НнХхΗ", 'H'),
    ("ІіИиΙιİı", 'I'),
    ("ЈјЙйЖж", 'J'),
];
/// The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/// Cells, or a weapon and its cells. A weapon goes by `name`, which is the page's, or by its own word.
pub fn target(text: &str, and: &str, name: impl Fn(Weapon) -> String) -> Target {
    let lowered = text.trim().to_lowercase();
    let launch = Weapon::ALL.into_iter().find_map(|weapon| {
        let names = [name(weapon).to_lowercase(), weapon.word().into()];
        let rest = names.iter().find_map(|name| lowered.strip_prefix(name))?;
        Some(Target::TypeLaunch(weapon, parse(rest, and)))
    });
    launch.unwrap_or_else(|| Target::Type(parse(text, and)))
}

/// `and` is the word that joins a list in the page's language.
pub fn parse(text: &str, and: &str) -> Result<Vec<Cell>, TypingError> {
    let quote = |text: &str| text.trim().chars().take(LONGEST_QUOTE).collect();
    if !text.contains(is_visible) {
        return Err(TypingError::Empty);
    }
    let words = text.split_whitespace();
    let words: Vec<String> = words
        .map(|word| {
            word.chars()
                .filter(|&c| is_visible(c))
                .map(narrow)
                .collect()
        })
        .collect();
    let parts: Vec<&str> = words.iter().flat_map(|word| runs(word)).collect();
    let parts = without_joiners(&parts, and);
    if parts.is_empty() {
        return Err(TypingError::NotACell(quote(text)));
    }
    parts
        .chunks(2)
        .map(|pair| {
            let typed = pair.concat();
            let call: String = typed.chars().map(latin).collect();
            call.parse().map_err(|error| match error {
                CellError::OffGrid => TypingError::OffGrid(quote(&call.to_ascii_uppercase())),
                CellError::Malformed => TypingError::NotACell(quote(&typed)),
            })
        })
        .collect()
}

/// In several languages "and" is a row's letter too, as the Italian `e` is. It is taken for the row
/// where it has a number to go with.
fn without_joiners<'a>(parts: &[&'a str], and: &str) -> Vec<&'a str> {
    let spelled = |word: &str| -> String {
        word.chars()
            .map(|c| latin(c).to_ascii_uppercase())
            .collect()
    };
    let is_number = |part: &&str| part.starts_with(|c: char| c.is_ascii_digit());
    let mut kept: Vec<&str> = Vec::new();
    for (place, &part) in parts.iter().enumerate() {
        let is_row = match kept.len() % 2 {
            0 => {
                parts.get(place + 1).is_some_and(is_number) && !kept.first().is_some_and(is_number)
            }
            _ => kept.last().is_some_and(is_number),
        };
        if spelled(part) != spelled(and) || (is_row && and.chars().count() == 1) {
            kept.push(part);
        }
    }
    kept
}

/// The ASCII form of a full-width character, as East Asian keyboards type them, or of a digit.
fn narrow(c: char) -> char {
    let code = u32::from(c);
    let digit = ZEROS
        .iter()
        .find_map(|zero| code.checked_sub(*zero).filter(|value| *value < 10));
    match c {
        '！'..='～' => char::from_u32(code - u32::from('！') + u32::from('!')),
        _ => digit.and_then(|value| char::from_digit(value, 10)),
    }
    .unwrap_or(c)
}

fn latin(c: char) -> char {
    let twin = LOOK_ALIKES.iter().find(|(letters, _)| letters.contains(c));
    twin.map_or(c, |&(_, letter)| letter)
}

/// The runs of digits and of other characters, less the separators between them.
fn runs(word: &str) -> Vec<&str> {
    let mut runs = Vec::new();
    for mut piece in word.split(|c| SEPARATORS.contains(c)) {
        while !piece.is_empty() {
            let digits = piece.starts_with(|c: char| c.is_ascii_digit());
            let end = piece.find(|c: char| c.is_ascii_digit() != digits);
            let (run, rest) = piece.split_at(end.unwrap_or(piece.len()));
            runs.push(run);
            piece = rest;
        }
    }
    runs
}
