//! What the Admiral's network is shown: some numbers about the whole position, and some per cell.
//!
//! None of them changes when the grid is turned or mirrored, so no corner, side or checkerboard
//! colour is favoured.

use super::belief::Belief;
use crate::{
    ai::admiral::{
        plan::{self, FAR, NEAR, Plan},
        plane::{Plane, Spread},
    },
    rules::{Cell, CellSet, Rule, general::View},
};

/// Ships of one length are alike to a hunter, so they are pooled: lengths 5, 4, 3 and 2.
pub const CLASSES: usize = 4;
pub const OVERALL: usize = 24;
pub const LOCAL: usize = 32;

/// How much finding a ship of each class shortens a game, which ends with the last one found.
const WORTH: [f32; CLASSES] = [0.08, 0.12, 0.3, 1.0];
/// The share of the best chance that a front runner must beat.
const NEAR_BEST: f32 = 0.6;
/// Keeps a divisor above zero.
const TINY: f32 = 1e-6;

pub const fn class(length: usize) -> usize {
    5 - length
}

pub struct Features {
    pub overall: [f32; OVERALL],
    /// By class, the chance that a cell finds a ship that no hit and no cell of this call has found.
    pub finds: [Plane; CLASSES],
    /// The cells worth a look: open, and able to hold a ship.
    pub candidates: CellSet,
    pub wounded: Wounded,
    chances: Plane,
    worth: Plane,
    /// The highest of `finds`, then of `chances` and of `worth`.
    peaks: [f32; CLASSES + 2],
    plans: [Plan; 4],
    stripes: [Stripes; 3],
}

impl Features {
    /// The features for the next cell of a call of `count` cells, which so far holds `called`.
    pub fn new(view: &View, belief: &Belief, called: CellSet, count: usize) -> Self {
        let open = Plane::of(view.untried() - called);
        let mut unfound: [Spread; CLASSES] = std::array::from_fn(|class| Spread::empty(5 - class));
        let mut hidden = [0.0; CLASSES];
        let wounded = Wounded::new(belief, &open);
        let mut chances = wounded.chances.clone();
        for spread in &belief.hidden {
            let chance = spread.sum();
            if chance > 0.0 {
                hidden[class(spread.length)] += chance;
                unfound[class(spread.length)].add(&spread.scaled(&open), 1.0);
                chances.add(&spread.through(), 1.0);
            }
        }
        let chances = chances.times(&open);
        let finds = unfound.each_ref().map(Spread::through);
        let mut worth = Plane::ZERO;
        let mut peaks = [0.0; CLASSES + 2];
        let mut overall = [0.0; OVERALL];
        for class in 0..CLASSES {
            worth.add(&finds[class], WORTH[class]);
            peaks[class] = finds[class].max() + TINY;
            let still_unfound = unfound[class].sum();
            overall[class] = hidden[class];
            overall[CLASSES + class] = hidden[class] - still_unfound;
            // Roughly how long the hunt for it would take.
            overall[2 * CLASSES + class] = still_unfound * still_unfound / peaks[class] / 25.0;
        }
        peaks[CLASSES] = chances.max() + TINY;
        peaks[CLASSES + 1] = worth.max() + TINY;
        let plans = [
            plan::cover(&unfound[3..], &[1.0], NEAR),
            plan::cover(&unfound[2..3], &[1.0], NEAR),
            plan::cover(&unfound, &WORTH, NEAR),
            plan::cover(&unfound[2..], &WORTH[2..], FAR),
        ];
        let sizes = plans.each_ref().map(|plan| plan.planned.sum() / 30.0);
        overall[3 * CLASSES..].copy_from_slice(&[
            1.0,
            chances.sum() / 10.0,
            wounded.chances.sum() / 4.0,
            wounded.ambiguity,
            f32::from(view.setup().rules.has(Rule::Unnamed)),
            belief.apart,
            (count - called.len() - 1) as f32 / 4.0,
            (count - 1) as f32 / 4.0,
            sizes[0],
            sizes[1],
            sizes[2],
            sizes[3],
        ]);
        Self {
            overall,
            candidates: chances.support(),
            plans,
            stripes: [
                Stripes::new(&finds[3], 2),
                Stripes::new(&finds[2], 3),
                Stripes::new(&finds[1], 4),
            ],
            finds,
            wounded,
            chances,
            worth,
            peaks,
        }
    }

