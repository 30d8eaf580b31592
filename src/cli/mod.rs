//! `battleship-cli`: the engine protocol, the arena and the trainer. Internal to this project.
#![doc(hidden)]

mod arena;
pub mod baseline;
mod fit;
mod hardest;
mod mean;
mod placer;
pub mod protocol;
mod puzzles;
mod session;
mod setups;
pub mod shooter;
mod train;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand, ValueEnum, builder::PossibleValue};
use indicatif::{ProgressBar, ProgressStyle};

use crate::ai::Level;

/// Battleship's computer opponent, outside the browser.
#[derive(Parser)]
#[command(name = "battleship-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play over standard input and output, for another program to referee
    #[command(after_help = protocol::HELP)]
    Engine {
        /// How well to play
        #[arg(long, default_value = "admiral", ignore_case = true)]
        level: Level,
        /// The same seed and input give the same output [default: random]
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Measure shooters over seeded games, all on the same fleets
    Arena(arena::ArenaOptions),
    /// Search for the fixed fleet that takes a shooter longest
    Hardest(hardest::HardestOptions),
    /// Find weights for the Admiral's network by playing games
    Train(train::TrainOptions),
    /// Find weights for the review's forecast and costs by playing games
    Fit(fit::FitOptions),
    /// Solve, count, grade and make solitaire puzzles
    #[command(subcommand, after_help = puzzles::HELP)]
    Puzzle(puzzles::PuzzleCommand),
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let output = &mut io::stdout().lock();
    let result = match Arguments::parse().command {
        Command::Engine { level, seed } => seed
            .map_or_else(random_seed, Ok)
            .and_then(|seed| protocol::serve(level, seed, &mut io::stdin().lock(), output)),
        Command::Arena(options) => arena::run(&options, output),
        Command::Hardest(options) => hardest::run(&options, output),
        Command::Fit(options) => fit::run(&options, output),
        Command::Train(options) => train::run(&options, output),
        Command::Puzzle(command) => puzzles::run(&command, &mut io::stdin().lock(), output),
    };
    match result.and_then(|()| output.flush()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has gone, as `head` does once it has enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed too, the exit code is all that is left to say.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::from(if error.kind() == io::ErrorKind::InvalidInput {
                2
            } else {
                1
            })
        }
    }
}

fn random_seed() -> io::Result<u64> {
    getrandom::u64()
        .map_err(|cause| io::Error::other(format!("no random seed ({cause}): pass --seed")))
}

/// Options that each parse, but do not go together.
fn bad_options(cause: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, cause.to_string())
}

/// A bar on standard error, if that is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
    ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
