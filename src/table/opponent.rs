use serde::{Deserialize, Serialize};

use crate::{ai::Level, rules::Side};

/// Who holds [`Side::Two`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer(Level),
    Friend(Friends),
}

impl Opponent {
    pub const fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Friend(_) => None,
        }
    }

    /// Whether the device changes hands behind a cover between turns.
    pub const fn hands_over(&self) -> bool {
        matches!(self, Self::Friend(friends) if !friends.face_up)
    }

    pub const fn is_face_up(&self) -> bool {
        matches!(self, Self::Friend(friends) if friends.face_up)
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

    /// The name to show, less the characters that could hide or reorder the text around it.
    pub fn name(&self, side: Side) -> Option<String> {
        let steers_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let name: String = self.names[side.index()]
            .trim()
            .chars()
            .filter(|&c| !c.is_control() && !steers_text(c))
            .take(Self::LONGEST_NAME)
            .collect();
        (!name.is_empty()).then_some(name)
    }
}
