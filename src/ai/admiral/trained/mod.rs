//! The Admiral's aim at Classic's fleet: a belief about the ships, features drawn from it, and a
//! network to weigh them.

pub mod belief;
pub mod classes;
pub mod features;
pub mod inputs;
pub mod network;
mod stripes;
mod wounded;

use self::{
    belief::{Belief, Prior},
    features::Features,
    network::{Network, SALVO, SINGLE},
};
use crate::{
    ai::Memory,
    rules::{
        Cell, CellSet, Dice,
        general::{Makeup, Setup, View},
    },
};

/// The belief takes ships to be seldom in one another's way, which needs this much water.
const LEAST_WATER: usize = 80;
/// The most that chance adds to a score. It breaks ties, and varies the hunt at next to no cost.
const JITTER: f32 = 0.5;
/// It adds more at first, so that no two games open alike.
const OPENING_JITTER: f32 = 12.0;

/// Whether the setup is near enough to the one that the network was trained on.
pub fn suits(Setup { sea, makeup, .. }: Setup) -> bool {
    makeup == Makeup::CLASSIC && sea.cells() == CellSet::ALL && sea.water().len() >= LEAST_WATER
}

pub fn aim(view: &View, count: usize, memory: &Memory, dice: &mut Dice) -> Option<Vec<Cell>> {
    let priors = Prior::all(memory, view.setup());
    let belief = Belief::new(view, &priors)?;
    if count == 1 {
        let sure: Vec<Cell> = belief.sure_hits().iter().collect();
        if let Some(cell) = dice.pick(&sure) {
            return Some(vec![cell]);
        }
    }
    let network = Network::load(if count == 1 { SINGLE } else { SALVO });
    let jitter = JITTER + OPENING_JITTER / (1 + view.shots().len()) as f32;
    let mut call = Vec::new();
    let mut called = CellSet::EMPTY;
    while call.len() < count {
        let features = Features::new(view, &belief, called, count);
        let judge = network.judge(&features.overall);
        // Late in a salvo, every cell that could hold a ship may be taken.
        let mut best = (f32::MIN, (view.untried() - called).iter().next()?);
        // A habit can give chances unlike any that the network was trained on. It then has to
        // choose among cells that are plainly good.
        let candidates = match priors.len() {
            1 => features.candidates,
            _ => features.front_runners(),
        };
        for cell in candidates.iter() {
            let score = judge.score(&features.local(cell)) + jitter * dice.fraction();
            if score > best.0 {
                best = (score, cell);
            }
        }
        call.push(best.1);
        called.insert(best.1);
    }
    Some(call)
}
