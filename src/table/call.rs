//! Reads calls as people type them: `H-6`, `h6`, `A - 9`, `6H`, or several in a row.

use crate::rules::{Cell, CellError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypingError {
    Empty,
    /// The part that is not a letter with a number.
    NotACell(String),
    /// The call that lies off the grid.
    OffGrid(String),
}

/// Enough of a mistake to recognise it by.
const LONGEST_QUOTE: usize = 16;

pub fn parse(text: &str) -> Result<Vec<Cell>, TypingError> {
    let parts = parts(text);
    if parts.is_empty() && text.trim().is_empty() {
        return Err(TypingError::Empty);
    }
    let quote = |text: &str| text.trim().chars().take(LONGEST_QUOTE).collect();
    if parts.is_empty() {
        return Err(TypingError::NotACell(quote(text)));
    }
    parts
        .chunks(2)
        .map(|pair| {
            let call = pair.concat();
            call.parse().map_err(|error| match error {
                CellError::OffGrid => TypingError::OffGrid(quote(&call.to_ascii_uppercase())),
                CellError::Malformed => TypingError::NotACell(quote(&call)),
            })
        })
        .collect()
}

/// The runs of digits and of other characters, less the separators and joining words between them.
fn parts(text: &str) -> Vec<&str> {
    let separates = |c: char| c.is_whitespace() || ",;./+&-‐‑‒–—−".contains(c);
    let mut parts = Vec::new();
    for mut word in text.split(separates) {
        if ["and", "og"]
            .iter()
            .any(|and| word.eq_ignore_ascii_case(and))
        {
            continue;
        }
        while !word.is_empty() {
            let digits = word.starts_with(|c: char| c.is_ascii_digit());
            let end = word.find(|c: char| c.is_ascii_digit() != digits);
            let (part, rest) = word.split_at(end.unwrap_or(word.len()));
            parts.push(part);
            word = rest;
        }
    }
    parts
}
