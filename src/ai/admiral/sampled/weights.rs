//! What each thing that a shot may do is worth. Finding a destroyer or a boat gains 1, and a wasted
//! miss costs 1.
//!
//! The numbers were tuned on simulated games. No one of them is delicate.

use crate::rules::{Rule, Rules};

pub struct OutlookWeights {
    /// The gain from finding a ship of two, three, four and five cells.
    pub finding: [f32; 4],
    /// How much a plan for the whole hunt cares for each of those. The shortest take longest to find.
    pub hunting: [f32; 4],
    /// The gain from the cell's value in the first round of that plan, and in the last.
    pub plan_first: f32,
    pub plan_last: f32,
    /// How much more a find gains at a cell that a long hunt would have to call anyway.
    pub planned: f32,
    /// The gain from hitting a wounded ship, and the extra if no other cell of the call would.
    pub wounded: f32,
    pub untested: f32,
    /// The gain from each cell that a ship's wreck will clear.
    pub cleared: f32,
    /// The cost of any shot.
    pub least_cost: f32,
    /// The cost of not knowing which way a ship goes on from a hit.
    pub doubt: f32,
}

impl OutlookWeights {
    /// The weights for a call of `count` cells under these rules.
    pub const fn for_call(rules: Rules, count: usize) -> &'static Self {
        match count {
            2.. => &SALVO,
            _ if rules.has(Rule::Apart) => &APART,
            _ => &TOUCHING,
        }
    }
}

/// Every wreck clears water, so each ship is worth finding, and finishing at once.
const APART: OutlookWeights = OutlookWeights {
    finding: [1.0; 4],
    hunting: [1.0, 0.6, 0.36, 0.36],
    plan_first: 0.9,
    plan_last: 0.6,
    planned: 0.0,
    wounded: 0.5,
    untested: 3.5,
    cleared: 0.06,
    least_cost: 0.035,
    doubt: 0.3,
};

/// The long ships turn up during the hunt for the short ones.
const TOUCHING: OutlookWeights = OutlookWeights {
    finding: [1.0, 0.53, 0.22, 0.22],
    hunting: [1.0, 0.38, 0.14, 0.14],
    plan_first: 1.8,
    plan_last: 0.85,
    planned: 0.6,
    wounded: 0.85,
    untested: 1.65,
    cleared: 0.0,
    least_cost: 0.125,
    doubt: 0.11,
};

/// No answer comes until the call is whole, so a second shot at one ship teaches little.
const SALVO: OutlookWeights = OutlookWeights {
    finding: [1.0, 0.8, 1.0, 1.0],
    hunting: [1.0, 0.32, 0.1, 0.1],
    plan_first: 2.0,
    plan_last: 1.0,
    planned: 1.7,
    wounded: 0.4,
    untested: 1.7,
    cleared: 0.07,
    least_cost: 0.04,
    doubt: 0.1,
};
