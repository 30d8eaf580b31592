//! Fits the weights of the review's forecast and costs to simulated games.

mod game;

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use clap::value_parser;
use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;

use self::game::FittedShot;
use super::progress_bar;
use crate::{
    ai::coach::{
        costs::FAULTS,
        forecast::SIGNS,
        weights::{SETS, set_for},
    },
    rules::{
        Dice,
        general::{Preset, Setup},
    },
};

/// For each set of weights, the presets and setups that it is fitted on.
const SETUPS: [&[&str]; SETS] = [
    &["classic", "classic", "unnamed", "islands"],
    &[
        "pond",
        "sea=7x7 land=B2,B3,E5,F5 fleet=battleship,cruiser,destroyer",
        "sea=8x8 land=B2,B3,E5,F5,G2 fleet=battleship,cruiser*2,destroyer*2",
        "sea=8x8 land=C3,C4,F6 fleet=carrier,cruiser,destroyer,boat",
        "sea=9x9 fleet=carrier,battleship,cruiser*2",
    ],
    &[
        "apart",
        "paper",
        "armada",
        "pocket8",
        "pocket9",
        "apart sea=7x7 land=B2,B3,E5,F5 fleet=battleship,cruiser,destroyer",
        "apart sea=8x8 land=B2,B3,E5,F5,G2 fleet=battleship,cruiser*2,destroyer*2",
        "apart sea=8x8 land=C3,C4,F6 fleet=carrier,cruiser,destroyer,boat",
    ],
];
/// How much less each later shot counts towards what a shot cost. The forecast stands in for the rest.
const FADE: f64 = 0.8;
/// Holds at 0 the weight of a sign that a set never sees.
const RIDGE: f64 = 1e-3;

/// What to fit on.
#[derive(clap::Args, Clone, Debug)]
pub struct FitOptions {
    /// Where to write the weights
    file: PathBuf,
    /// How many games to play for each set of weights
    #[arg(long, default_value_t = 1500, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The same seed gives the same weights, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &FitOptions, output: &mut impl Write) -> io::Result<()> {
    // A file that cannot be written should not cost minutes to find out.
    fs::File::options()
        .append(true)
        .create(true)
        .open(&options.file)?;
    let progress = progress_bar(u64::from(options.games) * SETS as u64);
    let mut bytes = Vec::new();
    for (set, setups) in SETUPS.into_iter().enumerate() {
        let play = |index: u32| {
            let dice = &mut Dice::stream(options.seed, index.into());
            let setup = setup(setups[index as usize % setups.len()], dice.roll());
            debug_assert_eq!(set_for(setup), set);
            progress.inc(1);
            game::play(setup, dice)
        };
        let games: Vec<_> = (0..options.games).into_par_iter().map(play).collect();
        let forecast = fit_forecast(&games);
        let costs = fit_costs(&games, &forecast);
        let weights = forecast.iter().chain(&costs);
        bytes.extend(weights.flat_map(|&weight| (weight as f32).to_le_bytes()));
    }
    progress.finish_and_clear();
    fs::write(&options.file, bytes)?;
    writeln!(output, "wrote {}", options.file.display())
}

fn setup(words: &str, seed: u64) -> Setup {
    match Preset::from_word(words) {
        Some(preset) => preset.setup(seed),
        None => words.parse().expect("the listed setups are well spelled"),
    }
}

/// Brings the forecast as near as it can be to the luck-free length of the rest of the game, from
/// every position after which the Admiral played on undisturbed.
fn fit_forecast(games: &[Vec<FittedShot>]) -> DVector<f64> {
    let mut equations = Equations::new(SIGNS - 1);
    for game in games {
        let (mut shots, mut progress) = (0.0, DVector::zeros(SIGNS));
        for step in game.iter().rev().take_while(|step| step.trial.is_none()) {
            shots += 1.0;
            progress += &step.progress;
            // Each hit still needed is one shot, so only the misses are fitted.
            let rest = progress.clone().remove_row(0);
            equations.add(&rest, &rest, shots - progress[0]);
        }
    }
    equations.solve().insert_row(0, 1.0)
}

/// Explains the shots lost after each trial by the faults of the cells called. Only the toss of the
/// coin is used as evidence, so hard positions are not taken for poor shots.
fn fit_costs(games: &[Vec<FittedShot>], forecast: &DVector<f64>) -> DVector<f64> {
    let mut equations = Equations::new(FAULTS);
    for game in games {
        let (mut lost, mut faults) = (0.0, DVector::zeros(FAULTS));
        for step in game.iter().rev() {
            lost = lost * FADE + 1.0 - step.progress.dot(forecast);
            faults *= FADE;
            if let Some(trial) = &step.trial {
                faults += &trial.faults[usize::from(trial.strayed)];
                let sign = if trial.strayed { 1.0 } else { -1.0 };
                equations.add(
                    &((&trial.faults[1] - &trial.faults[0]) * sign),
                    &faults,
                    lost,
                );
            }
        }
    }
    // No fault may be a merit, or the best cell would not be the cheapest.
    equations.solve_without_negatives()
}

/// Weights whose errors are uncorrelated with the evidence. With the inputs as the evidence, that
/// is least squares.
struct Equations {
    left: DMatrix<f64>,
    right: DVector<f64>,
}

impl Equations {
    fn new(weights: usize) -> Self {
        Self {
            left: DMatrix::identity(weights, weights) * RIDGE,
            right: DVector::zeros(weights),
        }
    }

    fn add(&mut self, evidence: &DVector<f64>, inputs: &DVector<f64>, target: f64) {
        self.left.ger(1.0, evidence, inputs, 1.0);
        self.right += evidence * target;
    }

    fn solve(&self) -> DVector<f64> {
        let weights = self.left.clone().lu().solve(&self.right);
        weights.unwrap_or_else(|| DVector::zeros(self.right.len()))
    }

    /// Holds each weight that comes out negative at 0, and solves again for the others.
    fn solve_without_negatives(mut self) -> DVector<f64> {
        loop {
            let weights = self.solve();
            let Some(index) = weights.iter().position(|&weight| weight < 0.0) else {
                return weights;
            };
            self.left.fill_row(index, 0.0);
            self.left.fill_column(index, 0.0);
            self.left[(index, index)] = 1.0;
            self.right[index] = 0.0;
        }
    }
}
