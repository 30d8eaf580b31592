//! Who plays each side.

use serde::{Deserialize, Serialize};

use crate::{ai::Level, rules::Side};

/// Who holds [`Side::Two`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer(Level),
    Friend(Friends),
}

/// How the people at the device share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// One person has it throughout.
    Alone,
    /// It changes hands behind a cover between turns.
    HandOver,
    /// Two look at it together, so no fleet shows in battle.
    FaceUp,
}

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// The reader, against the computer.
    You,
    Computer(Level),
    /// One of two people. The number, 1 or 2, stands in for a name or tells two equal ones apart.
    Friend {
        name: Option<String>,
        number: usize,
        other_name: Option<String>,
    },
    /// Whoever played the computer in a shared game, who is seldom the reader.
    Stranger,
}

impl Opponent {
    pub const fn seating(&self) -> Seating {
        match self {
            Self::Computer(_) => Seating::Alone,
            Self::Friend(Friends { face_up: true, .. }) => Seating::FaceUp,
            Self::Friend(Friends { face_up: false, .. }) => Seating::HandOver,
        }
    }

    /// In the order of [`Side::ALL`].
    pub fn players(&self) -> [Player; 2] {
        match self {
            Self::Computer(level) => [Player::You, Player::Computer(*level)],
            Self::Friend(friends) => Side::ALL.map(|side| Player::Friend {
                name: friends.name(side),
                number: side.index() + 1,
                other_name: friends.name(side.other()),
            }),
        }
    }

    pub fn player(&self, side: Side) -> Player {
        self.players()[side.index()].clone()
    }
}

/// Two people on one device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friends {
    /// As typed, and empty where none was given.
    pub names: [String; 2],
    /// Only the target grids show, so no hand-over is needed in battle.
    pub face_up: bool,
}

impl Friends {
    pub const LONGEST_NAME: usize = 40;

    /// The name to show, less the characters that could hide or reorder the text around it. A name
    /// with nothing to see is no name.
    pub fn name(&self, side: Side) -> Option<String> {
        let steers_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let name: String = self.names[side.index()]
            .trim()
            .chars()
            .filter(|&c| !c.is_control() && !steers_text(c))
            .take(Self::LONGEST_NAME)
            .collect();
        name.contains(is_visible).then_some(name)
    }

    /// Whether a reader could take one name for the other.
    pub fn look_alike(one: &str, other: &str) -> bool {
        let seen = |name: &str| name.replace(|c| !is_visible(c), "");
        seen(one).eq_ignore_ascii_case(&seen(other))
    }
}

/// False for spaces, for Unicode's default-ignorable characters and for the blank Braille cell.
pub(crate) fn is_visible(c: char) -> bool {
    !c.is_whitespace()
        && !matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{ffa0}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
