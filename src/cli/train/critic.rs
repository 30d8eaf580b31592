//! Forecasts the cost of the rest of a game, and what each kind of lucky hit would save.
//!
//! Most of a game's length is luck. Luck averages zero whatever is played, so taking it out leaves
//! the lesson the same and lets it be learned from far fewer games.

use super::{
    add_scaled,
    episode::{Decision, LUCKS},
    random_row,
};
use crate::{
    ai::admiral::trained::{
        inputs::Overall,
        network::{HIDDEN, HiddenRow, combine, dot, rectified},
    },
    rules::Dice,
};

/// One row for each input, then one for the forecast and one for each kind of luck.
pub const ROWS: usize = Overall::COUNT + 1 + LUCKS;
pub type CriticWeights = [HiddenRow; ROWS];

pub fn first_weights(dice: &mut Dice) -> CriticWeights {
    [(); ROWS].map(|()| random_row(dice, 0.5))
}

pub struct Forecast<'a> {
    /// The expected cost from this step on.
    pub cost: f32,
    /// The part of the real cost that is down to this step's luck.
    pub luck: f32,
    weights: &'a CriticWeights,
    step: &'a Decision,
    hidden: HiddenRow,
}

impl<'a> Forecast<'a> {
    pub fn new(weights: &'a CriticWeights, step: &'a Decision) -> Self {
        let hidden = rectified(combine(
            [0.0; HIDDEN],
            &weights[..Overall::COUNT],
            &step.overall,
        ));
        let stakes = combine([0.0; HIDDEN], &weights[Overall::COUNT + 1..], &step.lucks);
        Self {
            cost: dot(&hidden, &weights[Overall::COUNT]),
            luck: dot(&hidden, &stakes),
            weights,
            step,
            hidden,
        }
    }

    /// Adds the slopes of the squared error, where the real cost was higher by `surprise`.
    pub fn learn(&self, surprise: f32, slopes: &mut CriticWeights) {
        let lucks = &self.step.lucks;
        let outer = self.hidden.map(|unit| -surprise * unit);
        add_scaled(&mut slopes[Overall::COUNT..], &[1.0], &outer);
        add_scaled(&mut slopes[Overall::COUNT + 1..], lucks, &outer);
        let gains = combine(
            self.weights[Overall::COUNT],
            &self.weights[Overall::COUNT + 1..],
            lucks,
        );
        let inner = std::array::from_fn(|unit| {
            -surprise * gains[unit] * f32::from(self.hidden[unit] > 0.0)
        });
        add_scaled(&mut slopes[..Overall::COUNT], &self.step.overall, &inner);
    }
}
