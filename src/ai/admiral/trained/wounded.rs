use super::{
    belief::Belief,
    classes::{WORTH, class},
};
use crate::{ai::admiral::plane::Plane, rules::CellSet};

/// What a shot at each open cell would do to the ships that are hit and afloat.
pub struct Wounded {
    /// The chance of hitting one.
    pub chances: Plane,
    /// The chance of hitting one that the rest of the call misses.
    pub untested: Plane,
    /// The variance of the answer.
    pub doubt: Plane,
    /// The chance, halved for each further cell that the ship would need.
    pub sinks: Plane,
    /// The chance, weighted by how unsure the ship's position is.
    pub ambiguous: Plane,
    /// The chance, weighted by how short the ship is.
    pub short: Plane,
    pub ambiguity: f32,
}

impl Wounded {
    pub fn new(belief: &Belief, open: &Plane) -> Self {
        let mut wounded = Self {
            chances: Plane::ZERO,
            untested: Plane::ZERO,
            doubt: Plane::ZERO,
            sinks: Plane::ZERO,
            ambiguous: Plane::ZERO,
            short: Plane::ZERO,
            ambiguity: 0.0,
        };
        let mut uncalled = belief.hits.clone();
        uncalled.add(open, 1.0);
        let mut halves = Plane::of(CellSet::ALL);
        halves.add(open, -0.5);
        for spread in &belief.struck {
            let struck = spread.sum();
            if struck == 0.0 {
                continue;
            }
            let chances = spread.through().times(open);
            let squares: f32 = spread.ways.iter().map(|way| way.times(way).sum()).sum();
            let ambiguity = struck - squares / struck;
            wounded.ambiguity += ambiguity;
            wounded.chances.add(&chances, 1.0);
            wounded
                .untested
                .add(&spread.scaled(&uncalled).through(), 1.0);
            wounded
                .doubt
                .merge(&chances, 0, |sum, chance| sum + chance * (1.0 - chance));
            wounded.sinks.add(&spread.scaled(&halves).through(), 2.0);
            wounded.ambiguous.add(&chances, ambiguity);
            wounded.short.add(&chances, WORTH[class(spread.length)]);
        }
        wounded
    }
}
