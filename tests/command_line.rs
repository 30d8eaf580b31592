//! `battleship-cli` as a process.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Output, Stdio},
};

use serde_json::Value;

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship-cli"));
    command.args(arguments.split(' '));
    command
}

fn spawn(arguments: &str) -> Child {
    let piped = Stdio::piped;
    command(arguments)
        .stdin(piped())
        .stdout(piped())
        .stderr(piped())
        .spawn()
        .unwrap()
}

fn stdout(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn arena(arguments: &str, threads: &str) -> Value {
    let mut command = command(&format!("arena --json {arguments}"));
    let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
    serde_json::from_str(&stdout(output)).unwrap()
}

#[test]
fn the_engine_replies_at_once_and_exits_at_the_end_of_input() {
    let first_fleet = |arguments| {
        let mut engine = spawn(arguments);
        let mut input = engine.stdin.take().unwrap();
        let mut output = BufReader::new(engine.stdout.take().unwrap()).lines();
        writeln!(input, "new").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), "ok");
        writeln!(input, "place").unwrap();
        let fleet = output.next().unwrap().unwrap();
        drop(input);
        assert!(engine.wait().unwrap().success());
        fleet
    };
    assert_eq!(
        first_fleet("engine --seed 3"),
        first_fleet("engine --level admiral --seed 3")
    );
    assert_ne!(first_fleet("engine"), first_fleet("engine"));
}

