//! Where each ship is likely to lie in one position, as the Admiral would reckon it.

use crate::{
    ai::{
        admiral::{
            plane::{Plane, TINY},
            sampled::outlook::Outlook,
            trained::{
                self,
                belief::{Belief, Prior},
            },
            weapons::reckoning::Reckoning,
        },
        clues::{Clues, contacts::Contacts},
        odds::sampler::{self, Effort, Likings, Sample},
    },
    rules::{
        Cell, CellSet, Dice, Rule, Ship,
        general::{Answer, Ping, Setup, Shot, View, positions::Positions},
    },
};

/// Twice the Admiral's own, so that the sample's noise seldom decides a verdict.
const EFFORT: Effort = Effort {
    chains: 16,
    rounds: 40,
};
/// Enough for a forecast, which averages over the whole sea.
const ROUGH_EFFORT: Effort = Effort {
    chains: 4,
    rounds: 40,
};
/// One round tallies all of a lone ship's positions exactly.
const LONE_EFFORT: Effort = Effort {
    chains: 1,
    rounds: 1,
};

/// A position, with the chances of each ship's places if every fleet is as likely as any other.
pub struct Survey {
    pub view: View,
    /// There is one where the Admiral's network plays.
    pub(super) belief: Option<Belief>,
    pub(super) outlook: Outlook,
    /// The untried cells that the Admiral knows to hold a wounded ship.
    pub(super) sure_hits: CellSet,
    /// For each untried cell, the chance of hitting a wounded ship, and of finding a new one.
    pub(super) wounded: Plane,
    pub(super) finds: Plane,
    sample: Sample,
    effort: Effort,
}

impl Survey {
    pub fn new(view: View) -> Box<Self> {
        Self::with_effort(view, EFFORT)
    }

    /// A survey from a quarter of the sample, as are those after it. It is too noisy to grade by.
    pub fn rough(view: View) -> Box<Self> {
        Self::with_effort(view, ROUGH_EFFORT)
    }

    fn with_effort(view: View, effort: Effort) -> Box<Self> {
        let belief = match trained::suits(view.setup()) {
            true => Belief::new(&view, &[Prior::EVEN]),
            false => None,
        };
        let mut clues = Clues::new(&view);
        let sample = match &belief {
            Some(belief) if !needs_sample(view.setup()) => as_sample(belief),
            _ => {
                clues = clues.settled();
                sampled(&clues, &Contacts::of(&view), effort)
            }
        };
        let believed = belief.as_ref().map_or(CellSet::EMPTY, Belief::sure_hits);
        let sure_hits = believed | (clues.placed & view.untried());
        let outlook = Outlook::new(&view, &clues, &sample);
        let [wounded, finds] = [&outlook.struck, &outlook.hidden].map(|spreads| {
            let mut chances = Plane::ZERO;
            for spread in spreads {
                chances.add(&spread.through(), 1.0);
            }
            chances.times(&Plane::of(view.untried()))
        });
        Box::new(Self {
            outlook,
            wounded,
            finds,
            view,
            belief,
            sure_hits,
            sample,
            effort,
        })
    }

    /// The untried cells that may hold a ship. A sample can overlook the least likely.
    pub fn live(&self) -> CellSet {
        self.wounded.support() | self.finds.support() | self.sure_hits
    }

    /// The position after one more answer.
    pub fn after(&self, shot: Shot) -> Box<Self> {
        let mut view = self.view.clone();
        // A guess at a contradictory position may offer an answer that the view cannot take.
        let _ = view.tell(shot);
        Self::with_effort(view, self.effort)
    }

    /// The position after one more ping.
    pub fn after_ping(&self, centre: Cell, ping: Ping) -> Box<Self> {
        let mut view = self.view.clone();
        let _ = view.tell_ping(centre, ping);
        Self::with_effort(view, self.effort)
    }

    /// What weapons are worth here.
    pub(super) fn reckoning(&self) -> Reckoning<'_> {
        let Outlook { hidden, struck, .. } = &self.outlook;
        Reckoning::new(
            &self.view,
            hidden,
            struck,
            self.sure_hits - self.wounded.support(),
        )
    }

    /// Each answer that a shot here may get, with its chance. There are none if no ship in doubt
    /// reaches the cell, for then the answer is known.
    pub fn answers(&self, cell: Cell) -> Vec<(Answer, f32)> {
        let is_named = !self.view.setup().rules.has(Rule::Unnamed);
        let tried = self.view.tried() | cell.into();
        let mut answers: Vec<(Answer, f32)> = Vec::new();
        for kind in self.view.setup().makeup.kinds() {
            let length = kind.length().into();
            for position in Positions::all(length).meeting(cell.into()) {
                let chance = self.sample.chances[kind.index()][position.index()];
                let answer = match tried.covers(position.cells(length)) {
                    true => Answer::Sunk(kind),
                    false => Answer::Hit(is_named.then_some(kind)),
                };
                match answers.iter_mut().find(|(other, _)| *other == answer) {
                    Some((_, sum)) => *sum += chance,
                    None if chance > 0.0 => answers.push((answer, chance)),
                    None => {}
                }
            }
        }
        let miss = answers.iter().fold(1.0, |miss, (_, chance)| miss - chance);
        if !answers.is_empty() && miss > TINY {
            answers.push((Answer::Miss, miss));
        }
        answers
    }
}

/// Under `apart` the network's belief is good enough to aim by, but would skew the luck by a shot.
pub fn needs_sample(setup: Setup) -> bool {
    !trained::suits(setup) || setup.rules.has(Rule::Apart)
}

fn sampled(clues: &Clues, contacts: &Contacts, effort: Effort) -> Sample {
    let effort = match clues.ships().count() {
        0 | 1 => LONE_EFFORT,
        _ => effort,
    };
    sampler::sample(clues, contacts, Likings::EVEN, effort, &mut Dice::new(0))
        .unwrap_or_else(|| sampler::guess(clues))
}

fn as_sample(belief: &Belief) -> Sample {
    let mut sample = Sample::empty();
    for (index, ship) in Ship::ALL.into_iter().enumerate() {
        let mut spread = belief.hidden[index].clone();
        spread.add(&belief.struck[index], 1.0);
        for at in Positions::all(spread.length) {
            sample.chances[ship.kind().index()][at.index()] = spread.ways[at.way()][at.start()];
        }
    }
    sample
}
