//! The Admiral's aim: a belief about the fleet, features drawn from it, and a network to weigh them.

use super::{
    Memory,
    belief::Belief,
    features::Features,
    fraction, habits,
    network::{Network, SALVO, SINGLE},
};
use crate::rules::{Cell, CellSet, Dice, View};

/// The most that chance adds to a score. It breaks ties, and varies the hunt at next to no cost.
const JITTER: f32 = 0.5;
/// It adds more at first, so that no two games open alike.
const OPENING_JITTER: f32 = 12.0;

/// The Admiral's call, unless the answers contradict one another.
pub fn aim(view: &View, count: usize, memory: &Memory, dice: &mut Dice) -> Option<Vec<Cell>> {
    let priors = habits::priors(memory, view.rules());
    let belief = Belief::new(view, &priors)?;
    let count = count.min((!view.tried()).len());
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
        let mut best = (f32::MIN, (!(view.tried() | called)).iter().next()?);
        // A habit can give chances unlike any that the network was trained on. It then has to
        // choose among cells that are plainly good.
        let candidates = match priors.len() {
            1 => features.candidates,
            _ => features.front_runners(),
        };
        for cell in candidates.iter() {
            let score = judge.score(&features.local(cell)) + jitter * fraction(dice);
            if score > best.0 {
                best = (score, cell);
            }
        }
        call.push(best.1);
        called.insert(best.1);
    }
    Some(call)
}
