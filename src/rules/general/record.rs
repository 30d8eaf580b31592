use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{Call, CallError, Fleet, FleetError, Game, Setup};
use crate::rules::{CellError, Side, spelled::join};

/// A game as its start and its calls. Everything else follows by [`Record::replay`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Spelled", try_from = "Spelled")]
pub struct Record {
    /// The fleets, in the order of [`Side::ALL`].
    pub fleets: [Fleet; 2],
    /// Who won the coin flip.
    pub starter: Side,
    /// The call of each turn.
    pub calls: Vec<Call>,
    /// Who gave up after the last call, if anyone did.
    pub resigned: Option<Side>,
}

/// Why a record is not a legal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The second fleet is not legal in the first one's setup.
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
    pub const fn new(fleets: [Fleet; 2], starter: Side) -> Self {
        Self {
            fleets,
            starter,
            calls: Vec::new(),
            resigned: None,
        }
    }

    /// Reads calls as they are stored, with commas between turns: `A1 B2,C3 D4`.
    pub fn parse_calls(text: &str) -> Result<Vec<Call>, CellError> {
        text.split_terminator(',').map(str::parse).collect()
    }

    /// The setup that was played.
    pub const fn setup(&self) -> Setup {
        self.fleets[0].setup()
    }

    /// Plays the record through, checking every call.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        let mut game = Game::new(self.fleets, self.starter)?;
        let on_turn = |index: usize| {
            move |cause| ReplayError::Call {
                turn: index + 1,
                cause,
            }
        };
        for (index, call) in self.calls.iter().enumerate() {
            let side = game.exchange().to_move().unwrap_or(self.starter);
            game.call(side, call).map_err(on_turn(index))?;
        }
        if let Some(side) = self.resigned {
            game.resign(side).map_err(on_turn(self.calls.len()))?;
        }
        Ok(game)
    }
}

/// A record as it is stored. The setup's field is still `rules`, so a Classic game's text, and the
/// key that is made from it, never change.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a game")]
struct Spelled {
    rules: String,
    fleets: [String; 2],
    #[serde(deserialize_with = "starter")]
    starter: Side,
    calls: String,
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "resigned"
    )]
    resigned: Option<Side>,
}

fn starter<'de, D: Deserializer<'de>>(from: D) -> Result<Side, D::Error> {
    Side::deserialize(from).map_err(|cause| D::Error::custom(format_args!("starter: {cause}")))
}

fn resigned<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Side>, D::Error> {
    Option::deserialize(from).map_err(|cause| D::Error::custom(format_args!("resigned: {cause}")))
}

impl From<Record> for Spelled {
    fn from(record: Record) -> Self {
        Self {
            rules: record.setup().to_string(),
            fleets: record.fleets.map(|fleet| fleet.to_string()),
            starter: record.starter,
            calls: join(&record.calls, ","),
            resigned: record.resigned,
        }
    }
}

impl TryFrom<Spelled> for Record {
    type Error = String;

    fn try_from(spelled: Spelled) -> Result<Self, String> {
        let setup = (spelled.rules.parse()).map_err(|cause| format!("rules: {cause}"))?;
        let [one, two] = (spelled.fleets)
            .map(|text| Fleet::parse(setup, &text).map_err(|cause| format!("fleets: {cause}")));
        Ok(Self {
            fleets: [one?, two?],
            starter: spelled.starter,
            calls: Self::parse_calls(&spelled.calls).map_err(|cause| format!("calls: {cause}"))?,
            resigned: spelled.resigned,
        })
    }
}
