//! How long puzzles take to make, hint at and solve: `cargo bench --bench puzzles`.
//!
//! `PUZZLES` may name a file of other people's puzzles to measure too. Each of its lines is a JSON
//! object with the fields of [`Published`].

use std::{collections::BTreeMap, env, error::Error, fs, time::Instant};

use battleship::puzzle::{
    Grade, Graded, Hint, Puzzle, Size, hint, make,
    search::{self, Solutions},
    spell_fleet,
};
use serde::Deserialize;

const MADE_OF_EACH_KIND: u64 = 200;

#[derive(Deserialize)]
struct Published {
    puzzle: Puzzle,
    fleet: String,
    without_givens: Puzzle,
    solutions_without_givens: u64,
}

/// In milliseconds. A budget is set on the slowest, which an average would hide.
#[derive(Default)]
struct Times(Vec<f64>);

impl Times {
    fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed().as_secs_f64() * 1e3);
        result
    }

    fn print(mut self, label: &str) {
        self.0.sort_by(f64::total_cmp);
        let count = self.0.len();
        let mean = self.0.iter().sum::<f64>() / count as f64;
        let [high, worst] = [99, 100].map(|percent| self.0[(count * percent).div_ceil(100) - 1]);
        println!(
            "{label:<24} mean {mean:.3} ms, 99th percentile {high:.2}, worst {worst:.2} (n = {count})"
        );
    }
}

/// The hints that finish a puzzle.
fn hints_for(graded: &Graded, times: &mut Times) -> Vec<Hint> {
    let (mut marks, mut hints) = (graded.puzzle.start(), Vec::new());
    while marks.ship != graded.solution {
        let next = times.of(|| hint(&graded.puzzle, marks, &mut || true));
        let next = next.expect("the puzzle is proper");
        let after = next.applied_to(marks);
        assert!(after != marks && after.wrong(graded.solution).is_empty());
        marks = after;
        hints.push(next);
    }
    hints
}

fn supposition_lengths(hints: &[Hint]) -> BTreeMap<usize, usize> {
    let mut lengths = BTreeMap::new();
    for hint in hints {
        if let Hint::Supposition(supposition) = hint {
            *lengths.entry(supposition.steps.len()).or_default() += 1;
        }
    }
    lengths
}

fn made() {
    let (mut hinting, mut hints) = (Times::default(), Vec::new());
    for size in Size::ALL {
        for grade in Grade::ALL {
            let mut making = Times::default();
            for seed in 0..MADE_OF_EACH_KIND {
                let graded = making.of(|| make(size, grade, seed));
                hints.extend(hints_for(&graded, &mut hinting));
            }
            making.print(&format!("make {} {}", size.word(), grade.word()));
        }
    }
    hinting.print("hint");
    println!("suppositions by steps    {:?}", supposition_lengths(&hints));
}

fn sorted(fleet: &str) -> Vec<&str> {
    let mut ships: Vec<_> = fleet.split(' ').collect();
    ships.sort_unstable();
    ships
}

fn published(path: &str) -> Result<(), Box<dyn Error>> {
    let [mut solving, mut counting, mut hinting] = [(); 3].map(|()| Times::default());
    let (mut grades, mut all_hints, mut searched) = (BTreeMap::new(), Vec::new(), 0);
    for line in fs::read_to_string(path)?.lines() {
        let known: Published = serde_json::from_str(line)?;
        let solutions = solving.of(|| search::solve(&known.puzzle, &mut || true));
        let count = counting.of(|| search::count(&known.without_givens, &mut || true));
        let graded = Graded::of(known.puzzle, &mut || true)?;
        assert_eq!(solutions, Ok(Solutions::Unique(graded.solution)));
        assert_eq!(sorted(&spell_fleet(graded.solution)), sorted(&known.fleet));
        assert_eq!(count, Ok(known.solutions_without_givens));
        *grades
            .entry(graded.grade.map_or("beyond", Grade::word))
            .or_insert(0) += 1;
        let hints = hints_for(&graded, &mut hinting);
        searched += usize::from(hints.iter().any(|it| matches!(it, Hint::Searched { .. })));
        all_hints.extend(hints);
    }
    solving.print("published: solve");
    counting.print("published: count");
    hinting.print("published: hint");
    println!("grades                   {grades:?}");
    println!(
        "suppositions by steps    {:?}",
        supposition_lengths(&all_hints)
    );
    println!("puzzles with a hint from the exact search: {searched}");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    if let Ok(path) = env::var("PUZZLES") {
        published(&path)?;
    }
    made();
    Ok(())
}
