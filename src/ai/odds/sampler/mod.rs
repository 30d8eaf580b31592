//! Estimates the chance of each position from a sample of the fleets that fit.
//!
//! [`start`] draws some fleets, and each begins a [`chain`] that keeps moving its ships about. No
//! move favours one fleet over another, so the chains visit the fleets evenly.

mod bits;
mod chain;
mod start;

use self::chain::Chain;
use crate::{
    ai::clues::{ByKind, Clues, contacts::Contacts},
    rules::{
        Cell, Dice,
        general::{
            Kind,
            positions::{Position, Positions},
        },
    },
};

/// The rounds that a chain makes before it is counted, to forget where it began.
const WARM_UP: usize = 6;

/// How large a sample is.
#[derive(Clone, Copy)]
pub struct Effort {
    pub chains: usize,
    /// How many times each chain moves each ship.
    pub rounds: usize,
}

/// What the sampled fleets were like.
pub struct Sample {
    /// How many ships of each kind are expected in each position.
    pub chances: Box<ByKind<f32>>,
    /// The share of fleets in which no ships touch.
    pub apart: f32,
}

/// A sample of the fleets that fit, unless none is found.
pub fn sample(
    clues: &Clues,
    contacts: &Contacts,
    likings: Likings,
    effort: Effort,
    dice: &mut Dice,
) -> Option<Sample> {
    let mut sample = Sample::empty();
    let starts = start::fleets(clues, contacts, likings, effort.chains, dice)?;
    let weight = 1.0 / (starts.len() * effort.rounds) as f32;
    for ships in starts {
        let mut chain = Chain::new(clues, contacts, likings, ships);
        for _ in 0..WARM_UP {
            chain.round(None, dice);
        }
        // Summing each chain apart keeps rounding small.
        let mut own = Sample::empty();
        for _ in 0..effort.rounds {
            chain.round(Some(&mut own.chances), dice);
            own.apart += f32::from(chain.is_apart());
        }
        sample.add(&own, weight);
    }
    Some(sample)
}

/// A last resort for when no fleet is found: each ship lies anywhere, whatever the others do.
pub fn guess(clues: &Clues) -> Sample {
    let mut sample = Sample::empty();
    for kind in clues.ships() {
        let positions = clues.positions[kind.index()];
        for position in positions {
            sample.chances[kind.index()][position.index()] += 1.0 / positions.size() as f32;
        }
    }
    sample
}

impl Sample {
    pub fn empty() -> Self {
        Self {
            chances: Box::new([[0.0; Position::COUNT]; Kind::COUNT]),
            apart: 0.0,
        }
    }

    /// Adds `weight` times another sample.
    pub fn add(&mut self, other: &Self, weight: f32) {
        let ours = self.chances.as_flattened_mut().iter_mut();
        for (ours, theirs) in ours.zip(other.chances.as_flattened()) {
            *ours += weight * theirs;
        }
        self.apart += weight * other.apart;
    }

    /// Each position that the sample came upon, with its kind and its chance.
    pub fn positions(&self) -> impl Iterator<Item = (Kind, Position, f32)> {
        let all = Kind::ALL.into_iter().flat_map(|kind| {
            let chances = &self.chances[kind.index()];
            let positions = Positions::all(kind.length().into()).into_iter();
            positions.map(move |position| (kind, position, chances[position.index()]))
        });
        all.filter(|&(_, _, chance)| chance > 0.0)
    }

    /// The chance that a ship covers each cell.
    pub fn cells(&self) -> [f32; Cell::COUNT] {
        let mut cells = [0.0; Cell::COUNT];
        for (kind, position, chance) in self.positions() {
            for cell in position.cells(kind.length().into()).iter() {
                cells[cell.index()] += chance;
            }
        }
        cells
    }
}

/// How much the opponent likes each position, always above 0. A fleet is sampled as often as the
/// product of its ships' likings.
#[derive(Clone, Copy)]
pub struct Likings<'a>(pub Option<&'a ByKind<f32>>);

impl Likings<'_> {
    /// Every fleet alike.
    pub const EVEN: Self = Self(None);

    #[inline]
    fn of(self, kind: Kind, position: Position) -> f32 {
        (self.0).map_or(1.0, |likings| likings[kind.index()][position.index()])
    }

    #[inline(always)]
    fn total(self, kind: Kind, positions: Positions) -> f32 {
        match self.0 {
            None => positions.size() as f32,
            Some(likings) => total_liking(&likings[kind.index()], positions),
        }
    }

    #[inline(always)]
    fn pick(self, kind: Kind, positions: Positions, dice: &mut Dice) -> Option<Position> {
        match self.0 {
            None => bits::pick(positions, dice),
            Some(likings) => pick_by_liking(&likings[kind.index()], positions, dice),
        }
    }

    /// Shares one ship among these positions, each by its liking.
    #[inline(always)]
    fn tally(self, kind: Kind, positions: Positions, tally: &mut ByKind<f32>) {
        let (tally, share) = (&mut tally[kind.index()], 1.0 / self.total(kind, positions));
        match self.0 {
            None => bits::add_to_each(tally, positions, share),
            Some(_) => {
                for position in positions {
                    tally[position.index()] += share * self.of(kind, position);
                }
            }
        }
    }
}

fn total_liking(likings: &[f32; Position::COUNT], positions: Positions) -> f32 {
    positions.into_iter().map(|at| likings[at.index()]).sum()
}

fn pick_by_liking(
    likings: &[f32; Position::COUNT],
    positions: Positions,
    dice: &mut Dice,
) -> Option<Position> {
    let liked = positions.into_iter().map(|at| (at, likings[at.index()]));
    pick_weighted(liked, dice)
}

/// One of the items, each as often as its weight says.
fn pick_weighted<T>(items: impl Iterator<Item = (T, f32)> + Clone, dice: &mut Dice) -> Option<T> {
    let total: f32 = items.clone().map(|(_, weight)| weight).sum();
    let mut roll = dice.fraction() * total;
    let mut picked = None;
    for (item, weight) in items {
        picked = Some(item);
        roll -= weight;
        if roll < 0.0 {
            break;
        }
    }
    picked
}
