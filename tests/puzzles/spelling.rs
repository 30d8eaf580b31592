use battleship::{
    puzzle::{Line, Piece, Puzzle, SpellingError::*, find_spelling, search},
    rules::Dice,
};

use crate::support::{EXAMPLE, loose_puzzle, puzzle};

#[test]
fn numbers_and_cells_are_read_in_puzz_links_order() {
    let example = puzzle(EXAMPLE);
    let numbers = [
        (Line::Column(1), 1),
        (Line::Column(2), 2),
        (Line::Column(5), 2),
    ];
    let more = [(Line::Row(1), 3), (Line::Row(2), 0), (Line::Row(4), 3)];
    assert!(example.numbers().eq(numbers.into_iter().chain(more)));
    let givens = [("A6", Piece::Water), ("D1", Piece::Left)];
    assert!(
        example
            .givens()
            .eq(givens.map(|(cell, piece)| (cell.parse().unwrap(), piece)))
    );
    assert_eq!(example.to_string(), EXAMPLE);
}

#[test]
fn other_spellings_of_a_puzzle_are_the_same_puzzle() {
    for other in [
        "https://puzz.link/p?battleship/6/6/g12h2g30g3gk0r3w//c",
        "battleship/6/6/.12..2.30.3.k0r3//c\r",
        "battleship/6/6/g12h2g30g3gk0r3w/6/13s/21o/12o/11g/11g/11g",
    ] {
        assert_eq!(puzzle(other), puzzle(EXAMPLE), "{other}");
    }
}

#[test]
fn any_puzzle_is_read_back_as_it_was_written() {
    for original in (0..300).map(loose_puzzle) {
        assert_eq!(puzzle(&original.to_string()), original);
    }
}

#[test]
fn each_fault_is_named() {
    for (text, fault) in [
        ("sudoku/9/9/zzz", NotAPuzzle),
        ("battleship/six/6/r//c", NotAPuzzle),
        ("battleship/6/6/g12h2", CutShort),
        ("battleship/6/6/g12h2//c", CutShort),
        ("battleship/6/6/r/2/11g", CutShort),
        ("battleship/6/6/r!//c", BadCharacter('!')),
        ("battleship/6/6/rf//c", BadCharacter('f')),
        ("battleship/6/6/rzw0//c", TooMuchData),
        ("battleship/6/6/r//x", BadFleet),
        ("battleship/6/6/r/1/31k", BadFleet),
        ("battleship/15/15/z//e", TooLarge),
        ("battleship/99999999999999999999/6/z//c", TooLarge),
        ("battleship/4/6/p//c", TooSmall),
        ("battleship/10/10/z//e", TooManyShips),
        ("battleship/10/10/z/13/11g", TooManyShips),
        ("battleship/6/6/r/0", NoShips),
        ("battleship/10/10/z/1/61vg", ShipTooLong),
        ("battleship/6/6/r/1/22s", BentShip),
        ("battleship/6/6/r7//c", BentShip),
    ] {
        assert_eq!(text.parse::<Puzzle>(), Err(fault), "{text}");
    }
}

#[test]
fn a_spelling_is_found_in_a_mangled_link() {
    for link in [
        "(https://puzz.link/p?battleship/6/6/g12h2g30g3gk0r3w//c).",
        "https://example.org/battleship/#/puzzle/battleship/6/6/g12h2g30g3gk0r3w/cheers",
        "Battleship/6/6/G12h2g30g3gk0r3w//c&fbclid=a/b",
        "battleship/6/6/g12h2g30g3gk0r3w/6/11g/11g/11g/21o/21o/31s_thanks/",
    ] {
        assert_eq!(
            puzzle(&find_spelling(link).unwrap()),
            puzzle(EXAMPLE),
            "{link}"
        );
    }
}

#[test]
fn a_mutated_spelling_is_refused_or_is_a_sound_puzzle() {
    let (mut dice, mut accepted) = (Dice::new(1), 0);
    for seed in 0..4_000 {
        let mut text: Vec<char> = loose_puzzle(seed % 40).to_string().chars().collect();
        let (at, other) = (
            dice.below(text.len()),
            dice.pick(&Vec::from_iter("01569afgkz./?é".chars())),
        );
        match dice.below(3) {
            0 => text.extend(other),
            1 => drop(text.remove(at)),
            _ => text[at] = other.unwrap(),
        }
        let text = String::from_iter(text);
        for text in find_spelling(&text).into_iter().chain([text]) {
            if let Ok(read) = text.parse::<Puzzle>() {
                assert_eq!(puzzle(&read.to_string()), read);
                assert!(search::solve(&read, &mut || true).is_ok());
                accepted += 1;
            }
        }
    }
    assert!(accepted > 500, "{accepted}");
}