    /// The cells that come near the best, either for any hit or for finding a new ship.
    pub fn front_runners(&self) -> CellSet {
        let mut finds = Plane::ZERO;
        for class in &self.finds {
            finds.add(class, 1.0);
        }
        let near_best = |chances: &Plane| {
            let floor = chances.max() * NEAR_BEST;
            let mut margins = Plane::ZERO;
            margins.merge(chances, 0, |_, chance| chance - floor);
            margins.support()
        };
        near_best(&self.chances) | near_best(&finds)
    }

    pub fn local(&self, cell: Cell) -> [f32; LOCAL] {
        let at = cell.index();
        let (wounded, peaks) = (&self.wounded, &self.peaks);
        let finds = self.finds.each_ref().map(|finds| finds[at]);
        let [twos, threes, all, far] = &self.plans;
        let [by_two, by_three, by_four] = self.stripes.each_ref().map(|stripes| stripes.at(cell));
        [
            self.chances[at] / peaks[CLASSES],
            self.worth[at] / peaks[CLASSES + 1],
            finds[0] / peaks[0],
            finds[1] / peaks[1],
            finds[2] / peaks[2],
            finds[3] / peaks[3],
            (finds[0] + finds[1]) * 3.0,
            finds[2] * 5.0,
            finds[3] * 8.0,
            wounded.chances[at],
            wounded.untested[at],
            wounded.doubt[at] * 3.0,
            wounded.sinks[at],
            wounded.ambiguous[at],
            wounded.short[at],
            twos.first[at],
            twos.last[at],
            twos.planned[at],
            threes.first[at],
            threes.last[at],
            threes.planned[at],
            all.first[at],
            all.last[at],
            all.planned[at],
            far.last[at],
            far.planned[at],
            by_two[0],
            by_three[0],
            by_three[1],
            by_four[0],
            by_four[1],
            wounded.chances[at].sqrt(),
        ]
    }
}

/// What a shot at each open cell would do to the ships that are hit and afloat.
pub struct Wounded {
    /// The chance of hitting one.
    pub chances: Plane,
    /// The chance of hitting one that the rest of the call misses.
    untested: Plane,
    /// The variance of the answer.
    doubt: Plane,
    /// The chance, halved for each further cell that the ship would need.
    sinks: Plane,
    /// The chance, weighted by how unsure the ship's position is.
    ambiguous: Plane,
    /// The chance, weighted by how short the ship is.
    short: Plane,
    ambiguity: f32,
}

impl Wounded {
    fn new(belief: &Belief, open: &Plane) -> Self {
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

/// Every `period`th diagonal meets all ships of that length. Shots on one such family of diagonals
/// thin out the cells off it, so the family whose cells stayed likeliest is the one to keep to.
struct Stripes {
    period: u8,
    /// For each slant and each family, how far it is ahead of an even share.
    leads: [[f32; 4]; 2],
}

impl Stripes {
    fn new(finds: &Plane, period: u8) -> Self {
        let mut diagonals = [[0.0; 2 * Cell::SIDE as usize]; 2];
        for cell in Cell::all() {
            let square = finds[cell.index()] * finds[cell.index()];
            for (sums, diagonal) in diagonals.iter_mut().zip(slants(cell)) {
                sums[usize::from(diagonal)] += square;
            }
        }
        let total: f32 = diagonals[0].iter().sum();
        let families = usize::from(period);
        let leads = diagonals.map(|sums| {
            std::array::from_fn(|family| {
                let own: f32 = sums.iter().skip(family).step_by(families).sum();
                3.0 * (own * f32::from(period) - total) / (total + TINY)
            })
        });
        Self { period, leads }
    }

    /// The leads of the cell's two families, the greater first, squashed to between −1 and 1.
    fn at(&self, cell: Cell) -> [f32; 2] {
        let [a, b] = [0, 1].map(|slant| {
            let lead = self.leads[slant][usize::from(slants(cell)[slant] % self.period)];
            lead / (1.0 + lead.abs())
        });
        if a > b { [a, b] } else { [b, a] }
    }
}

/// Which rising and which falling diagonal the cell lies on.
const fn slants(cell: Cell) -> [u8; 2] {
    [
        cell.row() + cell.column(),
        cell.row() + Cell::SIDE - 1 - cell.column(),
    ]
}
