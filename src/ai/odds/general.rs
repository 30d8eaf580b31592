use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Counts, five_ships,
    sampler::{self, Effort, Likings},
    sweep,
};
use crate::{
    ai::clues::{Clues, classic::ClassicClues, contacts::Contacts},
    rules::{
        Cell, Dice,
        general::{Arming, Makeup, View, packing::Budget},
        spelled::serde_as_text,
    },
};

/// How much counting is allowed.
#[derive(Clone, Copy)]
struct Limits {
    /// The steps of one sweep.
    steps: usize,
    /// The counts that sonar contacts may call for.
    terms: usize,
}

/// The most counts that one side's sonars can call for. Each gets a sweep's whole allowance, so
/// that a contact never turns exact odds into an estimate.
const GAME_TERMS: usize = 1 << Arming::MOST_SETS;
/// About a tenth of a second for each count, or ten seconds.
const QUICK: Limits = Limits {
    steps: 32_000_000,
    terms: GAME_TERMS,
};
const THOROUGH: Limits = Limits {
    steps: 4_000_000_000,
    terms: 256,
};
/// Enough to be within a percentage point in nine cells of ten, with room to spare.
const EFFORT: Effort = Effort {
    chains: 320,
    rounds: 120,
};
/// About twice the error, from a sixth of the sample.
const REVIEW_EFFORT: Effort = Effort {
    chains: 160,
    rounds: 40,
};
/// An estimate is kept as a whole number of so many parts, which survives JSON unchanged.
const PARTS: u128 = 10_000;

/// The chance that each cell holds a ship, over all the fleets that fit a view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    exact: bool,
    total: Count,
    through: Vec<Count>,
}

impl Odds {
    /// The odds, counted if that takes about a tenth of a second at most, and otherwise estimated. The
    /// limit is in steps, so a view has the same odds on every machine.
    pub fn of(view: &View) -> Self {
        Self::within(view, QUICK, EFFORT)
    }

    /// As [`Odds::of`], but an estimate is rougher, since a review needs one for every turn.
    pub(crate) fn for_review(view: &View) -> Self {
        Self::within(view, QUICK, REVIEW_EFFORT)
    }

    /// As [`Odds::of`], but counting may take many seconds, and a gigabyte or two.
    pub fn thorough(view: &View) -> Self {
        Self::within(view, THOROUGH, EFFORT)
    }

    /// The odds from a sample of fleets, however easy they would be to count.
    pub fn estimate(view: &View) -> Self {
        Self::sampled(view, EFFORT)
    }

    fn sampled(view: &View, effort: Effort) -> Self {
        let clues = Clues::new(view).settled();
        let contacts = &Contacts::of(view);
        let sample = sampler::sample(&clues, contacts, Likings::EVEN, effort, &mut Dice::new(0));
        let chances = sample.unwrap_or_else(|| sampler::guess(&clues)).cells();
        let (certain, reach) = (clues.placed | clues.hits, clues.reach());
        let share = |cell: Cell| match (chances[cell.index()] * PARTS as f32).round() as u128 {
            _ if certain.contains(cell) => PARTS,
            // That no sampled fleet covered a cell does not rule it out.
            share => share.clamp(reach.contains(cell).into(), PARTS),
        };
        Self {
            exact: false,
            total: Count(PARTS),
            through: Cell::all().map(share).map(Count).collect(),
        }
    }

    fn within(view: &View, limits: Limits, effort: Effort) -> Self {
        count(view, limits).map_or_else(|| Self::sampled(view, effort), Self::counted)
    }

    fn counted(counts: Counts) -> Self {
        Self {
            exact: true,
            total: Count(counts.total),
            through: counts.through.map(Count).into(),
        }
    }

    /// Whether the fleets were counted, and not sampled.
    pub const fn is_exact(&self) -> bool {
        self.exact
    }

    /// How many fleets fit, if they were counted. Swapping two ships of a kind gives no new fleet.
    pub fn total(&self) -> Option<u128> {
        self.exact.then_some(self.total.0)
    }

    /// How many of them cover this cell, if they were counted.
    pub fn through(&self, cell: Cell) -> Option<u128> {
        self.exact.then_some(self.share(cell))
    }

    /// The chance that this cell holds a ship. It is 0 only if the cell cannot.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.share(cell) as f64 / self.total.0.max(1) as f64
    }

    fn share(&self, cell: Cell) -> u128 {
        self.through.get(cell.index()).map_or(0, |count| count.0)
    }
}

fn count(view: &View, limits: Limits) -> Option<Counts> {
    let terms = Contacts::of(view).terms(limits.terms)?;
    let steps = limits.steps / terms.len().div_ceil(GAME_TERMS).max(1);
    let mut sum = Counts::NONE;
    for (empty, times) in terms {
        let counts = match view.setup().makeup {
            Makeup::CLASSIC => five_ships::count(ClassicClues::new(view).avoiding(empty)),
            _ => {
                let clues = Clues::new(view).avoiding(empty).settled();
                sweep::count(&clues, &mut Budget(steps)).ok()?
            }
        };
        sum.add(&counts, times);
    }
    Some(sum)
}

/// Stored as text, because many readers of JSON cannot hold 128 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Count(u128);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Count {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

serde_as_text!(Count);
