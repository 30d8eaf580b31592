//! Finds the weights of the Admiral's network by policy gradient: play games with some randomness,
//! and lean towards the shots after which the game went better than expected.

mod critic;
mod episode;
mod optimiser;

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use clap::value_parser;
use rayon::prelude::*;

use self::{episode::Decision, optimiser::Optimiser};
use super::progress_bar;
use crate::{
    ai::admiral::trained::{
        inputs::{Local, Overall},
        network::{BIASES, GAINS, HIDDEN, HiddenRow, Network, ROWS, STEP},
    },
    rules::Dice,
};

/// Each update draws on this many games, played in fixed shares so that cores change no result.
const SHARES: u64 = 8;
const GAMES_PER_SHARE: u64 = 8;
/// The size of the first updates, to the network and to the critic. Both fade to nothing.
const LEARNING_RATE: f32 = 0.015;
const CRITIC_RATE: f32 = 0.02;
/// The reward for staying undecided. It also sets the scale: one point of score is this many shots.
const CURIOSITY: f32 = 0.005;
/// Early on it is higher by this much, so that the network does not settle on its first opening.
const EARLY_CURIOSITY: f32 = 0.025;
/// How much of a surprise is passed back to the choice before. The critic stands in for the rest.
const TRACE: f32 = 0.98;
/// How many updates the critic has to itself, before its forecasts are used.
const WARM_UP: u64 = 50;
/// How many times to report progress.
const REPORTS: u64 = 8;

#[derive(clap::Args)]
pub struct TrainOptions {
    /// Where to write the weights
    file: PathBuf,
    /// Train the network for salvos, not the one for single shots
    #[arg(long)]
    salvo: bool,
    /// How many games to learn from
    #[arg(long, default_value_t = 400_000, value_parser = value_parser!(u64).range(1..=1 << 40))]
    games: u64,
    /// The seed of the first weights and of the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &TrainOptions, output: &mut impl Write) -> io::Result<()> {
    let cannot_write = |cause: io::Error| {
        io::Error::other(format!("cannot write {}: {cause}", options.file.display()))
    };
    // A bad path should fail now, not after the work. Old weights stay until there are new ones.
    fs::File::options()
        .create(true)
        .append(true)
        .open(&options.file)
        .map_err(cannot_write)?;

    let dice = &mut Dice::new(options.seed);
    let mut network = first_network(dice);
    let mut critic = critic::first_weights(dice);
    let mut network_optimiser = Optimiser::new(ROWS);
    let mut critic_optimiser = Optimiser::new(critic::ROWS);
    let updates = options.games.div_ceil(SHARES * GAMES_PER_SHARE);
    let progress = progress_bar(updates * SHARES * GAMES_PER_SHARE);
    let mut costs = Vec::new();
    for update in 0..updates {
        let left = 1.0 - update as f32 / updates as f32;
        let seed = dice.roll();
        let learn = |share| {
            let dice = &mut Dice::stream(seed, share);
            let mut lesson = Lesson::new(CURIOSITY + EARLY_CURIOSITY * left * left);
            for _ in 0..GAMES_PER_SHARE {
                let steps = episode::play(&network, options.salvo, dice);
                lesson.learn(&steps, &network, &critic);
            }
            lesson
        };
        let lessons: Vec<Lesson> = (0..SHARES).into_par_iter().map(learn).collect();
        let rate = LEARNING_RATE * left;
        let (network_slopes, critic_slopes): (Vec<_>, Vec<_>) = lessons
            .iter()
            .map(|lesson| (&lesson.network[..], &lesson.critic[..]))
            .unzip();
        critic_optimiser.descend(&mut critic, &critic_slopes, CRITIC_RATE * left);
        if update >= WARM_UP.min(updates / 2) {
            network_optimiser.descend(&mut network.0, &network_slopes, rate);
        }
        costs.extend(
            lessons
                .iter()
                .map(|lesson| lesson.cost / GAMES_PER_SHARE as f32),
        );
        progress.inc(SHARES * GAMES_PER_SHARE);
        if (update + 1) % updates.div_ceil(REPORTS) == 0 || update + 1 == updates {
            let cost = costs.iter().sum::<f32>() / costs.len() as f32;
            let games = progress.position();
            progress.suspend(|| writeln!(output, "{games:>9} games: mean cost {cost:.3}"))?;
            costs.clear();
        }
    }
    progress.finish_and_clear();
    let weights = network.0.as_flattened().iter();
    let bytes = weights.flat_map(|weight| ((weight / STEP).round() as i16).to_le_bytes());
    fs::write(&options.file, bytes.collect::<Vec<u8>>()).map_err(cannot_write)
}

