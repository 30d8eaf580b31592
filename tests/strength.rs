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
fn the_admiral_learns_each_habit() {
    assert_within("--games 90 --match 10 --placer edge", 6.0..);
    assert_within("--games 180 --match 10 --placer apart", 2.0..);
    assert_within("--games 45 --match 10 --placer repeat", 18.0..);
    assert_within(
        "--games 180 --match 10 --placer admiral --shooter density",
        49.0..,
    );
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
    assert!(accuracies.is_sorted(), "{accuracies:?}");
    for luck in levels.iter().map(|level| &level["luck"]) {
        assert!(
            mean(luck).abs() < 3.0 * luck["standard_error"].as_f64().unwrap(),
            "{luck}"
        );
    }
}
