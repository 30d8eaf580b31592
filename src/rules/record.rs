use super::{CallError, Cell, Fleet, FleetError, Game, Rules, Side};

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
        let mut game = Game::new(self.rules, self.fleets, self.starter)?;
        let on_turn = |index: usize| {
            move |cause| ReplayError::Call {
                turn: index + 1,
                cause,
            }
        };
        for (index, call) in self.calls.iter().enumerate() {
            let side = game.to_move().unwrap_or(self.starter);
            game.call(side, call).map_err(on_turn(index))?;
        }
        if let Some(side) = self.resigned {
            game.resign(side).map_err(on_turn(self.calls.len()))?;
        }
        Ok(game)
    }
}

/// Calls as one text, with commas between turns: `A1 B2,C3 D4`.
mod calls {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::{Cell, spelled::join};

    pub fn serialize<S: Serializer>(calls: &[Vec<Cell>], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&join(calls.iter().map(|call| join(call, " ")), ","))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Vec<Cell>>, D::Error> {
        String::deserialize(from)?
            .split_terminator(',')
            .map(|call| call.split_whitespace().map(str::parse).collect())
            .collect::<Result<_, _>>()
            .map_err(D::Error::custom)
    }
}
