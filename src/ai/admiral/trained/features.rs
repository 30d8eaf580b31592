//! What the Admiral's network is shown: some numbers about the whole position, and some per cell.
//!
//! None of them changes when the grid is turned or mirrored, so no corner, side or checkerboard
//! colour is favoured.

use super::{
    belief::Belief,
    classes::{CLASSES, FIVES, FOURS, THREES, TWOS, WORTH, class},
    inputs::{Local, Overall},
    stripes::Stripes,
    wounded::Wounded,
};
use crate::{
    ai::admiral::{
        plan::{self, FAR, NEAR, Plan},
        plane::{Plane, Spread, TINY},
    },
    rules::{Cell, CellSet, Rule, general::View},
};

/// The share of the best chance that a front runner must beat.
const NEAR_BEST: f32 = 0.6;

pub struct Features {
    pub overall: [f32; Overall::COUNT],
    /// By class, the chance that a cell finds a ship that no hit and no cell of this call has found.
    pub finds: [Plane; CLASSES],
    /// The cells worth a look: open, and able to hold a ship.
    pub candidates: CellSet,
    pub wounded: Wounded,
    chances: Plane,
    worth: Plane,
    best_finds: [f32; CLASSES],
    best_chance: f32,
    best_worth: f32,
    plans: Plans,
    twos_stripes: Stripes,
    threes_stripes: Stripes,
    fours_stripes: Stripes,
}

/// Plans for finding the twos, the threes and the whole fleet soon, and the short ships for sure.
struct Plans {
    twos: Plan,
    threes: Plan,
    fleet: Plan,
    far: Plan,
}

impl Features {
    /// The features for the next cell of a call of `count` cells, which so far holds `called`.
    pub fn new(view: &View, belief: &Belief, called: CellSet, count: usize) -> Self {
        let open = Plane::of(view.untried() - called);
        let mut unfound = [5, 4, 3, 2].map(Spread::empty);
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
        for (finds, class_worth) in finds.iter().zip(WORTH) {
            worth.add(finds, class_worth);
        }
        let best_finds = finds.each_ref().map(|finds| finds.max() + TINY);
        let plans = Plans {
            twos: plan::cover(&unfound[TWOS..], &[1.0], NEAR),
            threes: plan::cover(&unfound[THREES..TWOS], &[1.0], NEAR),
            fleet: plan::cover(&unfound, &WORTH, NEAR),
            far: plan::cover(&unfound[THREES..], &WORTH[THREES..], FAR),
        };
        let left = unfound.each_ref().map(Spread::sum);
        let found = |class: usize| hidden[class] - left[class];
        let hunt = |class: usize| left[class] * left[class] / best_finds[class] / 25.0;
        let size = |plan: &Plan| plan.planned.sum() / 30.0;
        let overall = Overall {
            hidden_fives: hidden[FIVES],
            hidden_fours: hidden[FOURS],
            hidden_threes: hidden[THREES],
            hidden_twos: hidden[TWOS],
            found_fives: found(FIVES),
            found_fours: found(FOURS),
            found_threes: found(THREES),
            found_twos: found(TWOS),
            hunt_for_fives: hunt(FIVES),
            hunt_for_fours: hunt(FOURS),
            hunt_for_threes: hunt(THREES),
            hunt_for_twos: hunt(TWOS),
            constant: 1.0,
            cells_afloat: chances.sum() / 10.0,
            wounded_cells: wounded.chances.sum() / 4.0,
            ambiguity: wounded.ambiguity,
            unnamed: f32::from(view.setup().rules.has(Rule::Unnamed)),
            apart: belief.apart,
            cells_to_come: (count - called.len() - 1) as f32 / 4.0,
            other_cells: (count - 1) as f32 / 4.0,
            twos_plan_size: size(&plans.twos),
            threes_plan_size: size(&plans.threes),
            fleet_plan_size: size(&plans.fleet),
            far_plan_size: size(&plans.far),
        };
        Self {
            overall: overall.to_array(),
            candidates: chances.support(),
            best_finds,
            best_chance: chances.max() + TINY,
            best_worth: worth.max() + TINY,
            plans,
            twos_stripes: Stripes::new(&finds[TWOS], 2),
            threes_stripes: Stripes::new(&finds[THREES], 3),
            fours_stripes: Stripes::new(&finds[FOURS], 4),
            finds,
            wounded,
            chances,
            worth,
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

    pub fn local(&self, cell: Cell) -> [f32; Local::COUNT] {
        let at = cell.index();
        let (wounded, plans) = (&self.wounded, &self.plans);
        let finds = self.finds.each_ref().map(|finds| finds[at]);
        let relative = |class: usize| finds[class] / self.best_finds[class];
        let [twos_stripe, _] = self.twos_stripes.at(cell);
        let [threes_better_stripe, threes_worse_stripe] = self.threes_stripes.at(cell);
        let [fours_better_stripe, fours_worse_stripe] = self.fours_stripes.at(cell);
        Local {
            relative_chance: self.chances[at] / self.best_chance,
            relative_worth: self.worth[at] / self.best_worth,
            relative_fives: relative(FIVES),
            relative_fours: relative(FOURS),
            relative_threes: relative(THREES),
            relative_twos: relative(TWOS),
            finds_long: (finds[FIVES] + finds[FOURS]) * 3.0,
            finds_three: finds[THREES] * 5.0,
            finds_two: finds[TWOS] * 8.0,
            wounded_chance: wounded.chances[at],
            wounded_untested: wounded.untested[at],
            wounded_doubt: wounded.doubt[at] * 3.0,
            wounded_sinks: wounded.sinks[at],
            wounded_ambiguous: wounded.ambiguous[at],
            wounded_short: wounded.short[at],
            twos_plan_first: plans.twos.first[at],
            twos_plan_last: plans.twos.last[at],
            in_twos_plan: plans.twos.planned[at],
            threes_plan_first: plans.threes.first[at],
            threes_plan_last: plans.threes.last[at],
            in_threes_plan: plans.threes.planned[at],
            fleet_plan_first: plans.fleet.first[at],
            fleet_plan_last: plans.fleet.last[at],
            in_fleet_plan: plans.fleet.planned[at],
            far_plan_last: plans.far.last[at],
            in_far_plan: plans.far.planned[at],
            twos_stripe,
            threes_better_stripe,
            threes_worse_stripe,
            fours_better_stripe,
            fours_worse_stripe,
            wounded_root: wounded.chances[at].sqrt(),
        }
        .to_array()
    }
}
