//! Scores a cell as what a shot there stands to find, over what it stands to waste.
//!
//! Under `apart` a miss beside a ship is wasted, because sinking the ship would have cleared that
//! cell for nothing. A miss in open water is cheap while boats are afloat, because the hunt for them
//! would have called it anyway. The weights were tuned on simulated games, where halving or doubling
//! any one of them changed little.

use crate::{
    ai::{
        admiral::{
            plan::{self, NEAR},
            plane::{Plane, Spread, TINY},
        },
        clues::Clues,
        odds::sampler::Sample,
    },
    rules::{
        Cell, CellSet,
        general::{Kind, View, positions::STEPS},
    },
};

/// The gain from hitting a wounded ship, where finding a new one gains 1.
const WOUNDED: f32 = 4.0;
/// The gain from each cell that a ship's wreck will clear.
const CLEARED: f32 = 0.06;
/// The gain from a cell's value in the first and the last round of a plan for the whole hunt.
const PLAN_FIRST: f32 = 0.9;
const PLAN_LAST: f32 = 0.6;
/// How much that plan cares for ships of two to five cells. The shortest take longest to find.
const PLAN_WORTHS: [f32; 4] = [1.0, 0.6, 0.36, 0.36];

/// The cost of any shot, where a wasted miss costs 1.
const LEAST_COST: f32 = 0.035;
/// The cost of not knowing which way a ship goes on from a hit.
const DOUBT: f32 = 0.3;
/// How much a miss beside a boat counts as one beside a longer ship. Boats are often found last.
const BESIDE_BOAT: f32 = 0.22;
/// A miss in open water costs 1 over 1 plus this much for each boat afloat.
const PER_BOAT: f32 = 3.5;

/// What a sample of fleets says of each cell.
pub struct Outlook {
    /// For each length from 1 to 5, the chances of the positions on no hit.
    hidden: [Spread; 5],
    /// The chance of hitting a ship that is already hit.
    wounded: Plane,
    /// How many cells a shot is expected to clear by finding a ship longer than a boat.
    cleared: Plane,
    /// How many ships are expected to close the cell without covering it.
    neighbours: Plane,
    /// The cost of a miss in open water.
    open_water: f32,
}

impl Outlook {
    pub fn new(view: &View, clues: &Clues, sample: &Sample) -> Self {
        let mut outlook = Self {
            hidden: [1, 2, 3, 4, 5].map(Spread::empty),
            wounded: Plane::ZERO,
            cleared: Plane::ZERO,
            neighbours: Plane::ZERO,
            open_water: 1.0 / (1.0 + PER_BOAT * f32::from(view.left(Kind::Boat))),
        };
        let live = clues.reach() & view.untried();
        for (kind, position, chance) in sample.positions() {
            let length = usize::from(kind.length());
            let cells = position.cells(length);
            let border = (clues.rules.closed_by(cells) - cells) & live;
            let (neighbour, clears) = match kind {
                Kind::Boat => (BESIDE_BOAT, 0.0),
                _ => (1.0, border.len() as f32),
            };
            outlook.neighbours.add_on(border, chance * neighbour);
            if cells.meets(view.hits()) {
                outlook.wounded.add_on(cells, chance);
            } else {
                outlook.hidden[length - 1].ways[position.way()][position.start()] += chance;
                outlook.cleared.add_on(cells, chance * clears);
            }
        }
        outlook
    }

    /// A score for each open cell. Finding a ship that another cell of the call finds gains nothing.
    pub fn scores(&self, open: CellSet) -> Plane {
        let [boats, ships @ ..] = (self.hidden.each_ref()).map(|all| all.scaled(&Plane::of(open)));
        let mut finds = Plane::ZERO;
        for spread in &ships {
            finds.add(&spread.through(), 1.0);
        }
        let plan = plan::cover(&ships, &PLAN_WORTHS, NEAR);
        let (best_find, doubt, boats) = (finds.max(), doubt(&ships, &finds), boats.through());
        let mut scores = Plane::ZERO;
        for at in open.iter().map(Cell::index) {
            let found = finds[at] + boats[at];
            let gain = found
                + WOUNDED * self.wounded[at]
                + CLEARED * self.cleared[at]
                + best_find * (PLAN_FIRST * plan.first[at] + PLAN_LAST * plan.last[at]);
            let miss = (1.0 - found - self.wounded[at]).max(TINY);
            // From how many ships are beside a miss, roughly the chance that any is.
            let beside = self.neighbours[at] / miss;
            let wasted = beside / (1.0 + beside * beside).sqrt();
            let miss_cost = wasted + (1.0 - wasted) * self.open_water;
            scores[at] = gain / (LEAST_COST + miss * miss_cost + DOUBT * doubt[at]);
        }
        scores
    }
}

/// For each cell, the chance of finding a ship there, times the variance of the answers that the
/// four cells beside it would then give.
fn doubt(ships: &[Spread], finds: &Plane) -> Plane {
    let mut doubt = Plane::ZERO;
    for (way, step) in STEPS.into_iter().enumerate() {
        let mut links = Plane::ZERO;
        for spread in ships {
            links.add(&spread.links(way), 1.0);
        }
        for shift in [0, -(step as isize)] {
            let mut goes_on = Plane::ZERO;
            goes_on.merge(&links, shift, |_, link| link);
            goes_on.merge(finds, 0, |link, find| link * (1.0 - link / (find + TINY)));
            doubt.add(&goes_on, 1.0);
        }
    }
    doubt
}
