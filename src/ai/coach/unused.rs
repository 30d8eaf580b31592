//! Finds the weapons that a hunt never used, and what that cost.

use serde::{Deserialize, Serialize};

use super::{Judgement, grade::Spare};
use crate::rules::{
    Side,
    general::{Hunt, Weapon},
};

/// Many weapons on a small sea do one another's work. So a use is charged at most this many times
/// what the average one takes off par, though the limit is never below half a shot.
const MOST_SHARE: f64 = 1.4;
const LEAST_LIMIT: f64 = 0.5;

/// A weapon that went down unused, or was passed over until the hunt was won.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unused {
    /// Which it was.
    pub weapon: Weapon,
    /// If it went down, after how many strokes.
    pub sank: Option<usize>,
    /// The shots that it would have saved. It is 0 if there never was a plain moment to use it.
    pub cost: f64,
}

/// `turns` are the hunt's, in order. An armed hunt has one for each stroke.
pub fn unused(hunt: &Hunt, turns: &[&Judgement], par: f64) -> Vec<Unused> {
    let view = hunt.view();
    let all_uses = Weapon::COUNT * usize::from(view.setup().arming.sets(Side::One));
    if all_uses == 0 {
        return Vec::new();
    }
    // The forecast knows nothing of weapons.
    let all_save = turns.first().map_or(0.0, |turn| turn.left_before - par);
    let limit = (MOST_SHARE * all_save / all_uses as f64).max(LEAST_LIMIT);
    let end = view.stroke_count();
    let lost: Vec<_> = (0..=end).map(|strokes| hunt.lost(strokes)).collect();
    let unused = |weapon: Weapon| {
        let sank = lost.iter().position(|lost| lost.uses(weapon) > 0);
        let uses = match sank {
            Some(strokes) => lost[strokes].uses(weapon),
            // A hunt that was cut short might yet have used it.
            None => hunt.arsenal(end).uses(weapon) * u8::from(view.is_all_sunk()),
        };
        let last_call = sank.filter(|_| hunt.was_warned(weapon));
        let missed = missed_savings(weapon, turns, last_call);
        let cost =
            (missed.iter().take(uses.into())).fold(0.0, |sum, saving| sum + saving.min(limit));
        (sank.is_some() || cost > 0.0).then_some(Unused { weapon, sank, cost })
    };
    Weapon::ALL.into_iter().filter_map(unused).collect()
}

/// What the weapon would have saved on each turn since its last use when the Admiral would have used
/// it. The turn with the number `last_call`, counted from 1, is such a one.
fn missed_savings(weapon: Weapon, turns: &[&Judgement], last_call: Option<usize>) -> Vec<f64> {
    let mut savings = Vec::new();
    for (number, turn) in (1..).zip(turns) {
        let mut aims = turn.grades.iter().filter_map(|grade| grade.aim);
        if aims.any(|aim| aim.launch.weapon() == weapon) {
            savings.clear();
        }
        let was_missed =
            |spare: &&Spare| spare.weapon == weapon && (spare.was_due || last_call == Some(number));
        savings.extend(
            turn.spares
                .iter()
                .find(was_missed)
                .map(|spare| spare.saving),
        );
    }
    savings
}
