//! One game to fit on. For a while a coin chooses between the Admiral's cell and some other, and
//! then the Admiral plays on alone.

use nalgebra::DVector;

use crate::{
    ai::{
        Level, Memory,
        coach::{costs::Offer, forecast::signs, survey::Survey},
        general::{aim, aim_quickly},
    },
    rules::{
        Cell, CellSet, Dice,
        general::{Answer, Fleet, Setup, Shot, View},
    },
};

/// One shot.
pub struct FittedShot {
    /// How far each sign of the work left was expected to fall, over all the answers.
    pub progress: DVector<f64>,
    pub trial: Option<CoinToss>,
}

/// A toss of the coin.
pub struct CoinToss {
    /// The faults of the Admiral's cell, and of the other.
    pub faults: [DVector<f64>; 2],
    /// Whether the other was called.
    pub strayed: bool,
}

pub fn play(setup: Setup, dice: &mut Dice) -> Vec<FittedShot> {
    let Some(fleet) = Fleet::random(setup, dice) else {
        return Vec::new();
    };
    let seed = dice.roll();
    let water = setup.sea.water().len();
    // A third of the games have no trial, so that openings are fitted too.
    let trials = dice.below(water).saturating_sub(water / 3);
    let mut survey = Survey::new(View::new(setup));
    let mut before = vector(&signs(&survey));
    let mut steps = Vec::new();
    while survey.view.afloat().next().is_some() {
        let own = aim(Level::Admiral, &survey.view, 1, &Memory::default(), seed)[0];
        let (mut cell, mut trial) = (own, None);
        if steps.len() < trials {
            let cells = [own, other_cell(&survey, seed, dice).unwrap_or(own)];
            let offer = Offer::new(&survey, survey.live() | own.into(), CellSet::EMPTY);
            let faults = cells.map(|cell| vector(&offer.faults(cell)));
            let strayed = dice.below(2) == 1;
            (cell, trial) = (
                cells[usize::from(strayed)],
                Some(CoinToss { faults, strayed }),
            );
        }
        let given = Answer::of(&fleet, survey.view.tried(), cell);
        let next = survey.after(Shot {
            cell,
            answer: given,
        });
        let after = vector(&signs(&next));
        let mut progress = before - &after;
        for (answer, chance) in survey.answers(cell) {
            if answer != given {
                let otherwise = vector(&signs(&survey.after(Shot { cell, answer })));
                progress -= (otherwise - &after) * f64::from(chance);
            }
        }
        steps.push(FittedShot { progress, trial });
        (survey, before) = (next, after);
    }
    steps
}

/// A cell that some weaker player might call, and that may hold a ship.
fn other_cell(survey: &Survey, seed: u64, dice: &mut Dice) -> Option<Cell> {
    let (view, live) = (&survey.view, survey.live());
    let cell = match dice.below(4) {
        0 => aim_quickly(Level::Cadet, view, 1, seed).pop(),
        1 => aim_quickly(Level::Captain, view, 1, seed).pop(),
        2 => aim_quickly(Level::Admiral, view, 4, seed).pop(),
        _ => live.iter().nth(dice.below(live.len())),
    };
    cell.filter(|&cell| live.contains(cell))
}

fn vector(values: &[f32]) -> DVector<f64> {
    DVector::from_iterator(values.len(), values.iter().map(|&value| value.into()))
}
