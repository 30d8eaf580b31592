//! The Admiral's aim.

use super::{Memory, belief::Belief, fraction, habits, plane::Plane};
use crate::rules::{Cell, Dice, View};

/// The Admiral's call, unless the answers contradict one another.
pub fn aim(view: &View, count: usize, memory: &Memory, dice: &mut Dice) -> Option<Vec<Cell>> {
    let belief = Belief::new(view, &habits::priors(memory, view.rules()))?;
    let mut open = !view.tried();
    let mut call = Vec::new();
    while call.len() < count && !open.is_empty() {
        let mut chances = Plane::ZERO;
        let uncalled = Plane::of(open);
        for (hidden, struck) in belief.hidden.iter().zip(&belief.struck) {
            chances.add(&hidden.scaled(&uncalled).through(), 1.0);
            chances.add(&struck.through(), 1.0);
        }
        let chances = chances.times(&uncalled);
        let tie = chances.max() * 1e-3;
        let scored = open
            .iter()
            .map(|cell| (chances[cell.index()] + tie * fraction(dice), cell));
        let (_, cell) = scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        call.push(cell);
        open -= cell.into();
    }
    Some(call)
}
