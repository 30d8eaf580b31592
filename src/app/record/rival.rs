use serde::Deserialize;

use crate::ai::{Level, quirk::Quirk};

/// A captain of the voyage, who plays as one of the levels does but for one habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Bosun,
    Limpet,
    Bullseye,
    Sardine,
    Plumb,
}

impl Rival {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Bosun => "bosun",
            Self::Limpet => "limpet",
            Self::Bullseye => "bullseye",
            Self::Sardine => "sardine",
            Self::Plumb => "plumb",
        }
    }

    pub const fn level(self) -> Level {
        match self {
            Self::Bosun => Level::Cadet,
            Self::Limpet | Self::Bullseye | Self::Sardine | Self::Plumb => Level::Captain,
        }
    }

    pub const fn quirk(self) -> Quirk {
        match self {
            Self::Bosun => Quirk::MowsRows,
            Self::Limpet => Quirk::HugsTheCoast,
            Self::Bullseye => Quirk::OpensInTheMiddle,
            Self::Sardine => Quirk::Huddles,
            Self::Plumb => Quirk::PointsNorth,
        }
    }
}
