//! Reads calls as people type them: `H-6`, `h6`, `A - 9`, `6H`, or several in a row.

use super::is_visible;
use crate::rules::{Cell, CellError};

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
/// Cyrillic, Greek and Turkish letters that look like the grid's, each before the one that it passes for.
const LOOK_ALIKES: [(&str, char); 7] = [
    ("АаΑα", 'A'),
    ("ВвΒβ", 'B'),
    ("Сс", 'C'),
    ("ЕеΕε", 'E'),
    ("НнΗ", 'H'),
    ("ІіΙιİı", 'I'),
    ("Јј", 'J'),
];
/// The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/// `and` is the word that joins a list in the page's language.
pub fn parse(text: &str, and: &str) -> Result<Vec<Cell>, TypingError> {
    let quote = |text: &str| text.trim().chars().take(LONGEST_QUOTE).collect();
    if !text.contains(is_visible) {
        return Err(TypingError::Empty);
    }
    let words = text.split_whitespace();
    let words: Vec<String> = words
        .filter(|word| !word.eq_ignore_ascii_case(and))
        .map(|word| {
            word.chars()
                .filter(|&c| is_visible(c))
                .map(narrow)
                .collect()
        })
        .collect();
    let parts: Vec<&str> = words.iter().flat_map(|word| runs(word)).collect();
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
