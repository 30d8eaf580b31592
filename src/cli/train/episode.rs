//! One training game, with each choice and its luck on record.

use crate::{
    ai::{
        Memory,
        admiral::trained::{
            belief::{Belief, Prior},
            classes::{CLASSES, class},
            features::Features,
            inputs::{Local, Overall},
            network::Network,
        },
    },
    cli::placer::Placer,
    rules::{
        Cell, CellSet, Dice, Rule, Rules,
        general::{Fleet, Setup, View},
    },
};

/// A shot can be lucky in finding a ship of each class, or in hitting a wounded one.
pub const LUCKS: usize = CLASSES + 1;

/// A salvo's cost for each shot, and what each enemy ship left afloat to fire back adds to it.
const TURN_COST: f32 = 0.9;
const SURVIVOR_COST: f32 = 0.05;
/// Cells less likely than this to be picked teach too little to keep.
const UNLIKELY: f32 = 0.002;

/// The choice of one cell.
pub struct Decision {
    pub overall: [f32; Overall::COUNT],
    pub choices: Vec<Choice>,
    /// For each kind of luck, whether it came, less its chance.
    pub lucks: [f32; LUCKS],
    /// A miss costs 1. A salvo's cost falls on its last choice.
    pub cost: f32,
}

pub struct Choice {
    pub local: [f32; Local::COUNT],
    /// How likely the cell was to be picked.
    pub chance: f32,
    pub taken: bool,
}

pub fn play(network: &Network, salvo: bool, dice: &mut Dice) -> Vec<Decision> {
    let Some((memory, fleet)) = opponent(dice) else {
        return Vec::new();
    };
    let setup = fleet.setup();
    let priors = Prior::all(&memory, setup);
    let mut view = View::new(setup);
    let mut steps = Vec::new();
    let count = if salvo {
        setup.makeup.len() - dice.below(8).saturating_sub(4)
    } else {
        1
    };
    while view.afloat().next().is_some()
        && let Some(belief) = Belief::new(&view, &priors)
    {
        let sure = if salvo {
            CellSet::EMPTY
        } else {
            belief.sure_hits()
        };
        let mut call: Vec<Cell> = sure.iter().collect();
        while call.len() < count {
            let called = call.iter().copied().collect();
            let features = Features::new(&view, &belief, called, count);
            let Some((cell, choices)) = choose(network, &features, dice) else {
                break;
            };
            steps.push(Decision {
                overall: features.overall,
                choices,
                lucks: lucks(&features, &view, called, &fleet, cell),
                cost: f32::from(!salvo && fleet.ship_at(cell).is_none()),
            });
            call.push(cell);
        }
        if call.is_empty() {
            break;
        }
        view.answer_from(&call.as_slice().into(), &fleet);
        if salvo && let Some(last) = steps.last_mut() {
            last.cost = count as f32 * (TURN_COST + SURVIVOR_COST * view.afloat().count() as f32);
        }
    }
    steps
}

/// Mostly strangers with even fleets, and some whose habit is known.
fn opponent(dice: &mut Dice) -> Option<(Memory, Fleet)> {
    let mut rules = Rules::CLASSIC;
    for (rule, tenths) in [(Rule::Unnamed, 4), (Rule::Apart, 1)] {
        if dice.below(10) < tenths {
            rules = rules.with(rule).unwrap_or(rules);
        }
    }
    let placer = match dice.below(20) {
        0 => Placer::Edge,
        1 => Placer::Apart,
        _ => Placer::Even,
    };
    let mut memory = Memory::default();
    let setup = Setup::classic(rules);
    let mut place = || placer.place(setup, None, &Memory::default(), dice);
    if placer != Placer::Even {
        (0..3).for_each(|_| memory.learn_game(setup, place(), None, &[]));
    }
    Some((memory, place()?))
}

/// Draws a cell with a chance that grows exponentially with its score.
fn choose(network: &Network, features: &Features, dice: &mut Dice) -> Option<(Cell, Vec<Choice>)> {
    let judge = network.judge(&features.overall);
    let score = |cell| (cell, judge.score(&features.local(cell)));
    let mut cells: Vec<(Cell, f32)> = features.candidates.iter().map(score).collect();
    let top = cells.iter().map(|&(_, score)| score).reduce(f32::max)?;
    cells.retain(|(_, score)| score - top > UNLIKELY.ln());
    cells
        .iter_mut()
        .for_each(|(_, score)| *score = (*score - top).exp());
    let total: f32 = cells.iter().map(|(_, weight)| weight).sum();
    let mut roll = dice.fraction() * total;
    let drawn = cells.iter().find(|(_, weight)| {
        roll -= weight;
        roll < 0.0
    });
    let &(taken, _) = drawn.or(cells.last())?;
    let choice = |&(cell, weight): &(Cell, f32)| Choice {
        local: features.local(cell),
        chance: weight / total,
        taken: cell == taken,
    };
    Some((taken, cells.iter().map(choice).collect()))
}

fn lucks(
    features: &Features,
    view: &View,
    called: CellSet,
    fleet: &Fleet,
    cell: Cell,
) -> [f32; LUCKS] {
    let mut lucks = [-features.wounded.chances[cell.index()]; LUCKS];
    for (luck, finds) in lucks.iter_mut().zip(&features.finds) {
        *luck = -finds[cell.index()];
    }
    if let Some((_, ship)) = fleet.ship_at(cell) {
        let cells = ship.cells();
        if cells.meets(view.hits()) {
            lucks[CLASSES] += 1.0;
        } else if !cells.meets(called) {
            lucks[class(ship.kind().length().into())] += 1.0;
        }
    }
    lucks
}
