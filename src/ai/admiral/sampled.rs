//! The Admiral's aim for any fleet: what a shot stands to find, over what it stands to waste.
//!
//! The chances come from a sample of the fleets that fit. A miss beside a ship is wasted under
//! `apart`, because sinking the ship would have cleared that cell for nothing. A miss in open water
//! is cheap while boats are afloat, because the hunt for them would have called it anyway.

use super::{
    plan::{self, NEAR},
    plane::{Plane, Spread},
};
use crate::{
    ai::{
        Memory,
        clues::Clues,
        learning::habits::{Baseline, Habits},
        odds::sampler::{Effort, Likings, Sample, sample},
    },
    rules::{
        Cell, CellSet, Dice, Rule,
        general::{Kind, View},
    },
};

const WEIGHTS: [f32; 16] = [
    1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.05, 1.0, 0.5, 1.0, 0.3, 0.3, 0.5, 0.0, 4.0, 200.0,
];
/// Habits trusted less than this are not worth a sample of their own.
const NEGLIGIBLE: f32 = 0.1;

pub fn aim(view: &View, count: usize, memory: &Memory, dice: &mut Dice) -> Option<Vec<Cell>> {
    let clues = Clues::new(view).settled();
    // The rest of a ship whose place is known must be called some time.
    let mut call: Vec<Cell> = (clues.placed & view.untried()).iter().take(count).collect();
    if call.len() == count {
        return Some(call);
    }
    let outlook = Outlook::new(view, &clues, &believe(view, &clues, memory, dice)?);
    while call.len() < count {
        let open = view.untried() - call.iter().copied().collect();
        let scores = outlook.scores(open);
        let mut best = (f32::MIN, open.iter().next()?);
        for cell in open.iter() {
            let score = scores[cell.index()] * (1.0 + 0.002 * dice.fraction());
            if score > best.0 {
                best = (score, cell);
            }
        }
        call.push(best.1);
    }
    Some(call)
}

/// A sample of the fleets that fit, leaning towards the opponent's habits.
fn believe(view: &View, clues: &Clues, memory: &Memory, dice: &mut Dice) -> Option<Sample> {
    let p = WEIGHTS;
    let effort = match clues.ships().count() {
        // One round tallies all of a lone ship's positions exactly.
        0 | 1 => Effort {
            chains: 1,
            rounds: 1,
        },
        _ => Effort {
            chains: p[14] as usize,
            rounds: (p[15] / p[14]) as usize,
        },
    };
    let setup = view.setup();
    let Some(habits) = Habits::read(memory, setup, || Baseline::sampled(setup)) else {
        return sample(clues, Likings::EVEN, effort, dice);
    };
    let likings = habits.blended();
    let likings = Likings(Some(&likings));
    let any = sample(clues, likings, effort, dice)?;
    let spacer = habits.spacer as f32;
    if spacer > NEGLIGIBLE
        && let Ok(rules) = setup.rules.with(Rule::Apart)
        && let spaced = Clues::new(&view.under(rules))
        && let Some(spaced) = sample(&spaced, likings, effort, dice)
    {
        let mut both = Sample::empty();
        both.add(&any, 1.0 - spacer);
        both.add(&spaced, spacer);
        return Some(both);
    }
    Some(any)
}

/// What the sample says of each cell.
struct Outlook {
    /// By length from 1, the chances of the positions on no hit.
    hidden: [Spread; 5],
    /// The chance of hitting a ship that is already hit.
    wounded: Plane,
    /// How many cells a hit is expected to clear, once its ship is sunk.
    clears: Plane,
    /// How many ships are expected beside the cell: boats, and longer ones.
    beside_boats: Plane,
    beside_ships: Plane,
    boats: f32,
}

impl Outlook {
    fn new(view: &View, clues: &Clues, sample: &Sample) -> Self {
        let mut outlook = Self {
            hidden: [1, 2, 3, 4, 5].map(Spread::empty),
            wounded: Plane::ZERO,
            clears: Plane::ZERO,
            beside_boats: Plane::ZERO,
            beside_ships: Plane::ZERO,
            boats: view.left(Kind::Boat).into(),
        };
        let live = clues.reach() & view.untried();
        let credit = |plane: &mut Plane, cells: CellSet, value: f32| {
            cells.iter().for_each(|cell| plane[cell.index()] += value);
        };
        for (kind, position, chance) in sample.positions() {
            let length = usize::from(kind.length());
            let cells = position.cells(length);
            let border = (clues.rules.closed_by(cells) - cells) & live;
            if cells.meets(view.hits()) {
                credit(&mut outlook.wounded, cells, chance);
            } else {
                outlook.hidden[length - 1].ways[position.way()][position.start()] += chance;
                credit(&mut outlook.clears, cells, chance * border.len() as f32);
            }
            match kind {
                Kind::Boat => credit(&mut outlook.beside_boats, border, chance),
                _ => credit(&mut outlook.beside_ships, border, chance),
            }
        }
        outlook
    }

    /// A score for each open cell. A ship that another cell of the call would find adds nothing.
    fn scores(&self, open: CellSet) -> Plane {
        let p = WEIGHTS;
        let unfound = (self.hidden.each_ref()).map(|ships| ships.scaled(&Plane::of(open)));
        let worths = [p[0], 1.0, p[2], p[3], p[3] * p[3] / p[2]];
        let plan = plan::cover(
            &unfound[1..],
            &[1.0, p[4], p[4] * p[4], p[4] * p[4] * p[4]],
            NEAR,
        );
        let (mut hits, mut finds) = (self.wounded.clone(), Plane::ZERO);
        let mut long = Plane::ZERO;
        for (ships, worth) in unfound.iter().zip(worths) {
            let through = ships.through();
            hits.add(&through, 1.0);
            finds.add(&through, worth);
            if ships.length > 1 {
                long.add(&through, worth);
            }
        }
        let top = long.max();
        let mut scores = Plane::ZERO;
        for at in open.iter().map(Cell::index) {
            let miss = (1.0 - hits[at]).max(0.0);
            let near =
                (p[7] * self.beside_ships[at] + p[8] * self.beside_boats[at]) / (miss + 1e-3);
            let wasted = near / (1.0 + near * near).sqrt();
            let open_water = 1.0 / (1.0 + p[9] * self.boats);
            let cost = p[1] * 0.1 + miss * (wasted + (1.0 - wasted) * open_water);
            let gain = finds[at]
                + p[5] * self.wounded[at]
                + p[6] * self.clears[at]
                + top * (p[10] * plan.last[at] + p[11] * plan.first[at])
                + p[12] * long[at] * plan.planned[at];
            scores[at] = gain / cost;
        }
        scores
    }
}
