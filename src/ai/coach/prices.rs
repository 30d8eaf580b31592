//! What each fault of a cell costs, in shots.
//!
//! The fitted weights are for single shots, and one set serves many setups. A game's costs have to
//! add up to what it took beyond par, so they are corrected here. The numbers were tuned on games of
//! the Cadet, the Captain and plain density.

use super::{
    costs::Faults,
    weights::{CoachWeights, dot},
};
use crate::{
    ai::admiral::trained,
    rules::{
        Rule,
        general::{Kind, Setup},
    },
};

/// How many of the faults, from the first, are those of a hunting shot.
const HUNTING_FAULTS: usize = 3;

pub struct Prices {
    faults: Faults,
    /// What is added to the price of poor aim, for a cell beside another of its salvo.
    huddling: f32,
}

/// Salvos where the network plays, where ships lie apart, and where they may touch.
const NETWORK_SALVO: Prices = Prices {
    faults: [0.6, 0.43, 0.05, 0.6, 0.3, 0.68],
    huddling: 0.47,
};
const APART_SALVO: Prices = Prices {
    faults: [0.43, 0.0, 0.02, 0.69, 0.4, 0.86],
    huddling: 0.19,
};
const TOUCHING_SALVO: Prices = Prices {
    faults: [0.48, 0.08, 0.3, 0.7, 0.35, 0.24],
    huddling: 0.0,
};

impl Prices {
    /// The prices for one cell of a call, which may hold others.
    pub fn of(setup: Setup, has_others: bool) -> Self {
        let is_apart = setup.rules.has(Rule::Apart);
        let single = |scale: f32| Self {
            faults: CoachWeights::of(setup).costs.map(|weight| scale * weight),
            huddling: 0.0,
        };
        let prices = match (has_others, trained::suits(setup), is_apart) {
            (true, true, _) => NETWORK_SALVO,
            (true, false, true) => APART_SALVO,
            (true, false, false) => TOUCHING_SALVO,
            // These weights are shared with the sampled Admiral, whose scores fall off faster.
            (false, true, true) => single(1.7),
            (false, true, false) if setup.rules.has(Rule::Unnamed) => single(0.98),
            (false, true, false) => single(1.04),
            (false, false, true) => single(1.0),
            (false, false, false) => single(0.92),
        };
        // Boats can lie anywhere, so most of the water has to be called anyway.
        let per_boat = if is_apart { 0.25 } else { 0.8 };
        prices.hunting_scaled(1.0 / (1.0 + per_boat * f32::from(setup.makeup.count(Kind::Boat))))
    }

    pub fn total(&self, faults: &Faults, is_huddled: bool) -> f32 {
        let [aim, ..] = faults;
        dot(faults, &self.faults) + f32::from(is_huddled) * aim * self.huddling
    }

    fn hunting_scaled(mut self, scale: f32) -> Self {
        for price in &mut self.faults[..HUNTING_FAULTS] {
            *price *= scale;
        }
        self.huddling *= scale;
        self
    }
}
