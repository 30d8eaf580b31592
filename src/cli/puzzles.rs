//! `battleship-cli puzzle`: solves, counts, grades and makes solitaire puzzles.

use std::{
    io::{self, BufRead, Read, Write},
    time::{Duration, Instant},
};

use clap::{Subcommand, ValueEnum, builder::PossibleValue};

use crate::{
    puzzle::{
        Flaw, Grade, Graded, Puzzle, Size, SpellingError, make,
        search::{self, Patience, Solutions},
        spell_fleet,
    },
    rules::Dice,
};

/// The most bytes in a line, with its ending. No puzzle has a tenth of them.
const LONGEST_LINE: u64 = 4096;
/// A little under ten seconds, so that even a refusal comes within them.
const PATIENCE: Duration = Duration::from_millis(9_800);

pub(super) const HELP: &str = "\
solve, count and grade read one puzzle a line from standard input, as puzz.link spells it:
  battleship/6/6/g12h2g30g3gk0r3w//c";

#[derive(Subcommand)]
pub(super) enum PuzzleCommand {
    /// Answer each puzzle with `unique` and its fleet, `several` or `none`
    Solve,
    /// Answer each puzzle with its number of solutions
    Count,
    /// Answer each puzzle with `easy`, `medium`, `hard`, `expert` or `beyond`
    Grade,
    /// Print new puzzles, one a line
    Make {
        /// How many rows, and how many columns
        #[arg(long, default_value = "10")]
        size: Size,
        /// The hardest technique that each needs
        #[arg(long, default_value = "medium", ignore_case = true)]
        grade: Grade,
        /// How many puzzles
        #[arg(long, default_value_t = 1)]
        count: u64,
        /// The same seed gives the same puzzles [default: random]
        #[arg(long)]
        seed: Option<u64>,
    },
}

impl ValueEnum for Size {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}

impl ValueEnum for Grade {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("the line is too large, at over 4 KiB")]
    TooLong,
    #[error("malformed: the line is not UTF-8")]
    NotUtf8,
    #[error(transparent)]
    Spelling(#[from] SpellingError),
    #[error(transparent)]
    Flaw(#[from] Flaw),
    #[error("counting would take over ten seconds")]
    TooManyToCount,
}

pub(super) fn run(
    command: &PuzzleCommand,
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<()> {
    match *command {
        PuzzleCommand::Solve => answer_each(solve, input, output),
        PuzzleCommand::Count => answer_each(count, input, output),
        PuzzleCommand::Grade => answer_each(grade, input, output),
        PuzzleCommand::Make {
            size,
            grade,
            count,
            seed,
        } => {
            let mut dice = Dice::new(seed.map_or_else(super::random_seed, Ok)?);
            (0..count).try_for_each(|_| {
                writeln!(output, "{}", make(size, grade, dice.roll()).puzzle)?;
                output.flush()
            })
        }
    }
}

fn solve(puzzle: Puzzle, patience: Patience<'_>) -> Result<String, Refusal> {
    Ok(
        match search::solve(&puzzle, patience).map_err(|_| Flaw::TooSlow)? {
            Solutions::Unique(solution) => format!("unique {}", spell_fleet(solution)),
            Solutions::Several => "several".into(),
            Solutions::None => "none".into(),
        },
    )
}

fn count(puzzle: Puzzle, patience: Patience<'_>) -> Result<String, Refusal> {
    let count = search::count(&puzzle, patience).map_err(|_| Refusal::TooManyToCount)?;
    Ok(count.to_string())
}

fn grade(puzzle: Puzzle, patience: Patience<'_>) -> Result<String, Refusal> {
    let grade = Graded::of(puzzle, patience)?.grade;
    Ok(grade.map_or("beyond", Grade::word).into())
}

fn answer_each(
    answer: fn(Puzzle, Patience<'_>) -> Result<String, Refusal>,
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<()> {
    while let Some(line) = next_line(input)? {
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        let deadline = Instant::now() + PATIENCE;
        match line.and_then(|line| answer(line.parse()?, &mut || Instant::now() < deadline)) {
            Ok(answer) => writeln!(output, "{answer}")?,
            Err(refusal) => writeln!(output, "error {refusal}")?,
        }
        output.flush()?;
    }
    Ok(())
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Refusal>>> {
    let mut line = Vec::new();
    let length = (input.by_ref().take(LONGEST_LINE)).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(Refusal::TooLong)));
    }
    Ok((length > 0).then(|| String::from_utf8(line).map_err(|_| Refusal::NotUtf8)))
}
