//! Seeded matches between shooters and a placer, spread over all cores.

mod figures;
mod report;

use std::io::{self, Write};

use clap::value_parser;
use rayon::prelude::*;

use self::{
    figures::{GameResult, Match, ShooterFigures},
    report::{ArenaReport, Unit},
};
use super::{
    bad_options,
    placer::Placer,
    progress_bar,
    setups::SetupOptions,
    shooter::{Playout, Shooter},
};
use crate::{
    ai::{Memory, coach},
    rules::{
        Cell, Dice, Rule,
        general::{Fleet, Hunt, Setup},
    },
};

/// What to measure.
#[derive(clap::Args, Clone, Debug)]
pub struct ArenaOptions {
    /// Who shoots. Each is compared with the last
    #[arg(
        long = "shooter",
        value_name = "SHOOTERS",
        value_delimiter = ',',
        default_value = "admiral,density"
    )]
    shooters: Vec<Shooter>,
    /// Whose fleets they shoot at
    #[arg(long, default_value = "even")]
    placer: Placer,
    /// Shoot at this one fleet instead, such as "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9"
    #[arg(long, conflicts_with = "placer")]
    fleet: Option<String>,
    #[command(flatten)]
    setup: SetupOptions,
    /// How many games to count, for each shooter
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Play matches of this many games, in which both sides learn. The first of each is not counted
    #[arg(long = "match", value_name = "GAMES", value_parser = value_parser!(u32).range(2..=1_000_000))]
    match_length: Option<u32>,
    /// The same seed gives the same games, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also grade every shot as the review does, for accuracy, luck, cost and the luck-free figure
    #[arg(long)]
    review: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &ArenaOptions, output: &mut impl Write) -> io::Result<()> {
    let setup = options.setup.checked(options.seed)?;
    let fleet = options.fixed_fleet(setup)?;
    // Par takes a while to find, so it is found once unless each game has a new chart.
    let par = (options.review && !options.setup.varies()).then(|| coach::par(setup));
    let counted = options.match_length.map_or(1, |length| length - 1);
    let progress = progress_bar(u64::from(options.games) * options.shooters.len() as u64);
    let play_all = |&shooter: &Shooter| -> io::Result<Vec<Match>> {
        let play = |index| {
            let games = counted.min(options.games - index * counted);
            let results = play_match(options, shooter, fleet, par, index, games as usize);
            progress.inc(games.into());
            results
        };
        (0..options.games.div_ceil(counted))
            .into_par_iter()
            .map(play)
            .collect()
    };
    let results: io::Result<Vec<_>> = options.shooters.iter().map(play_all).collect();
    progress.finish_and_clear();

    let report = options.report(setup, fleet, &results?);
    if options.json {
        writeln!(output, "{}", serde_json::to_string_pretty(&report)?)
    } else {
        write!(output, "{report}")
    }
}

impl ArenaOptions {
    fn fixed_fleet(&self, setup: Setup) -> io::Result<Option<Fleet>> {
        match &self.fleet {
            None => Ok(None),
            Some(_) if self.setup.varies() => Err(bad_options(
                "--fleet needs one chart, not the islands: give its land with --setup",
            )),
            Some(text) => Fleet::parse(setup, text)
                .map(Some)
                .map_err(|cause| bad_options(format!("--fleet breaks the rules: {cause}"))),
        }
    }

    /// `results` holds each shooter's matches.
    fn report(&self, setup: Setup, fleet: Option<Fleet>, results: &[Vec<Match>]) -> ArenaReport {
        let figures = |(index, matches): (usize, &Vec<Match>)| {
            let rival = results[index + 1..].last().map(Vec::as_slice);
            ShooterFigures::new(self.shooters[index], matches, rival)
        };
        ArenaReport {
            preset: self.setup.preset.map(|preset| preset.word()),
            rules: match self.setup.varies() {
                true => Setup::CLASSIC.played_as(setup).to_string(),
                false => setup.to_string(),
            },
            placer: fleet.is_none().then_some(self.placer),
            fleet: fleet.map(|fleet| fleet.to_string()),
            games: self.games,
            match_length: self.match_length,
            seed: self.seed,
            unit: match setup.rules.has(Rule::Salvo)
                || setup.rules.has(Rule::Again)
                || setup.arming.is_armed()
            {
                true => Unit::Turns,
                false => Unit::Shots,
            },
            shooters: results.iter().enumerate().map(figures).collect(),
        }
    }
}

/// Every shooter gets the same dice, and so the same fleets unless the placer reacts to its shots.
fn play_match(
    options: &ArenaOptions,
    shooter: Shooter,
    fixed: Option<Fleet>,
    par: Option<f64>,
    index: u32,
    games: usize,
) -> io::Result<Match> {
    let dice = &mut Dice::stream(options.seed, index.into());
    let (mut shooter_memory, mut placer_memory) = (Memory::default(), Memory::default());
    let mut last = None;
    let mut results = Match::new();
    while results.len() < games {
        let place = || {
            options
                .placer
                .place(options.setup.next(dice), last, &placer_memory, dice)
        };
        let fleet = fixed
            .or_else(place)
            .ok_or_else(|| bad_options("--placer finds no room for such a fleet on this sea"))?;
        let played = shooter.play(&fleet, &shooter_memory, dice.roll());
        if last.is_some() || options.match_length.is_none() {
            results.push(GameResult {
                length: played.turns(),
                shots: played.view.shots().len(),
                moves: played.calls.iter().map(|&(_, thought)| thought).collect(),
                review: options.review.then(|| summarise(&played, par)),
            });
        }
        let shots: Vec<Cell> = played.view.shots().iter().map(|shot| shot.cell).collect();
        shooter_memory.learn_game(fleet.setup(), Some(fleet), None, &[]);
        placer_memory.learn_game(fleet.setup(), None, Some(fleet), &shots);
        last = Some(fleet);
    }
    Ok(results)
}

fn summarise(played: &Playout, par: Option<f64>) -> coach::Summary {
    let calls = played.calls.iter().map(|(call, _)| call.clone());
    let hunt = Hunt::unopposed(played.view.clone(), calls.collect());
    let turns: Vec<_> = hunt
        .turns()
        .map(|turn| coach::Case::of(&hunt, turn).judge())
        .collect();
    let par = par.unwrap_or_else(|| coach::par(played.view.setup()));
    coach::summarise(&hunt, &Vec::from_iter(&turns), par)
}
