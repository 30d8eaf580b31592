use serde::{Deserialize, Serialize};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Fires anywhere, then around its hits.
    Cadet,
    /// Hunts on a checkerboard, then follows its hits.
    Captain,
    /// Weighs every position of every ship, and learns its opponent's habits.
    Admiral,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Cadet, Self::Captain, Self::Admiral];

    /// Its name in saves and on the command line.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
        }
    }
}
