//! Seeded matches between shooters and a placer, spread over all cores.

use std::{
    io::{self, Write},
    time::Duration,
};

use clap::value_parser;
use rayon::prelude::*;

use super::{
    bad_options,
    placer::Placer,
    progress_bar,
    report::Report,
    shooter::{Played, Shooter},
};
use crate::{
    ai::{Memory, Odds, review},
    rules::{Cell, Dice, Fleet, Rules},
};

/// What to measure.
#[derive(clap::Args, Clone, Debug)]
pub struct Options {
    /// Who shoots. Each is compared with the last
    #[arg(
        long = "shooter",
        value_name = "SHOOTERS",
        value_delimiter = ',',
        default_value = "admiral,density"
    )]
    pub shooters: Vec<Shooter>,
    /// Whose fleets they shoot at
    #[arg(long, default_value = "even")]
    pub placer: Placer,
    /// Shoot at this one fleet instead, such as "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9"
    #[arg(long, conflicts_with = "placer")]
    pub fleet: Option<Fleet>,
    /// Any of salvo, apart, unnamed and again, with commas between [default: classic]
    #[arg(long, value_parser = parse_rules, default_value = "classic", hide_default_value = true)]
    pub rules: Rules,
    /// How many games to count, for each shooter
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// Play matches of this many games, in which both sides learn. The first of each is not counted
    #[arg(long = "match", value_name = "GAMES", value_parser = value_parser!(u32).range(2..=1_000_000))]
    pub match_length: Option<u32>,
    /// The same seed gives the same games, on any number of cores
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Also grade every shot as the review does, for accuracy and luck
    #[arg(long)]
    pub review: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

pub(super) fn parse_rules(text: &str) -> Result<Rules, crate::rules::RulesError> {
    let words = text
        .split([',', ' '])
        .filter(|word| !word.eq_ignore_ascii_case("classic"));
    words.collect::<Vec<_>>().join(" ").parse()
}

/// What is kept of one game.
pub(super) struct Outcome {
    pub shots: usize,
    pub turns: usize,
    pub moves: Vec<Duration>,
    pub review: Option<review::Summary>,
}

pub(super) fn run(options: &Options, output: &mut impl Write) -> io::Result<()> {
    if let Some(fleet) = options.fleet {
        let refusal = |cause| bad_options(format!("--fleet breaks the rules: {cause}"));
        fleet.obeys(options.rules).map_err(refusal)?;
    }
    let counted = options.match_length.map_or(1, |length| length - 1);
    let progress = progress_bar(u64::from(options.games) * options.shooters.len() as u64);
    let play_all = |&shooter: &Shooter| -> Vec<Vec<Outcome>> {
        let matches = (0..options.games.div_ceil(counted)).into_par_iter();
        let play = |index| {
            let games = counted.min(options.games - index * counted);
            let outcomes = play_match(options, shooter, index, games as usize);
            progress.inc(games.into());
            outcomes
        };
        matches.map(play).collect()
    };
    let results: Vec<_> = options.shooters.iter().map(play_all).collect();
    progress.finish_and_clear();

    let report = Report::new(options, &results);
    if options.json {
        writeln!(output, "{}", serde_json::to_string_pretty(&report)?)
    } else {
        write!(output, "{report}")
    }
}

/// Every shooter gets the same dice, and so the same fleets unless the placer reacts to its shots.
fn play_match(options: &Options, shooter: Shooter, index: u32, games: usize) -> Vec<Outcome> {
    let rules = options.rules;
    let mut dice = Dice::stream(options.seed, index.into());
    let (mut shooter_memory, mut placer_memory) = (Memory::default(), Memory::default());
    let mut last = None;
    let mut outcomes = Vec::new();
    while outcomes.len() < games {
        let place = || options.placer.place(rules, last, &placer_memory, &mut dice);
        let fleet = options.fleet.unwrap_or_else(place);
        let played = shooter.play(rules, &fleet, &shooter_memory, dice.roll());
        if last.is_some() || options.match_length.is_none() {
            outcomes.push(Outcome {
                shots: played.view.shots().len(),
                turns: played.turns(),
                moves: played.calls.iter().map(|&(_, thought)| thought).collect(),
                review: options.review.then(|| summarise(&played)),
            });
        }
        let shots: Vec<Cell> = played.view.shots().iter().map(|shot| shot.cell).collect();
        shooter_memory.learn(rules, Some(fleet), None, &[]);
        placer_memory.learn(rules, None, Some(fleet), &shots);
        last = Some(fleet);
    }
    outcomes
}

fn summarise(played: &Played) -> review::Summary {
    let mut grades = Vec::new();
    for (call, _) in &played.calls {
        let before = played.view.rewound(grades.len());
        grades.extend(review::grade(
            before.general(),
            &Odds::of(&before).general(),
            call,
        ));
    }
    review::summarise(played.view.general(), &grades)
}
