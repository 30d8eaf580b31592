//! Guards on the arena's figures. The games are seeded, so a failure is never bad luck in one run.
//! The quick ones leave room for sampling error; the ignored ones hold the engine to its targets.

use std::process::Command;

use serde_json::Value;

/// The report on each shooter.
fn arena(arguments: &str) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship-cli"));
    let output = command
        .args(["arena", "--json", "--seed", "77"])
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    report["shooters"].as_array().unwrap().clone()
}

fn mean(figure: &Value) -> f64 {
    figure["mean"].as_f64().unwrap()
}

#[track_caller]
fn assert_within(arguments: &str, range: impl std::ops::RangeBounds<f64>) {
    let first = &arena(arguments)[0];
    let figure = mean(first.get("saved").unwrap_or(first));
    assert!(range.contains(&figure), "{arguments}: {figure}");
}

#[test]
fn each_level_has_its_strength() {
    assert_within("--games 400 --shooter cadet", 57.0..63.0);
    assert_within("--games 400 --shooter captain", 48.0..52.0);
    assert_within("--games 200 --shooter admiral", ..45.5);
}

#[test]
fn each_level_gains_by_its_weapons() {
    assert_within("--games 300 --rules armed --shooter cadet", 49.0..55.0);
    assert_within("--games 300 --rules armed --shooter captain", 39.0..43.0);
    assert_within("--games 200 --rules armed --shooter admiral", ..37.5);
}

#[test]
fn the_admiral_learns_each_habit() {
    assert_within("--games 90 --match 10 --placer edge", 6.0..);
    assert_within("--games 180 --match 10 --placer apart", 2.0..);
    assert_within("--games 45 --match 10 --placer repeat", 18.0..);
    assert_within(
        "--games 180 --match 10 --placer admiral --shooter density",
        49.0..,
    );
}

/// The mean shots of the Cadet, the Captain, the Admiral and density.
fn shots_on(preset: &str, games: u32) -> Vec<f64> {
    let arguments =
        format!("--preset {preset} --games {games} --shooter cadet,captain,admiral,density");
    arena(&arguments)
        .iter()
        .map(|shooter| mean(&shooter["shots"]))
        .collect()
}

#[track_caller]
fn assert_in_order(preset: &str, games: u32) {
    let shots = shots_on(preset, games);
    assert!(
        shots[0] > shots[1] && shots[1] > shots[2] && shots[3] > shots[2],
        "{preset}: {shots:?}"
    );
}

#[test]
fn the_levels_keep_their_order_on_a_crowded_sea() {
    assert_in_order("pocket9", 80);
}

#[test]
fn the_admiral_learns_habits_on_other_setups() {
    assert_within(
        "--preset pocket8 --games 27 --match 10 --placer edge",
        3.0..,
    );
    assert_within("--preset pond --games 180 --match 10 --placer apart", 1.0..);
}

#[test]
#[ignore = "plays about 100,000 games"]
fn the_admiral_leads_on_every_preset() {
    for preset in ["paper", "armada", "pocket8", "pocket9"] {
        assert_in_order(preset, 1000);
    }
    assert_in_order("pond", 10_000);
    assert_in_order("islands", 10_000);
}

#[test]
#[ignore = "plays 10,000 games of ten ships"]
fn the_admiral_reaches_its_target_on_paper() {
    let shots = mean(&arena("--preset paper --games 10000 --shooter admiral")[0]["shots"]);
    assert!(shots <= 55.7, "{shots}");
}

#[test]
#[ignore = "plays about 100,000 games"]
fn the_admiral_reaches_its_targets() {
    assert_within("--games 40000 --shooter admiral", ..=43.5);
    assert_within("--games 10000 --shooter admiral --rules unnamed", ..43.96);
    assert_within("--games 5000 --shooter admiral --rules salvo", ..=10.1);
    assert_within("--games 1800 --match 10 --placer edge", 8.0..);
    assert_within("--games 1800 --match 10 --placer apart", 3.0..);
    assert_within("--games 1800 --match 10 --placer repeat", 18.0..);
    assert_within("--games 9000 --match 10 --placer even", 0.0..);
    assert_within("--games 5000 --placer admiral --shooter density", 45.5..);
    assert_within(
        "--games 1800 --match 10 --placer admiral --shooter density",
        50.0..,
    );
}

#[test]
#[ignore = "needs the exact odds of 30,000 positions"]
fn the_review_ranks_the_levels_and_finds_no_luck() {
    let levels = arena("--games 200 --review --shooter cadet,captain,admiral");
    let accuracies: Vec<f64> = levels
        .iter()
        .map(|level| mean(&level["accuracy"]))
        .collect();
    let is_ranked = accuracies.is_sorted_by(|lower, higher| lower + 5.0 <= *higher);
    assert!(is_ranked && accuracies[2] >= 97.0, "{accuracies:?}");
    let error = |figure: &Value| figure["standard_error"].as_f64().unwrap();
    for (level, truth) in levels.iter().zip([59.22, 49.45, 43.36]) {
        assert!((mean(&level["skill"]) - truth).abs() < 1.0, "{level}");
    }
    for level in &levels[1..] {
        assert!(error(&level["skill"]) < 0.4 * error(level), "{level}");
    }
    for luck in levels.iter().map(|level| &level["luck"]) {
        assert!(mean(luck).abs() < 3.0 * error(luck), "{luck}");
    }
}
