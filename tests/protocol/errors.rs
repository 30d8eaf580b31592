//! Each error of the protocol names its cause and changes nothing.

use battleship::rules::{Cell, Fleet};

use super::{FLEET, game_after, replies};

/// Asserts that `line` gets an error with this cause, and that what follows is as if it never came.
#[track_caller]
pub fn refuses(before: &str, line: impl AsRef<[u8]>, cause: &str) {
    let after = format!("\nfire 1\nplace\nreveal {FLEET}\nnew\nplace\nfire 1\n");
    let mut got = replies([before.as_bytes(), b"\n", line.as_ref(), after.as_bytes()].concat());
    let refusal = got.remove(before.lines().count());
    assert!(
        refusal.starts_with("error ") && refusal.contains(cause),
        "{refusal}"
    );
    assert!(
        got[..before.lines().count()]
            .iter()
            .all(|reply| !reply.starts_with("error"))
    );
    assert_eq!(got, replies(format!("{before}{after}")));
}

#[test]
fn unknown_words_are_refused() {
    refuses("new", "launch", "no command called \"launch\"");
    refuses("new", "new blitz", "no rule called \"blitz\"");
    refuses("new", "tell A1 hit canoe", "no ship called \"canoe\"");
    refuses("new", "tell A1 splash", "an answer is");
    refuses("new", "tell A1 miss carrier", "an answer is");
    refuses("new", "tell A1 sunk", "an answer is");
    for line in [
        "place now",
        "odds A1",
        "fire",
        "fire one",
        "fire -1",
        "fire 1 2",
        "tell",
        "incoming",
    ] {
        refuses("new", line, "usage");
    }
}

#[test]
fn bad_cells_are_refused() {
    for cell in ["K1", "A0", "A11", "A99999999999999999999"] {
        refuses("new", format!("tell {cell} miss"), "off the grid");
        refuses("new", format!("incoming B2 {cell}"), "off the grid");
    }
    for cell in ["é6", "6H", "H06", "H--6", "H"] {
        refuses("new", format!("tell {cell} miss"), "a letter and a number");
    }
    refuses(
        "new",
        "reveal A1:A5 C3:F3 J9:J11 E6:G6 A9:B9",
        "\"J11\": the cell is off the grid",
    );
    refuses(
        "new\ntell H6 miss",
        "tell h-6 miss",
        "H6 has already been answered",
    );
    refuses("new\nincoming H6", "incoming B2 H6", "already called H6");
    refuses("new", "incoming B2 B2", "already called B2");
}

#[test]
fn a_hit_in_the_wrong_form_is_refused() {
    refuses("new", "tell A1 hit", "must name its ship");
    refuses("new unnamed", "tell A1 hit carrier", "names no ship");
}

#[test]
fn an_answer_that_no_fleet_fits_is_refused() {
    let no_fit = "no legal fleet fits";
    refuses("new", "tell A1 sunk destroyer", no_fit);
    refuses("new\ntell A1 hit carrier", "tell B2 hit carrier", no_fit);
    refuses(
        "new\ntell A9 hit destroyer",
        "tell B9 hit destroyer",
        no_fit,
    );
    refuses(
        "new\ntell A1 hit carrier\ntell B1 miss",
        "tell A3 miss",
        no_fit,
    );
    refuses(
        "new apart\ntell A1 hit carrier",
        "tell B2 hit cruiser",
        no_fit,
    );
    let scattered = "new unnamed\ntell A1 hit\ntell B2 hit\ntell C3 hit\ntell D4 hit\ntell E5 hit";
    refuses(scattered, "tell F6 hit", no_fit);
    let sunk = "new\ntell A9 hit destroyer\ntell B9 sunk destroyer";
    refuses(sunk, "tell C9 hit destroyer", "already sunk");
}

#[test]
fn a_miss_that_leaves_no_room_for_ships_not_yet_hit_is_refused() {
    let fleet: Fleet = FLEET.parse().unwrap();
    let only_ships_left = game_after("", (!fleet.cells()).iter());
    refuses(
        only_ships_left.trim(),
        "tell A9 miss",
        "no legal fleet fits",
    );
}

#[test]
fn a_bad_number_of_shots_is_refused() {
    refuses("new", "fire 2", "unless the game is salvo");
    refuses("new", "fire 0", "one shot");
    for count in ["0", "6", "99999999999999999999999"] {
        refuses("new salvo", format!("fire {count}"), "1 to 5");
    }
    let fleet: Fleet = FLEET.parse().unwrap();
    refuses(
        game_after("", fleet.cells().iter()).trim(),
        "fire 1",
        "every ship is sunk",
    );
    refuses(
        game_after("salvo", Cell::all().take(98)).trim(),
        "fire 3",
        "too few cells are left: 2",
    );
}

#[test]
fn a_bad_fleet_is_refused() {
    refuses("new", "reveal", "the carrier is not placed");
    refuses(
        "new",
        "reveal A1:A5 C3:F3 J8:J10 E6:G6",
        "the destroyer is not placed",
    );
    refuses("new", format!("reveal {FLEET} J1:J2"), "more ships than");
    refuses(
        "new",
        "reveal A1:A4 C3:F3 J8:J10 E6:G6 A9:B9",
        "the carrier needs",
    );
    refuses("new", "reveal A1:A5 A3:D3 J8:J10 E6:G6 A9:B9", "overlaps");
    refuses(
        "new apart",
        "reveal A1:A5 B6:E6 J8:J10 G1:G3 A9:B9",
        "touches",
    );
    refuses(
        "new\ntell A1 miss",
        format!("reveal {FLEET}"),
        "contradicts the answer \"A1 miss\"",
    );
    refuses(
        "new\ntell J8 hit submarine",
        format!("reveal {FLEET}"),
        "contradicts",
    );
}

#[test]
fn salvo_with_again_is_refused() {
    refuses(
        "new\ntell E5 miss",
        "new again salvo",
        "salvo cannot be combined with again",
    );
}

#[test]
fn commands_outside_a_game_are_refused() {
    let reveal = format!("reveal {FLEET}");
    for line in [
        "place",
        "fire 1",
        "tell A1 miss",
        "odds",
        "incoming A1",
        &reveal,
    ] {
        refuses("", line, "no game is in progress");
        refuses(&format!("new\n{reveal}"), line, "no game is in progress");
    }
}

#[test]
fn bad_bytes_and_long_lines_are_refused() {
    refuses("new", b"tell A1 \xff miss", "not UTF-8");
    for length in [4097, 4098, 4099, 1 << 20] {
        refuses(
            "new",
            "new".to_string() + &" ".repeat(length - 3),
            "over 4 KiB",
        );
    }
    assert_eq!(
        replies(format!("{0:4096}\n{0:4096}\r\n{0:4096}", "new")),
        ["ok"; 3]
    );
    assert_eq!(replies("x".repeat(5000)), ["error the line is over 4 KiB"]);
}