/// Small random weights, but for one unit that favours the likeliest cell, so that games end.
fn first_network(dice: &mut Dice) -> Network {
    let mut rows = [(); ROWS].map(|()| random_row(dice, 0.4));
    let weights = Local {
        relative_chance: 4.0,
        ..Local::default()
    }
    .to_array();
    let biases = Overall::default().to_array();
    let gains = Overall {
        constant: 5.0,
        ..Overall::default()
    }
    .to_array();
    for (row, weight) in rows
        .iter_mut()
        .zip([&weights[..], &biases, &gains].concat())
    {
        row[0] = weight;
    }
    Network(rows)
}

fn random_row(dice: &mut Dice, size: f32) -> HiddenRow {
    [(); HIDDEN].map(|()| size * (2.0 * dice.fraction() - 1.0))
}

/// The slopes of the cost with respect to each weight, summed over some games.
struct Lesson {
    curiosity: f32,
    network: [HiddenRow; ROWS],
    critic: critic::CriticWeights,
    /// The games' total cost, less their luck.
    cost: f32,
}

impl Lesson {
    fn new(curiosity: f32) -> Self {
        Self {
            curiosity,
            network: [[0.0; HIDDEN]; ROWS],
            critic: [[0.0; HIDDEN]; critic::ROWS],
            cost: 0.0,
        }
    }

    fn learn(&mut self, steps: &[Decision], network: &Network, critic: &critic::CriticWeights) {
        let mut to_go = 0.0;
        for step in steps.iter().rev() {
            let forecast = critic::Forecast::new(critic, step);
            to_go += step.cost - forecast.luck;
            let surprise = to_go - forecast.cost;
            forecast.learn(surprise, &mut self.critic);
            self.learn_choice(step, network, surprise);
            self.cost += step.cost - forecast.luck;
            to_go = forecast.cost + TRACE * surprise;
        }
    }

    fn learn_choice(&mut self, step: &Decision, network: &Network, surprise: f32) {
        let judge = network.judge(&step.overall);
        let entropy: f32 = step
            .choices
            .iter()
            .map(|choice| -choice.chance * choice.chance.ln())
            .sum();
        let (mut biases, mut gains) = ([0.0; HIDDEN], [0.0; HIDDEN]);
        for choice in &step.choices {
            let slope = surprise * (f32::from(choice.taken) - choice.chance)
                + self.curiosity * choice.chance * (choice.chance.ln() + entropy);
            let hidden = judge.hidden(&choice.local);
            let inner: HiddenRow = std::array::from_fn(|unit| {
                slope * judge.gains[unit] * f32::from(hidden[unit] > 0.0)
            });
            add_scaled(&mut self.network[..BIASES], &choice.local, &inner);
            for unit in 0..HIDDEN {
                biases[unit] += inner[unit];
                gains[unit] += slope * hidden[unit];
            }
        }
        add_scaled(
            &mut self.network[BIASES..][..Overall::COUNT],
            &step.overall,
            &biases,
        );
        add_scaled(&mut self.network[GAINS..], &step.overall, &gains);
    }
}

/// Adds `row` to each of `rows`, times that row's factor.
fn add_scaled(rows: &mut [HiddenRow], factors: &[f32], row: &HiddenRow) {
    // Many factors are 0. Skipping them also stops the compiler from vectorising across rows.
    for (sums, factor) in rows
        .iter_mut()
        .zip(factors)
        .filter(|(_, factor)| **factor != 0.0)
    {
        for unit in 0..HIDDEN {
            sums[unit] += factor * row[unit];
        }
    }
}
