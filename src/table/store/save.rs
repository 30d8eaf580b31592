//! The saved form of the game at the table.

use serde::{Deserialize, Serialize};

use super::{Format, LoadError};
use crate::{
    rules::{Cell, Draft, Fleet, Record, ReplayError, Rules},
    table::{Battle, Opponent, Placing, Salt, Sitting, Stage},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    opponent: Opponent,
    /// In hex, because JavaScript's tools round a number this large.
    seed: String,
    salt: Salt,
    stage: SavedStage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedStage {
    Placing {
        rules: Rules,
        draft: Draft,
        first: Option<Fleet>,
    },
    Battle {
        record: Record,
        aimed: Vec<Cell>,
        assisted: bool,
        ended: Option<u64>,
    },
}

impl Format for Save {
    const VERSION: u64 = 1;
}

impl Save {
    pub fn of(sitting: &Sitting) -> Self {
        Self {
            opponent: sitting.opponent.clone(),
            seed: format!("{:016x}", sitting.seed),
            salt: sitting.salt,
            stage: match &sitting.stage {
                Stage::Placing(placing) => SavedStage::Placing {
                    rules: placing.rules,
                    draft: placing.draft,
                    first: placing.first,
                },
                Stage::Battle(battle) => SavedStage::Battle {
                    record: battle.game.record(),
                    aimed: battle.aimed.clone(),
                    assisted: battle.assisted,
                    ended: battle.ended,
                },
            },
        }
    }

    /// Replays the game, checking every ship and call.
    pub fn resume(&self) -> Result<Sitting, LoadError> {
        let invalid = |field: &str| LoadError::Invalid(format!("field `{field}`"));
        let seed = u64::from_str_radix(&self.seed, 16).map_err(|_| invalid("seed"))?;
        let stage = match self.stage {
            SavedStage::Placing { first: Some(_), .. } if self.opponent.level().is_some() => {
                return Err(invalid("first"));
            }
            SavedStage::Placing {
                rules,
                draft,
                first,
            } => {
                let first_obeys = first.map_or(Ok(()), |fleet| fleet.obeys(rules));
                first_obeys
                    .and(draft.obeys(rules))
                    .map_err(ReplayError::Fleet)?;
                Stage::Placing(Placing::new(rules, draft, first))
            }
            SavedStage::Battle {
                ref record,
                ref aimed,
                assisted,
                ended,
            } => {
                let mut battle = Battle::new(record.replay()?);
                // An aim is no part of the game, so a bad one is dropped and the game kept.
                if let Some(side) = battle.game.to_move()
                    && aimed.len() <= battle.game.shots_due()
                    && battle.check_untried(side, aimed).is_ok()
                {
                    battle.aimed.clone_from(aimed);
                }
                let over = battle.game.outcome().is_some();
                battle.assisted = assisted;
                battle.ended = ended.filter(|_| over);
                Stage::Battle(Box::new(battle))
            }
        };
        Ok(Sitting::resume(
            self.opponent.clone(),
            seed,
            self.salt,
            stage,
        ))
    }
}