#[test]
fn a_closed_output_ends_the_engine_quietly() {
    let mut engine = spawn("engine");
    drop(engine.stdout.take());
    writeln!(engine.stdin.take().unwrap(), "new").unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn bad_options_name_their_cause() {
    for (arguments, cause) in [
        (
            "engine --level boss",
            "possible values: cadet, captain, admiral",
        ),
        ("engine --seed x", "--seed"),
        ("arena --games 0", "--games"),
        ("arena --match 1", "--match"),
        (
            "arena --rules salvo,again",
            "salvo cannot be combined with again",
        ),
        ("arena --fleet A1:A5", "the battleship is not placed"),
        (
            "arena --rules apart --fleet A1:A5\tB1:B4\tC1:C3\tD1:D3\tE1:E2",
            "touches",
        ),
        ("arena --preset lake", "possible values: classic, paper"),
        ("arena --setup sea=4x4", "5 to 10 rows"),
        ("arena --setup apart\tsea=6x6", "no fleet fits"),
        ("hardest --setup apart\tfleet=battleship*12", "too crowded"),
        ("arena --preset pond --setup salvo", "cannot be used with"),
        ("arena --preset islands --fleet A1:A5", "one chart"),
        ("arena --setup sea=6x6 --placer apart", "no room"),
    ] {
        let output = command(arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_failure_to_write_has_an_exit_code_of_its_own() {
    let output = command("train .").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write ."));
}

#[test]
fn a_preset_is_its_words_with_any_rules_given() {
    let report = |setup: &str| {
        let report = arena(&format!("--games 20 --shooter captain {setup}"), "2");
        (
            report["rules"].clone(),
            report["shooters"][0]["histogram"].clone(),
        )
    };
    assert_eq!(
        report("--preset pocket8 --rules salvo"),
        report("--setup salvo\tsea=8x8\tfleet=battleship,cruiser*3,destroyer*3")
    );
    assert_ne!(report("--preset islands").1, report("--preset classic").1);
}

#[test]
#[ignore = "takes a quarter of a minute or more"]
fn the_arena_gives_the_same_games_on_any_number_of_cores() {
    let options = "--games 40 --match 4 --placer admiral --rules salvo,unnamed";
    let lengths = |seed, threads| {
        let report = arena(&format!("{options} --seed {seed}"), threads);
        [0, 1].map(|shooter| report["shooters"][shooter]["histogram"].clone())
    };
    assert_eq!(lengths(5, "1"), lengths(5, "3"));
    assert_ne!(lengths(5, "1"), lengths(6, "1"));
}

#[test]
fn the_arenas_figures_follow_from_its_histogram() {
    let report = arena("--games 101 --shooter cadet,density", "2");
    let [cadet, density] = [0, 1].map(|shooter| &report["shooters"][shooter]);
    let mut lengths: Vec<f64> = Vec::new();
    for (length, games) in cadet["histogram"].as_object().unwrap() {
        lengths.extend((0..games.as_u64().unwrap()).map(|_| length.parse::<f64>().unwrap()));
    }
    lengths.sort_by(f64::total_cmp);
    let mean = lengths.iter().sum::<f64>() / 101.0;
    let variance = lengths
        .iter()
        .map(|length| (length - mean).powi(2))
        .sum::<f64>()
        / 100.0;
    let close = |value: &Value, expected: f64| (value.as_f64().unwrap() - expected).abs() < 1e-9;
    assert_eq!(lengths.len(), 101);
    assert!(close(&cadet["mean"], mean));
    assert!(close(&cadet["median"], lengths[50]));
    assert!(close(&cadet["standard_error"], (variance / 101.0).sqrt()));
    assert!(close(
        &cadet["saved"]["mean"],
        density["mean"].as_f64().unwrap() - mean
    ));
}

#[test]
fn the_arena_prints_a_report_even_for_one_game() {
    let report = stdout(command("arena --games 1").output().unwrap());
    for part in [
        "admiral", "density", "mean", "median", "saved", "per move", "#",
    ] {
        assert!(report.contains(part), "{report}");
    }
    assert!(!report.contains("NaN"), "{report}");
}

#[test]
fn the_search_for_a_hard_fleet_finds_one_harder_than_average() {
    let report = stdout(
        command("hardest --shooter captain --generations 1")
            .output()
            .unwrap(),
    );
    let (fleet, shots) = report.split_once('\n').unwrap();
    assert!(
        fleet.parse::<battleship::rules::Fleet>().is_ok(),
        "{report}"
    );
    assert!(
        shots.split(' ').next().unwrap().parse::<f64>().unwrap() > 50.5,
        "{report}"
    );
}

#[test]
#[ignore = "takes a quarter of a minute or more"]
fn training_writes_the_same_weights_on_any_number_of_cores() {
    let train = |seed: u64, threads: &str| {
        let file = format!(
            "{}/weights-{seed}-{threads}.bin",
            env!("CARGO_TARGET_TMPDIR")
        );
        let mut command = command(&format!("train --games 100 --seed {seed}"));
        stdout(
            command
                .arg(&file)
                .env("RAYON_NUM_THREADS", threads)
                .output()
                .unwrap(),
        );
        std::fs::read(file).unwrap()
    };
    let weights = train(1, "1");
    assert_eq!(
        weights.len(),
        include_bytes!("../src/ai/weights/single.bin").len()
    );
    assert_eq!(weights, train(1, "3"));
    assert_ne!(weights, train(2, "1"));
}

#[test]
fn a_review_reports_the_luck_free_figure() {
    let report = arena("--preset pond --games 6 --shooter admiral --review", "1");
    let admiral = &report["shooters"][0];
    let error = |figure: &Value| figure["standard_error"].as_f64().unwrap();
    assert!((admiral["skill"]["mean"].as_f64().unwrap() - 17.7).abs() < 1.0);
    assert!(error(&admiral["skill"]) < error(admiral));
}

#[test]
fn a_review_reports_the_cost_that_the_figure_adds_to_par() {
    let report = arena(
        "--preset pond --games 6 --shooter cadet,admiral --review",
        "1",
    );
    let mean =
        |shooter: usize, field: &str| report["shooters"][shooter][field]["mean"].as_f64().unwrap();
    assert!(mean(0, "cost") > 1.0 && mean(1, "cost") < 0.1);
    let par = |shooter| mean(shooter, "skill") - mean(shooter, "cost");
    assert!((par(0) - par(1)).abs() < 1e-9);
}

#[test]
fn fitting_writes_a_whole_set_of_weights() {
    let file = format!("{}/coach.bin", env!("CARGO_TARGET_TMPDIR"));
    stdout(command("fit --games 1").arg(&file).output().unwrap());
    let weights = std::fs::read(file).unwrap();
    let shipped = include_bytes!("../src/ai/weights/coach.bin");
    assert_eq!(weights.len(), shipped.len());
    let mut numbers = weights.chunks(4).map(|bytes| bytes.try_into().unwrap());
    assert!(numbers.all(|bytes| f32::from_le_bytes(bytes).is_finite()));
}

#[test]
fn an_armed_arena_counts_turns_and_takes_a_handicap() {
    let report = arena("--games 20 --rules unnamed,armed=2,0,apart", "1");
    assert_eq!(report["rules"], "apart unnamed armed=2,0");
    assert_eq!(report["unit"], "turns");
    for shooter in report["shooters"].as_array().unwrap() {
        let [turns, shots] = [shooter, &shooter["shots"]].map(|it| it["mean"].as_f64().unwrap());
        assert!(turns + 5.0 < shots, "{shooter}");
    }
    let reviewed = arena("--games 4 --preset pond --rules armed --review", "1");
    assert!(
        reviewed["shooters"][0]["accuracy"]["mean"]
            .as_f64()
            .unwrap()
            > 98.0
    );
    for (rules, cause) in [
        ("salvo,armed", "cannot be combined"),
        ("armed=4,0", "0 to 3 sets"),
    ] {
        let output = command(&format!("arena --rules {rules}")).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause));
    }
}
