//! Scores a cell as what a shot there stands to find, over what it stands to waste.
//!
//! Under `apart` a miss beside a ship is wasted, because sinking the ship would have cleared that
//! cell for nothing. A miss in open water is cheap while boats are afloat, because the hunt for them
//! would have called it anyway.

use super::weights::OutlookWeights;
use crate::{
    ai::{
        admiral::{
            plan::{self, FAR, NEAR},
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

/// How much a miss beside a boat counts as one beside a longer ship. Boats are often found last.
const BESIDE_BOAT: f32 = 0.22;
/// A miss in open water costs 1 over 1 plus this much for each boat afloat.
const PER_BOAT: f32 = 3.5;

/// What a sample of fleets says of each cell.
pub struct Outlook {
    /// For each length from 1 to 5, the chances of the positions on no hit.
    pub hidden: [Spread; 5],
    /// The same for the positions on a hit.
    pub struck: [Spread; 5],
    hits: CellSet,
    /// How many cells a shot is expected to clear by finding a ship longer than a boat.
    cleared: Plane,
    /// How many ships are expected to close the cell without covering it.
    pub neighbours: Plane,
    /// The cost of a miss in open water.
    open_water: f32,
}

impl Outlook {
    pub fn new(view: &View, clues: &Clues, sample: &Sample) -> Self {
        let mut outlook = Self {
            hidden: [1, 2, 3, 4, 5].map(Spread::empty),
            struck: [1, 2, 3, 4, 5].map(Spread::empty),
            hits: view.hits(),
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
            let spreads = if cells.meets(view.hits()) {
                &mut outlook.struck
            } else {
                outlook.cleared.add_on(cells, chance * clears);
                &mut outlook.hidden
            };
            spreads[length - 1].ways[position.way()][position.start()] += chance;
        }
        outlook
    }

    /// A score for each open cell. Finding a ship that another cell of the call finds gains nothing.
    pub fn scores(&self, open: CellSet, weights: &OutlookWeights) -> Plane {
        let [boats, ships @ ..] = (self.hidden.each_ref()).map(|all| all.scaled(&Plane::of(open)));
        let (mut finds, mut gains) = (Plane::ZERO, Plane::ZERO);
        for (spread, gain) in ships.iter().zip(weights.finding) {
            finds.add(&spread.through(), 1.0);
            gains.add(&spread.through(), gain);
        }
        let doubt = doubt(&ships, &finds);
        add_plans(&mut gains, &ships, weights);
        gains.add(&self.cleared, weights.cleared);
        gains.add(&boats.through(), 1.0);

        let mut hits = finds;
        hits.add(&boats.through(), 1.0);
        let uncalled = Plane::of(open | self.hits);
        for spread in &self.struck {
            hits.add(&spread.through(), 1.0);
            gains.add(&spread.through(), weights.wounded);
            gains.add(&spread.scaled(&uncalled).through(), weights.untested);
        }

        let mut scores = Plane::ZERO;
        for at in open.iter().map(Cell::index) {
            let miss = (1.0 - hits[at]).max(TINY);
            // From how many ships are beside a miss, roughly the chance that any is.
            let beside = self.neighbours[at] / miss;
            let wasted = beside / (1.0 + beside * beside).sqrt();
            let miss_cost = wasted + (1.0 - wasted) * self.open_water;
            let cost = weights.least_cost + miss * miss_cost + weights.doubt * doubt[at];
            scores[at] = gains[at] / cost;
        }
        scores
    }
}

/// Adds to the gains from finding these ships what each cell does for the rest of the hunt.
fn add_plans(gains: &mut Plane, ships: &[Spread], weights: &OutlookWeights) {
    let best = gains.max();
    let [near, far] = [NEAR, FAR].map(|horizon| plan::cover(ships, &weights.hunting, horizon));
    gains.add(&gains.times(&far.planned), weights.planned);
    gains.add(&near.first, best * weights.plan_first);
    gains.add(&near.last, best * weights.plan_last);
}

/// For each cell, the chance of finding a ship there, times the variance of the answers that the
/// four cells beside it would then give.
pub fn doubt(ships: &[Spread], finds: &Plane) -> Plane {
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
