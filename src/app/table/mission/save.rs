//! The saved form of a mission in play. It holds its own sea, so it outlasts a change to the missions.

use serde::Serialize;

use super::{Marking, Play, Venture};
use crate::{
    app::{
        format::{Fields, Format, LoadError},
        missions::{Mission, Task},
        progress::Assessing,
        solving::Solving,
        table::local::Save,
    },
    rules::general::{Call, Fleet, Setup},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SavedVenture {
    mission: String,
    #[serde(flatten)]
    play: SavedPlay,
    marking: Option<Marking>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum SavedPlay {
    Hunt {
        setup: Setup,
        fleet: String,
        calls: Vec<Call>,
    },
    Battle(Save),
    Making(u64),
    Puzzle(Box<Solving>),
}

impl Format for SavedVenture {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let play = if let Ok(hunt) = fields.object("hunt") {
            SavedPlay::Hunt {
                setup: hunt.setup("setup")?,
                fleet: hunt.get("fleet")?,
                calls: hunt.get("calls")?,
            }
        } else if fields.has("battle") {
            SavedPlay::Battle(Save::from_fields(&fields.object("battle")?)?)
        } else if fields.has("making") {
            SavedPlay::Making(fields.get("making")?)
        } else {
            SavedPlay::Puzzle(fields.get("puzzle")?)
        };
        Ok(Self {
            mission: fields.get("mission")?,
            play,
            marking: fields.get("marking")?,
        })
    }
}

impl SavedVenture {
    pub fn of(venture: &Venture) -> Self {
        Self {
            mission: venture.mission.id.into(),
            marking: venture.marking,
            play: match &venture.play {
                Play::Hunt(solo, fleet) => SavedPlay::Hunt {
                    setup: fleet.setup(),
                    fleet: fleet.to_string(),
                    calls: solo.calls(),
                },
                Play::Battle(game) => SavedPlay::Battle(Save::of(game)),
                Play::Making(seed) => SavedPlay::Making(*seed),
                Play::Puzzle(solving) => SavedPlay::Puzzle(solving.clone()),
            },
        }
    }

    /// None if its mission has gone, or has become another kind of task.
    pub fn resume(self) -> Result<Option<Venture>, LoadError> {
        let Some(mission) = Mission::named(&self.mission) else {
            return Ok(None);
        };
        let play = match (self.play, mission.task) {
            (
                SavedPlay::Hunt {
                    setup,
                    fleet,
                    calls,
                },
                Task::Hunt { .. },
            ) => Play::hunt(Fleet::parse(setup, &fleet)?, &calls),
            (SavedPlay::Battle(save), Task::Battle(_)) => Play::battle(mission, save.resume()?),
            (SavedPlay::Making(seed), Task::Puzzle(..)) => Play::Making(seed),
            (SavedPlay::Puzzle(solving), Task::Puzzle(..)) => Play::Puzzle(solving),
            _ => return Ok(None),
        };
        let mut venture = Venture {
            mission,
            play,
            assessing: Assessing::default(),
            marking: None,
        };
        venture.marking = self.marking.filter(|_| venture.outcome() == Some(true));
        Ok(Some(venture))
    }
}
