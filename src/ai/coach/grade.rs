//! What the coach says of a shot and of a turn.

use serde::{Deserialize, Serialize};

use super::{Cause, Why, wire};
use crate::{
    ai::general::Odds,
    rules::{
        Cell, CellSet,
        general::{Launch, Weapon},
    },
};

/// A shot's quality, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// No cell on offer would end the game measurably sooner.
    Best,
    /// It gives away too little to matter.
    Sound,
    /// A clearly better cell was on offer.
    Loose,
    /// Much of the shot was wasted.
    Mistake,
    /// The cell could not hold a ship.
    Impossible,
}

impl Verdict {
    /// Whether there is a fault to show.
    pub const fn is_error(self) -> bool {
        !matches!(self, Self::Best | Self::Sound)
    }
}

/// A kind of error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    /// A wounded ship was left alone, or tried from too far off.
    WoundedShip,
    /// No ship afloat fits there.
    NoRoom,
    /// The wounded ship fits only the other way, or far better so.
    WrongWay,
    /// The cell is too close to earlier misses, or to wrecks, land or the edge.
    NearMisses,
    /// The cell is off the search pattern.
    OffPattern,
}

impl Lesson {
    /// Every lesson.
    pub const ALL: [Self; 5] = [
        Self::WoundedShip,
        Self::NoRoom,
        Self::WrongWay,
        Self::NearMisses,
        Self::OffPattern,
    ];
}

/// Why a shot was an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    /// What kind of error it was.
    pub lesson: Lesson,
    /// The facts to say it with, beside the grade's two chances.
    pub why: Why,
    /// The evidence, never empty. By lesson: the wounded ship's hits, the cramped gap, the line
    /// where the ship does fit, what hems the cell in, and the pattern's open cells.
    #[serde(with = "wire::cells")]
    pub cells: CellSet,
}

impl Reason {
    /// There is no reason without evidence.
    pub(super) fn new(why: Why, cells: CellSet) -> Option<Self> {
        let lesson = why.lesson();
        (!cells.is_empty()).then_some(Self { lesson, why, cells })
    }
}

/// How a weapon was aimed, beside how it could have been.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    /// The weapon, and where it was sent.
    pub launch: Launch,
    /// How many plain shots would have done as much.
    #[serde(with = "wire::number")]
    pub worth: f64,
    /// Where it would have done most. There is nowhere if a plain shot would have done more.
    pub best: Option<Launch>,
    /// The worth of that.
    #[serde(with = "wire::number")]
    pub best_worth: f64,
}

/// One stroke, judged by what was known before its call.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    /// The cell that was called, or a weapon's origin.
    pub cell: Cell,
    /// Its chance of a hit. For a weapon, the hits to be expected.
    #[serde(with = "wire::number")]
    pub chance: f64,
    /// The cell to call in its place, which need not be likelier. It is `cell` for a best shot.
    pub best: Cell,
    /// That cell's chance of a hit.
    #[serde(with = "wire::number")]
    pub best_chance: f64,
    /// How the two compare.
    pub verdict: Verdict,
    /// From 0 to 1.
    #[serde(with = "wire::number")]
    pub score: f64,
    /// The shots that it adds to the game on average. For a plain shot, that is at most 1.
    #[serde(with = "wire::number")]
    pub cost: f64,
    /// Every plain shot that is an error has one, and no other stroke does.
    pub reason: Option<Reason>,
    /// A ship is wounded and the call hunts elsewhere, and yet this cell costs nothing.
    pub hunts_on_freely: bool,
    /// Every weapon has one, and no plain shot does.
    pub aim: Option<Aim>,
}

impl Grade {
    /// The line of an account that its cost belongs to.
    pub const fn cause(&self) -> Cause {
        match self.reason {
            Some(Reason {
                why: Why::Cleared | Why::Contact,
                ..
            }) => Cause::Pings,
            Some(reason) => Cause::Lesson(reason.lesson),
            None if self.verdict.is_error() => Cause::Aim,
            None => Cause::Small,
        }
    }
}

/// A weapon that was in hand when a plain shot was called.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Spare {
    pub weapon: Weapon,
    /// The shots that it would have saved.
    #[serde(with = "wire::number")]
    pub saving: f64,
    /// The Admiral would clearly have used it.
    pub was_due: bool,
}

/// One turn, judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The odds before the call.
    pub odds: Odds,
    /// One for each stroke of the call, in its order.
    pub grades: Vec<Grade>,
    /// After a single shot that was an error, every cell that would have been none. Otherwise empty.
    #[serde(with = "wire::cells")]
    pub(super) good: CellSet,
    pub(super) spares: Vec<Spare>,
    /// The shots that the Admiral would still need before the call, and after its answers.
    #[serde(with = "wire::number")]
    pub(super) left_before: f64,
    #[serde(with = "wire::number")]
    pub(super) left_after: f64,
}
