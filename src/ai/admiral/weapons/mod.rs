//! The Admiral's weapons. [`reckoning`] says what each aim is worth, and [`timing`] whether to wait.

mod pool;
pub mod reckoning;
pub mod timing;
mod weights;

use self::reckoning::Reckoning;
use super::{
    plane::Spread,
    sampled::{self, outlook::Outlook},
    trained::{
        self,
        belief::{Belief, Prior},
    },
};
use crate::{
    ai::{Memory, clues::Clues},
    rules::{
        CellSet, Dice,
        general::{Danger, Due, Launch, View},
    },
};

/// The most that chance adds to an aim's worth, as a share of it, so that games open differently.
const JITTER: f32 = 0.01;

/// The weapon to use now, if any is.
pub fn launch(due: Due<'_>, danger: Danger, memory: &Memory, dice: &mut Dice) -> Option<Launch> {
    let reckoning = reckon(due.view, memory, dice)?;
    let mut best = None;
    for weapon in due.arsenal.weapons() {
        let Some((launch, worth)) = reckoning.best(weapon, || 1.0 + JITTER * dice.fraction())
        else {
            continue;
        };
        // A weapon that is about to go down need only beat a plain shot, and the nearest goes first.
        let (urgency, bar) = match danger.hits_left(weapon) {
            Some(hits) => (u8::MAX - hits, 1.0),
            None => (0, timing::bar(weapon, due.arsenal, reckoning.stage)),
        };
        let rank = (urgency, worth - bar);
        if worth > bar && best.is_none_or(|(best, _)| rank > best) {
            best = Some((rank, launch));
        }
    }
    best.map(|(_, launch)| launch)
}

fn reckon<'a>(view: &'a View, memory: &Memory, dice: &mut Dice) -> Option<Reckoning<'a>> {
    if trained::suits(view.setup()) {
        let belief = Belief::new(view, &Prior::all(memory, view.setup()))?;
        let [hidden, struck] = [&belief.hidden, &belief.struck].map(|ships| by_length(ships));
        return Some(Reckoning::new(view, &hidden, &struck, CellSet::EMPTY));
    }
    let clues = Clues::new(view).settled();
    let outlook = Outlook::new(view, &clues, &sampled::believe(view, &clues, memory, dice)?);
    Some(Reckoning::new(
        view,
        &outlook.hidden,
        &outlook.struck,
        clues.placed,
    ))
}

fn by_length(ships: &[Spread]) -> [Spread; 5] {
    let mut pooled = [1, 2, 3, 4, 5].map(Spread::empty);
    for ship in ships {
        pooled[ship.length - 1].add(ship, 1.0);
    }
    pooled
}
