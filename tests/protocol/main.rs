//! The engine protocol: its replies, each of its errors, and that no input can break it.

mod errors;
mod setups;
mod weapons;

use battleship::{
    ai::{self, Level, Memory},
    cli::protocol::serve,
    rules::{Answer, Cell, Dice, Fleet, Rules, Shot, View},
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

const FLEET: &str = "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9";
const SEED: u64 = 11;

fn replies_at(level: Level, input: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    serve(level, SEED, &mut &input[..], &mut output).unwrap();
    String::from_utf8(output)
        .unwrap()
        .lines()
        .map(String::from)
        .collect()
}

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    replies_at(Level::Admiral, input.as_ref())
}

/// A game against `FLEET` in which these cells have been told.
fn game_after(rules: &str, cells: impl Iterator<Item = Cell>) -> String {
    let fleet: Fleet = FLEET.parse().unwrap();
    let mut view = View::new(rules.parse().unwrap());
    let mut input = format!("new {rules}\n");
    for cell in cells {
        let answer = Answer::of(&fleet, view.rules(), view.tried(), cell);
        view.tell(Shot { cell, answer }).unwrap();
        input += &format!("tell {}\n", Shot { cell, answer });
    }
    input
}

#[test]
fn the_first_game_is_the_librarys_own_for_that_seed() {
    let fleet: Fleet = FLEET.parse().unwrap();
    for level in Level::ALL {
        for (rules, count) in [(Rules::CLASSIC, 1), (Rules::SALVO, 5)] {
            let memory = Memory::default();
            let own = ai::place(level, rules, &memory, SEED).to_string();
            let mut script = vec![(format!("new {rules}"), "ok".into()), ("place".into(), own)];
            let mut view = View::new(rules);
            while view.afloat().next().is_some() {
                let call = ai::aim(level, &view, count, &memory, SEED);
                let spelled: Vec<String> = call.iter().map(Cell::to_string).collect();
                script.push((format!("fire {count}"), spelled.join(" ")));
                for cell in call {
                    let answer = Answer::of(&fleet, rules, view.tried(), cell);
                    view.tell(Shot { cell, answer }).unwrap();
                    script.push((format!("tell {}", Shot { cell, answer }), "ok".into()));
                }
            }
            let (input, expected): (Vec<String>, Vec<String>) = script.into_iter().unzip();
            assert_eq!(replies_at(level, input.join("\n").as_bytes()), expected);
        }
    }
}

#[test]
fn asking_twice_gives_the_same_and_a_new_game_differs() {
    let got =
        replies("new salvo\nplace\nfire 5\nincoming A1\nplace\nfire 5\nnew salvo\nplace\nfire 5");
    assert_eq!(got[1..3], got[4..6]);
    assert!(got[1] != got[7] && got[2] != got[8]);
}

#[test]
fn input_may_be_spelled_loosely() {
    let loose = "\n  NEW  Apart\tSALVO \r\n\r\n Tell h-6  MISS\r\ntell a1 Hit CARRIER\n   \nINCOMING h6 A-9\n\
                 Fire  2\nREVEAL a5:a-1 F3:C3 j10:j8 E6:G6 B9:A9";
    let strict = format!(
        "new salvo apart\ntell H6 miss\ntell A1 hit carrier\nincoming H6 A9\nfire 2\nreveal {FLEET}\n"
    );
    assert_eq!(replies(loose), replies(strict));
    assert!(
        replies(loose)
            .iter()
            .all(|reply| !reply.starts_with("error"))
    );
}

#[test]
fn odds_are_exact_whatever_has_been_learned() {
    let got = replies(format!("new\nreveal {FLEET}\nnew\ntell G7 miss\nodds"));
    let words: Vec<&str> = got[4].split(' ').collect();
    assert_eq!(
        (words.len(), words[0], words[1]),
        (102, "exact", "23972467524")
    );
    assert_eq!(words[2 + "G7".parse::<Cell>().unwrap().index()], "0");
}

#[test]
fn the_admiral_learns_from_reveal() {
    let got = replies(format!("new\nreveal {FLEET}\n").repeat(2) + "new\nfire 1");
    assert!(
        FLEET
            .parse::<Fleet>()
            .unwrap()
            .cells()
            .contains(got[5].parse().unwrap())
    );
}

#[test]
fn the_admiral_learns_from_incoming_even_with_no_reveal() {
    let top_half: Vec<String> = Cell::all().take(50).map(|cell| cell.to_string()).collect();
    let got = replies(format!("new\nincoming {}\n", top_half.join(" ")).repeat(5) + "new\nplace");
    let own: Fleet = got[11].parse().unwrap();
    assert!(
        own.cells().iter().filter(|cell| cell.row() >= 5).count() >= 12,
        "{own}"
    );
}

fn script(rules: Rules, seed: u64) -> Vec<u8> {
    let mut dice = Dice::new(seed);
    let cells = Cell::all().filter(|_| dice.below(3) > 0);
    let game = game_after(&rules.to_string(), cells);
    format!(
        "{game}fire 1\nfire 5\nodds\nplace\nincoming H6 A9\nreveal {FLEET}\nnew\nplace\nfire 1\n"
    )
    .into_bytes()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mutated_input_gets_one_reply_a_line_and_errors_change_nothing(
        level in prop::sample::select(&Level::ALL),
        rules in prop::sample::select(Rules::all().collect::<Vec<_>>()),
        seed: u64,
        edits in prop::collection::vec((0..4, any::<Index>(), any::<Index>(), any::<u8>()), 1..30),
    ) {
        let mut input = script(rules, seed);
        for (kind, at, from, byte) in edits {
            let (at, from) = (at.index(input.len()), from.index(input.len()));
            match kind {
                0 => input[at] = byte,
                1 => input[at] = input[from],
                2 => input.insert(at, input[from]),
                _ => drop(input.remove(at)),
            }
        }
        let blank = |line: &&[u8]| str::from_utf8(line).is_ok_and(|line| line.trim().is_empty());
        let lines: Vec<&[u8]> = input.split(|&byte| byte == b'\n').filter(|line| !blank(line)).collect();
        let got = replies_at(level, &input);
        prop_assert_eq!(got.len(), lines.len());

        let accepted = lines.into_iter().zip(got).filter(|(_, reply)| !reply.starts_with("error "));
        let (lines, got): (Vec<&[u8]>, Vec<String>) = accepted.unzip();
        prop_assert_eq!(replies_at(level, &lines.join(&b'\n')), got);
    }
}
