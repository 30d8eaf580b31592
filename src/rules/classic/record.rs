use super::{CallError, Fleet, FleetError, Game};
use crate::rules::{Cell, Rules, Side, general};

/// A game as its start and its calls. Everything else follows by [`Record::replay`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The rules in play.
    pub rules: Rules,
    /// The fleets, in the order of [`Side::ALL`].
    pub fleets: [Fleet; 2],
    /// Who won the coin flip.
    pub starter: Side,
    /// The cells called on each turn.
    #[serde(with = "calls")]
    pub calls: Vec<Vec<Cell>>,
    /// Who gave up after the last call, if anyone did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resigned: Option<Side>,
}

/// Why a record is not a legal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A fleet breaks the rules.
    #[error(transparent)]
    Fleet(#[from] FleetError),
    /// A call or the resignation was refused.
    #[error("on turn {turn}, {cause}")]
    Call {
        /// Which turn, from 1.
        turn: usize,
        /// Why.
        cause: CallError,
    },
}

impl Record {
    /// The record of a game with no call yet.
    pub const fn new(rules: Rules, fleets: [Fleet; 2], starter: Side) -> Self {
        Self {
            rules,
            fleets,
            starter,
            calls: Vec::new(),
            resigned: None,
        }
    }

    /// Plays the record through, checking every call.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        let record = general::Record {
            fleets: Game::checked(self.rules, self.fleets)?,
            starter: self.starter,
            calls: self.calls.iter().cloned().map(Into::into).collect(),
            resigned: self.resigned,
        };
        match record.replay() {
            Ok(game) => Ok(Game::of(game, self.fleets)),
            Err(general::ReplayError::Fleet(cause)) => Err(FleetError::of(cause).into()),
            Err(general::ReplayError::Call { turn, cause }) => Err(ReplayError::Call {
                turn,
                cause: CallError::of(cause),
            }),
        }
    }
}

mod calls {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::{Cell, CellError, spelled::join};

    pub fn serialize<S: Serializer>(calls: &[Vec<Cell>], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&join(calls.iter().map(|call| join(call, " ")), ","))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Vec<Cell>>, D::Error> {
        let cells = |call: &str| call.split_whitespace().map(str::parse).collect();
        let calls: Result<_, CellError> = String::deserialize(from)?
            .split_terminator(',')
            .map(cells)
            .collect();
        calls.map_err(D::Error::custom)
    }
}
