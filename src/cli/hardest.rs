//! Searches for the one fleet that a shooter with no memory takes longest to sink.

use std::io::{self, Write};

use clap::value_parser;
use rayon::prelude::*;

use super::{bad_options, mean::Mean, progress_bar, setups::SetupOptions, shooter::Shooter};
use crate::{
    ai::Memory,
    rules::{
        Dice,
        general::{Draft, Fleet, Placement, SetupError},
    },
};

/// How many fleets compete in a generation, how many survive it, and how many games judge each.
const FLEETS: usize = 48;
const SURVIVORS: usize = 8;
const GAMES: usize = 48;
/// How many fresh games measure the winner, whose score in the search is flattered by luck.
const FINAL_GAMES: usize = 4000;

#[derive(clap::Args)]
pub struct HardestOptions {
    /// Who shoots
    #[arg(long, default_value = "admiral")]
    shooter: Shooter,
    #[command(flatten)]
    setup: SetupOptions,
    /// How many times to keep the hardest fleets and vary them
    #[arg(long, default_value_t = 40, value_parser = value_parser!(u32).range(1..))]
    generations: u32,
    /// The same seed gives the same search
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &HardestOptions, output: &mut impl Write) -> io::Result<()> {
    let setup = options.setup.checked(options.seed)?;
    let dice = &mut Dice::new(options.seed);
    let searched = u64::from(options.generations) * (FLEETS * GAMES) as u64;
    let progress = progress_bar(searched + FINAL_GAMES as u64);
    let play = |fleet: &Fleet, seeds: &[u64]| -> Vec<Vec<f64>> {
        let game = |&seed: &u64| {
            let played = options.shooter.play(fleet, &Memory::default(), seed);
            progress.inc(1);
            vec![played.view.stroke_count() as f64]
        };
        seeds.par_iter().map(game).collect()
    };

    let fleets: Option<Vec<Fleet>> = (0..FLEETS).map(|_| Fleet::random(setup, dice)).collect();
    let mut fleets = fleets.ok_or_else(|| bad_options(SetupError::TooCrowded))?;
    for _ in 0..options.generations {
        let seeds: Vec<u64> = (0..GAMES).map(|_| dice.roll()).collect();
        fleets
            .sort_by_cached_key(|fleet| -play(fleet, &seeds).iter().flatten().sum::<f64>() as i64);
        for index in SURVIVORS..FLEETS {
            fleets[index] = with_one_ship_moved(fleets[index % SURVIVORS], dice);
        }
    }
    let seeds: Vec<u64> = (0..FINAL_GAMES).map(|_| dice.roll()).collect();
    let shots = Mean::of(&play(&fleets[0], &seeds));
    progress.finish_and_clear();
    writeln!(
        output,
        "{}\n{shots} shots over {FINAL_GAMES} fresh games",
        fleets[0]
    )?;
    match options.setup.varies() {
        true => writeln!(output, "on {setup}"),
        false => Ok(()),
    }
}

fn with_one_ship_moved(fleet: Fleet, dice: &mut Dice) -> Fleet {
    let ships: Vec<_> = fleet.placements().collect();
    let (ship, old) = ships[dice.below(ships.len())];
    let moved = Placement::all(old.kind(), fleet.setup().sea).filter_map(|at| {
        let mut draft = Draft::from(fleet);
        draft.place(ship, at).and_then(|()| draft.fleet()).ok()
    });
    dice.pick(&moved.collect::<Vec<_>>()).unwrap_or(fleet)
}
