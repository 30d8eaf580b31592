//! `battleship-cli puzzle` as a process.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

const EXAMPLE: &str = "battleship/6/6/g12h2g30g3gk0r3w//c";
const NO_SOLUTION: &str = "battleship/6/6/000000000000//c";
const ONE_BOAT: &str = "battleship/5/5/p/1/11g";

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship-cli"));
    command.arg("puzzle").args(arguments.split(' '));
    let piped = Stdio::piped;
    command
        .stdin(piped())
        .stdout(piped())
        .stderr(piped())
        .spawn()
        .unwrap()
}

/// Waits for each answer before it sends the next line, so an answer that is not flushed would hang.
fn answers<Line: AsRef<[u8]>>(command: &str, lines: &[Line]) -> Vec<String> {
    let mut child = spawn(command);
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let ask = |line: &Line| {
        input
            .write_all(&[line.as_ref(), b"\r\n\n"].concat())
            .unwrap();
        output.next().unwrap().unwrap()
    };
    let answers = lines.iter().map(ask).collect();
    drop(input);
    assert!(child.wait().unwrap().success());
    answers
}

#[test]
fn solve_count_and_grade_answer_each_line() {
    let lines = [EXAMPLE, NO_SOLUTION, ONE_BOAT];
    let unique = "unique E4:E6 D1:D2 A3:B3 B1:B1 B6:B6 F1:F1";
    assert_eq!(answers("solve", &lines), [unique, "none", "several"]);
    assert_eq!(answers("count", &lines), ["1", "0", "25"]);
    let flaws = [
        "error the puzzle has no solution",
        "error the puzzle has several solutions",
    ];
    assert_eq!(answers("grade", &lines[1..]), flaws);
}

#[test]
fn a_bad_line_gets_its_cause_and_the_next_is_answered() {
    let long = [b'z'; 10_000];
    let lines: [&[u8]; 5] = [
        b"hello",
        b"\xff",
        &long,
        b"battleship/15/15/z//e",
        ONE_BOAT.as_bytes(),
    ];
    let starts = [
        "error malformed",
        "error malformed",
        "error the line is too large",
        "error the grid is too large",
        "25",
    ];
    for (answer, start) in answers("count", &lines).iter().zip(starts) {
        assert!(answer.starts_with(start), "{answer}");
    }
}

#[test]
fn make_follows_its_seed_and_its_grade() {
    let make = |arguments| spawn(arguments).wait_with_output().unwrap();
    let made = make("make --size 8 --grade hard --count 3 --seed 1");
    assert_eq!(made, make("make --size 8 --grade hard --count 3 --seed 1"));
    let made = String::from_utf8(made.stdout).unwrap();
    assert!(made.lines().all(|line| line.starts_with("battleship/8/8/")));
    assert_eq!(
        answers("grade", &made.lines().collect::<Vec<_>>()),
        ["hard"; 3]
    );
    assert_eq!(make("make --size 7").status.code(), Some(2));
}

#[test]
#[ignore = "it takes ten seconds"]
fn a_count_that_would_take_too_long_is_refused() {
    let refusal = "error counting would take over ten seconds";
    assert_eq!(
        answers("count", &["battleship/10/10/z//d", ONE_BOAT]),
        [refusal, "25"]
    );
}
