//! The Admiral's aim at any fleet: a sample of the fleets that fit, and a formula to score cells.

pub mod outlook;
pub mod weights;

use self::{outlook::Outlook, weights::OutlookWeights};
use crate::{
    ai::{
        Memory,
        clues::{Clues, contacts::Contacts},
        learning::habits::{Baseline, Habits},
        odds::sampler::{Effort, Likings, Sample, sample},
    },
    rules::{Cell, Dice, Rule, general::View},
};

/// A larger sample gains too little to measure.
const EFFORT: Effort = Effort {
    chains: 8,
    rounds: 40,
};
/// One round tallies all of a lone ship's positions exactly.
const LONE_EFFORT: Effort = Effort {
    chains: 1,
    rounds: 1,
};
/// The most that chance adds to a score, as a share of it. It breaks ties.
const JITTER: f32 = 0.002;
/// Habits trusted less than this are not worth a sample of their own.
const NEGLIGIBLE: f32 = 0.1;

pub fn aim(view: &View, count: usize, memory: &Memory, dice: &mut Dice) -> Option<Vec<Cell>> {
    let clues = Clues::new(view).settled();
    // The rest of a ship whose place is known must be called some time.
    let mut call: Vec<Cell> = (clues.placed & view.untried()).iter().take(count).collect();
    if call.len() == count {
        return Some(call);
    }
    let outlook = Outlook::new(view, &clues, &believe(view, &clues, memory, dice)?);
    while call.len() < count {
        let open = view.untried() - call.iter().copied().collect();
        let scores = outlook.scores(open, OutlookWeights::for_call(clues.rules, count));
        let mut best = (f32::MIN, open.iter().next()?);
        for cell in open.iter() {
            let score = scores[cell.index()] * (1.0 + JITTER * dice.fraction());
            if score > best.0 {
                best = (score, cell);
            }
        }
        call.push(best.1);
    }
    Some(call)
}

/// A sample of the fleets that fit, leaning towards the opponent's habits.
pub fn believe(view: &View, clues: &Clues, memory: &Memory, dice: &mut Dice) -> Option<Sample> {
    let effort = match clues.ships().count() {
        0 | 1 => LONE_EFFORT,
        _ => EFFORT,
    };
    let (setup, contacts) = (view.setup(), &Contacts::of(view));
    let Some(habits) = Habits::read(memory, setup, || Baseline::sampled(setup)) else {
        return sample(clues, contacts, Likings::EVEN, effort, dice);
    };
    let likings = habits.blended();
    let likings = Likings(Some(&likings));
    let any = sample(clues, contacts, likings, effort, dice)?;
    let spacer = habits.spacer as f32;
    if spacer > NEGLIGIBLE
        && let Ok(rules) = setup.rules.with(Rule::Apart)
        && let spaced = Clues::new(&view.under(crate::rules::general::Setup { rules, ..setup }))
        && let Some(spaced) = sample(&spaced, contacts, likings, effort, dice)
    {
        let mut both = Sample::empty();
        both.add(&any, 1.0 - spacer);
        both.add(&spaced, spacer);
        return Some(both);
    }
    Some(any)
}
