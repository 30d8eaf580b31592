//! Whether the friend played fair.

use serde::{Deserialize, Serialize};

use crate::{
    relay::Hex,
    rules::general::{Fleet, FleetError, Statement, View},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    /// The friend's fleet matches its seal and every answer.
    Verified,
    /// The friend has not revealed their fleet.
    Unverified,
    False(Lie),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lie {
    Foul(Foul),
    /// What was revealed is not what was sealed, as when a ship has been moved.
    BrokenSeal,
    IllegalFleet(FleetError),
    /// The first answer that the sealed fleet would not have given.
    FalseAnswer {
        said: Statement,
        truth: Statement,
    },
}

/// A lie that shows at once. In a battle it forfeits the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    /// The host's coin is not the one that was pledged.
    Coin,
    OutOfTurn,
    IllegalCall,
    /// The answers are too many or too few, or have a form that the rules do not allow.
    IllegalAnswer,
    /// No fleet could have given this answer after the earlier ones.
    ImpossibleAnswer(Statement),
}

impl Fairness {
    /// As `data-verdict` spells it.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Verified => "verified",
            Self::Unverified => "unverified",
            Self::False(_) => "false",
        }
    }
}

/// Holds the friend's sealed text against their seal and their answers. The fleet is given if it is
/// the sealed one, and legal.
pub(super) fn judge(view: &View, seal: Hex<32>, reveal: Option<&str>) -> (Fairness, Option<Fleet>) {
    let Some(text) = reveal else {
        return (Fairness::Unverified, None);
    };
    if Hex::sha256(text) != seal {
        return (Fairness::False(Lie::BrokenSeal), None);
    }
    let (ships, _salt) = text.rsplit_once(' ').unwrap_or_default();
    let fleet = match Fleet::parse(view.setup(), ships) {
        Ok(fleet) => fleet,
        Err(error) => return (Fairness::False(Lie::IllegalFleet(error)), None),
    };
    let lie = view
        .contradiction(&fleet)
        .map(|[said, truth]| Lie::FalseAnswer { said, truth });
    (lie.map_or(Fairness::Verified, Fairness::False), Some(fleet))
}
