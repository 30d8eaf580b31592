//! Accuracy, the costliest shots, and the luck-free figure.

use battleship::rules::general::Hunt;
use battleship::{
    ai::{
        Level,
        coach::{Lesson, judge, par, summarise},
    },
    rules::{Cell, general::Setup},
};

use crate::support::{SMALL, cell, game, setup, spread, summary, turns, view};

#[test]
fn a_summary_adds_up_and_blames_one_missed_cell_once() {
    let told = "G2 hit cruiser,G3 hit cruiser,G4 miss,A1 miss,A7 miss,C5 miss,G1 sunk cruiser";
    let end = view(SMALL, told);
    let turns = turns(&end);
    let grades: Vec<_> = turns.iter().map(|turn| turn.grades[0]).collect();
    let summary = summary(&end, &turns, Cell::COUNT, 20.0);
    assert_eq!(
        (summary.hits, summary.lesson),
        (3, Some(Lesson::WoundedShip))
    );
    let chances: f64 = grades.iter().map(|grade| grade.chance).sum();
    let scores: f64 = grades.iter().map(|grade| grade.score).sum();
    assert!((summary.expected_hits - chances).abs() < 1e-9);
    assert!((summary.accuracy - 100.0 * scores / 7.0).abs() < 1e-9);

    assert!(grades[3..6].iter().all(|grade| grade.best == cell("G1")));
    let strays: Vec<_> = (summary.costliest.iter())
        .filter(|index| (3..6).contains(*index))
        .collect();
    assert_eq!(strays, [&summary.costliest[0]]);
    let worst = grades[summary.costliest[0]];
    assert!(grades.iter().all(|grade| grade.cost <= worst.cost));
}

#[test]
fn cells_without_an_answer_count_only_as_expected_hits() {
    let end = view("salvo sea=5x5 fleet=boat", "C3 sunk boat");
    let turn = judge(&end.rewound(0), &[cell("C3"), cell("A1")], end.shots());
    let summary = summarise(&Hunt::solo(end.clone()), &[&turn], 13.0);
    assert_eq!((summary.hits, summary.expected_hits), (1, 2.0 / 25.0));
    // Any order of search takes 13 shots on average, so the first-shot hit is all luck.
    assert!((summary.skill - 13.0).abs() < 1.0, "{summary:?}");
}

#[test]
fn a_game_with_no_shots_is_at_par() {
    let summary = summarise(&Hunt::solo(view("", "")), &[], 43.0);
    assert_eq!((summary.accuracy, summary.skill), (100.0, 43.0));
    assert_eq!((summary.lesson, summary.costliest), (None, vec![]));
}

/// The mean and spread of a level's shots, and the same of its figures after `cut` shots and in all.
fn figures(level: Level, setup: Setup, games: u64, cut: usize, par: f64) -> [(f64, f64); 3] {
    let mut figures = [const { Vec::new() }; 3];
    for seed in 2026..2026 + games {
        let end = game(level, setup, seed);
        let turns = turns(&end);
        figures[0].push(turns.len() as f64);
        figures[1].push(summary(&end, &turns, cut, par).skill);
        figures[2].push(summary(&end, &turns, Cell::COUNT, par).skill);
    }
    figures.map(|figures| spread(&figures))
}

#[test]
fn the_figure_has_the_true_mean_and_little_of_the_spread() {
    let setup = setup(SMALL);
    let shots = |seed| game(Level::Captain, setup, seed).shots().len() as f64;
    let (truth, _) = spread(&(0..500).map(shots).collect::<Vec<_>>());
    let [raw, cut, whole] = figures(Level::Captain, setup, 20, 14, par(setup));
    assert!((whole.0 - truth).abs() < 1.0, "{whole:?} against {truth}");
    assert!((cut.0 - truth).abs() < 1.5, "{cut:?} against {truth}");
    assert!(whole.1 < 0.5 * raw.1, "{whole:?} against {raw:?}");
}

#[test]
#[ignore = "needs the exact odds of 15,000 positions"]
fn a_classic_game_cut_short_keeps_its_figure() {
    // Much of what the Cadet wastes comes late, and shows in no earlier shot.
    for (level, slack) in Level::ALL.into_iter().zip([4.0, 1.0, 0.5]) {
        let [_, cut, whole] = figures(level, Setup::CLASSIC, 100, 40, par(Setup::CLASSIC));
        println!(
            "{level:?}: {:.1} after 40 shots, {:.1} in all",
            cut.0, whole.0
        );
        assert!((cut.0 - whole.0).abs() < slack);
    }
}
