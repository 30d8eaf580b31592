use crate::{app::calendar::Day, puzzle::find_spelling};

/// More than any puzzle's spelling that can be played.
const LONGEST_LINK: usize = 300;

/// What follows `#/puzzle` in an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleRoute {
    List,
    Lesson,
    Today,
    Daily(Day),
    /// A spelling, or whatever stands in its place.
    Link(String),
}

impl PuzzleRoute {
    /// Reads the path after `#/puzzle/`, with anything added at its end.
    pub fn parse(path: &str) -> Self {
        let in_link = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '/' | '.' | '-');
        let link = |text: &str| {
            Self::Link(
                text.chars()
                    .take_while(in_link)
                    .take(LONGEST_LINK)
                    .collect(),
            )
        };
        let date = path
            .get(.."2026-12-25".len())
            .and_then(|it| it.parse().ok());
        match (find_spelling(path), date) {
            (Some(spelling), _) => link(&spelling),
            (None, Some(day)) => Self::Daily(day),
            _ if path.starts_with("learn") => Self::Lesson,
            _ if path.starts_with("today") => Self::Today,
            _ if path.starts_with(|c: char| c.is_ascii_alphanumeric()) => link(path),
            _ => Self::List,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::List => "#/puzzle".into(),
            Self::Lesson => "#/puzzle/learn".into(),
            Self::Today => "#/puzzle/today".into(),
            Self::Daily(day) => format!("#/puzzle/{day}"),
            Self::Link(spelling) => format!("#/puzzle/{spelling}"),
        }
    }
}
