//! The saved form of the game on this device.

use serde::Serialize;

use super::{Battle, LocalGame, Stage};
use crate::{
    app::{
        format::{Fields, Format, LoadError, version_for},
        record::{Opponent, Salt},
        table::Aim,
    },
    rules::{
        Cell,
        general::{Draft, Fleet, Record, Setup},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Save {
    opponent: Opponent,
    /// In hex, because JavaScript's tools round a number this large.
    seed: String,
    salt: Salt,
    stage: SavedStage,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<[u16; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum SavedStage {
    Placing {
        rules: Setup,
        draft: String,
        first: Option<String>,
    },
    Battle {
        record: Box<Record>,
        aimed: Vec<Cell>,
        assisted: bool,
        ended: Option<u64>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        unseen: bool,
    },
}

impl Format for Save {
    const LATEST: u64 = 3;

    fn version(&self) -> u64 {
        version_for(match &self.stage {
            SavedStage::Placing { rules, .. } => *rules,
            SavedStage::Battle { record, .. } => record.setup(),
        })
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let stage = fields.object("stage")?;
        let stage = if stage.has("placing") {
            let placing = stage.object("placing")?;
            SavedStage::Placing {
                rules: placing.setup("rules")?,
                draft: placing.get("draft")?,
                first: placing.get("first")?,
            }
        } else {
            let battle = stage.object("battle")?;
            SavedStage::Battle {
                record: Box::new(battle.record("record")?),
                aimed: battle.get("aimed")?,
                assisted: battle.get("assisted")?,
                ended: battle.get("ended")?,
                unseen: battle.get_or("unseen", false),
            }
        };
        Ok(Self {
            opponent: fields.get("opponent")?,
            seed: fields.get("seed")?,
            salt: fields.get("salt")?,
            stage,
            series: fields.get_or("series", None),
        })
    }
}

impl Save {
    pub fn of(game: &LocalGame) -> Self {
        Self {
            opponent: game.opponent.clone(),
            seed: format!("{:016x}", game.seed),
            salt: game.salt,
            series: Some(game.earlier_wins).filter(|&wins| wins != [0; 2]),
            stage: match &game.stage {
                Stage::Placing { placing, first } => SavedStage::Placing {
                    rules: game.setup(),
                    draft: placing.draft().to_string(),
                    first: first.map(|fleet| fleet.to_string()),
                },
                Stage::Battle(battle) => SavedStage::Battle {
                    record: Box::new(battle.game.record()),
                    aimed: battle.aim.cells().to_vec(),
                    assisted: battle.assisted,
                    ended: battle.ended,
                    unseen: battle.result_unseen,
                },
            },
        }
    }

    /// Replays the game, checking every ship and call.
    pub fn resume(&self) -> Result<LocalGame, LoadError> {
        let invalid = |field: &str| LoadError::Field(field.into());
        let seed = u64::from_str_radix(&self.seed, 16).map_err(|_| invalid("seed"))?;
        let stage = match (&self.stage, &self.opponent) {
            (_, Opponent::Online(_)) => return Err(invalid("opponent")),
            (SavedStage::Placing { first: Some(_), .. }, Opponent::Computer(_)) => {
                return Err(invalid("stage.placing.first"));
            }
            (
                SavedStage::Placing {
                    rules,
                    draft,
                    first,
                },
                _,
            ) => {
                rules.check()?;
                let first = first.as_ref().map(|first| Fleet::parse(*rules, first));
                Stage::placing(Draft::parse(*rules, draft)?, first.transpose()?)
            }
            (
                SavedStage::Battle {
                    record,
                    aimed,
                    assisted,
                    ended,
                    unseen,
                },
                _,
            ) => {
                let game = record.replay()?;
                let (exchange, over) = (game.exchange(), game.exchange().outcome().is_some());
                let due = exchange.to_move().and_then(|side| exchange.due(side).ok());
                Stage::Battle(Box::new(Battle {
                    aim: Aim::at(aimed.clone()).kept_for(due),
                    assisted: *assisted,
                    ended: ended.filter(|_| over),
                    result_unseen: *unseen && over,
                    ..Battle::new(game)
                }))
            }
        };
        let mut game = LocalGame::resume(self.opponent.clone(), seed, self.salt, stage);
        game.earlier_wins = self.series.unwrap_or_default();
        Ok(game)
    }
}
