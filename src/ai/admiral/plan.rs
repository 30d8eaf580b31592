//! A soft plan for the rest of a hunt: few cells that between them meet every position.
//!
//! The likeliest cell is often a poor one, because other cells that must be called anyway would
//! find the same ships. So each cell is valued by the positions that the rest of the plan misses,
//! the plan leans towards the valuable cells, and the two are settled over a few rounds.

use super::plane::{Plane, Spread};

/// How far ahead a plan looks.
#[derive(Clone, Copy)]
pub struct Horizon {
    rounds: usize,
    /// The value, as a share of the likeliest cell's chance, at which a cell is half in the plan.
    threshold: f32,
}

/// The cells worth calling soon.
pub const NEAR: Horizon = Horizon {
    rounds: 6,
    threshold: 0.4,
};
/// Enough cells to meet nearly every position.
pub const FAR: Horizon = Horizon {
    rounds: 12,
    threshold: 0.18,
};

pub struct Plan {
    /// Each cell's value in the first round, as a share of the likeliest cell's chance.
    pub first: Plane,
    /// The same in the last round.
    pub last: Plane,
    /// How far each cell is in the plan, from 0 to 1.
    pub planned: Plane,
}

/// Plans a hunt for these ships, each of which counts as much as its worth.
pub fn cover(ships: &[Spread], worths: &[f32], horizon: Horizon) -> Plan {
    let mut plan = Plan {
        first: Plane::ZERO,
        last: Plane::ZERO,
        planned: Plane::ZERO,
    };
    let mut chances = Plane::ZERO;
    let mut hunted = Vec::new();
    for (ship, &worth) in ships.iter().zip(worths) {
        if ship.sum() > 0.0 {
            chances.add(&ship.through(), worth);
            hunted.push((ship, worth));
        }
    }
    if hunted.is_empty() {
        return plan;
    }
    let scale = 1.0 / chances.max();
    plan.planned.merge(&chances, 0, |_, chance| {
        square(square(chance * scale)) / 2.0
    });
    for round in 0..horizon.rounds {
        let mut spared = Plane::ZERO;
        spared.merge(&plan.planned, 0, |_, planned| 1.0 - planned);
        plan.last = Plane::ZERO;
        for &(ship, worth) in &hunted {
            plan.last
                .add(&ship.scaled(&spared).through(), worth * scale);
        }
        // A cell does not compete with itself. It is never wholly planned, so this is safe.
        plan.last.merge(&spared, 0, |value, spared| value / spared);
        // Moving only half way keeps the plan from swinging between all cells and none.
        plan.planned.merge(&plan.last, 0, |planned, value| {
            let odds = square(square(value / horizon.threshold));
            (planned + odds / (1.0 + odds)) / 2.0
        });
        if round == 0 {
            plan.first = plan.last.clone();
        }
    }
    plan
}

#[inline(always)]
fn square(x: f32) -> f32 {
    x * x
}
