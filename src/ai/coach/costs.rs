//! What each cell would add to the length of the game.
//!
//! The Admiral scores every cell, and a cell's shortfall from the top score is turned into shots.
//! Following up a hit and hunting for a new ship are priced apart: doing either badly costs much,
//! while doing them in the wrong order costs little.

use super::{prices::Prices, survey::Survey};
use crate::{
    ai::admiral::{
        plane::{Plane, TINY},
        sampled,
        trained::{
            features::Features,
            network::{Network, SALVO, SINGLE},
        },
    },
    rules::{Cell, CellSet},
};

pub const FAULTS: usize = 6;
/// The ways in which a cell falls short, each from 0 to 1. Their weighted sum is its cost.
pub type Faults = [f32; FAULTS];

/// The gap in the network's scores that counts as falling wholly short.
const FULL_GAP: f32 = 44.0;
/// A hit is plainly worth following up if the best hunting cell falls this far short.
const PRESSING: f32 = 0.15;
/// A cost below this, in shots, is too small to measure.
pub const NEGLIGIBLE: f32 = 0.02;
/// A cell that may hold a ship wastes less than a whole shot.
const MOST_COST: f32 = 0.95;

/// The cells on offer for one shot, as the Admiral rates them.
pub struct Offer {
    /// The cells that cost nothing, the likeliest first. It is empty only if none may hold a ship.
    pub free: Vec<Cell>,
    cells: CellSet,
    /// Those that it would call without a thought.
    sure: CellSet,
    /// Those that are likelier to hit a wounded ship than to find a new one.
    follow_ups: CellSet,
    scores: Plane,
    /// The top scores among the other hunting cells and follow-ups.
    tops: [f32; 2],
    is_network: bool,
    /// The cells beside the others of the call.
    huddled: CellSet,
    prices: Prices,
}

impl Offer {
    /// Rates `cells`, which may all hold a ship, as the last of a call that also holds `others`.
    pub fn new(survey: &Survey, cells: CellSet, others: CellSet) -> Self {
        let is_network = survey.belief.is_some();
        let mut offer = Self {
            free: Vec::new(),
            cells,
            // The salvo network weighs a sure hit like any other cell.
            sure: match is_network && !others.is_empty() {
                true => CellSet::EMPTY,
                false => survey.sure_hits & cells,
            },
            follow_ups: CellSet::EMPTY,
            scores: scores(survey, cells, others),
            tops: [f32::MIN; 2],
            is_network,
            huddled: others.beside(),
            prices: Prices::of(survey.view.setup(), !others.is_empty()),
        };
        for cell in (cells - offer.sure).iter() {
            let (at, score) = (cell.index(), offer.scores[cell.index()]);
            let follows_up = survey.wounded[at] > survey.finds[at];
            if follows_up {
                offer.follow_ups.insert(cell);
            }
            let top = &mut offer.tops[usize::from(follows_up)];
            *top = top.max(score);
        }
        // Of the cells that cost nothing, the likeliest is the one that a player will understand.
        let next_to_hits = survey.view.hits().beside();
        let appeal = |cell: Cell| match offer.sure.contains(cell) {
            true => 2.0 + f32::from(next_to_hits.contains(cell)),
            false => survey.wounded[cell.index()] + survey.finds[cell.index()],
        };
        let is_free = |cell: &Cell| offer.cost(*cell) < NEGLIGIBLE && !offer.neglects_hit(*cell);
        let mut free: Vec<Cell> = cells.iter().filter(is_free).collect();
        free.sort_by(|&one, &other| appeal(other).total_cmp(&appeal(one)));
        offer.free = free;
        offer
    }

    /// The shots that calling this cell adds to the game, on average.
    pub fn cost(&self, cell: Cell) -> f32 {
        if !self.cells.contains(cell) {
            // With nothing better on offer, a last salvo still has to be filled.
            return f32::from(!self.free.is_empty());
        }
        let cost = self
            .prices
            .total(&self.faults(cell), self.huddled.contains(cell));
        cost.clamp(0.0, MOST_COST)
    }

    /// Whether this cell hunts, when the Admiral would plainly follow up a hit.
    pub fn neglects_hit(&self, cell: Cell) -> bool {
        !(self.sure | self.follow_ups).contains(cell)
            && (!self.sure.is_empty() || self.shortfall(self.tops[0], self.top()) > PRESSING)
    }

    /// Any change here needs new weights.
    pub fn faults(&self, cell: Cell) -> Faults {
        let follows_up = self.follow_ups.contains(cell);
        let top = self.tops[usize::from(follows_up)];
        let aim = self.shortfall(self.scores[cell.index()], top);
        let order = self.shortfall(top, self.top());
        let steep = aim * aim * if self.is_network { 1.0 } else { aim };
        match follows_up {
            _ if self.sure.contains(cell) => [0.0; FAULTS],
            true => [0.0, 0.0, 0.0, aim, steep, order],
            false if self.sure.is_empty() => [aim, steep, order, 0.0, 0.0, 0.0],
            false => [aim, steep, 1.0, 0.0, 0.0, 0.0],
        }
    }

    fn top(&self) -> f32 {
        self.tops[0].max(self.tops[1])
    }

    fn shortfall(&self, score: f32, top: f32) -> f32 {
        let full = if self.is_network {
            FULL_GAP
        } else {
            top.max(TINY)
        };
        ((top - score) / full).min(1.0)
    }
}

fn scores(survey: &Survey, cells: CellSet, others: CellSet) -> Plane {
    let (view, count) = (&survey.view, others.len() + 1);
    let Some(belief) = &survey.belief else {
        let weights = sampled::weights::OutlookWeights::for_call(view.setup().rules, count);
        return survey.outlook.scores(view.untried() - others, weights);
    };
    let network = Network::load(if count == 1 { SINGLE } else { SALVO });
    let features = Features::new(view, belief, others, count);
    let judge = network.judge(&features.overall);
    let mut scores = Plane::ZERO;
    for cell in cells.iter() {
        scores[cell.index()] = judge.score(&features.local(cell));
    }
    scores
}
