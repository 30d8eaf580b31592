use std::collections::HashSet;

use battleship::{
    puzzle::{
        Line, Piece, Puzzle, kind_of_length,
        search::{GaveUp, Solutions, count, solve, thousands},
        spell_fleet,
    },
    rules::{CellSet, Dice, general::Placement},
};

use crate::support::{EXAMPLE, any_cell, loose_puzzle, obeys, puzzle, solutions};

/// Every fleet on the puzzle's sea, whatever its clues.
fn every_fleet(puzzle: &Puzzle) -> HashSet<CellSet> {
    let lay = |fleets: HashSet<CellSet>, length| {
        let places: Vec<_> = Placement::all(kind_of_length(length), puzzle.sea()).collect();
        let longer = fleets.into_iter().flat_map(|fleet| {
            let apart = places
                .iter()
                .filter(move |it| !it.cells().meets(fleet.grown()));
            apart.map(move |it| fleet | it.cells())
        });
        longer.collect()
    };
    puzzle
        .ships()
        .each()
        .fold(HashSet::from([CellSet::EMPTY]), lay)
}

#[test]
fn the_example_has_its_one_solution() {
    let Ok(Solutions::Unique(solution)) = solve(&puzzle(EXAMPLE), &mut || true) else {
        panic!("it has no one solution");
    };
    assert_eq!(spell_fleet(solution), "E4:E6 D1:D2 A3:B3 B1:B1 B6:B6 F1:F1");
}

#[test]
fn the_search_finds_what_plain_enumeration_does_and_each_only_once() {
    let mut verdicts = [0; 3];
    for sea in 0..3 {
        let fleets = every_fleet(&loose_puzzle(sea));
        for seed in (sea..400).step_by(4) {
            let (mut puzzle, mut dice) = (loose_puzzle(seed), Dice::new(!seed));
            // A clue at random, which may well be false.
            let cell = any_cell(puzzle.sea().cells(), &mut dice).unwrap();
            match dice.below(4) {
                0 => puzzle.set_given(cell, dice.pick(&Piece::ALL)),
                1 => puzzle.set_number(Line::Row(cell.row()), Some(dice.below(4) as u8)),
                _ => {}
            }
            let expected: HashSet<_> = fleets
                .iter()
                .copied()
                .filter(|&it| obeys(&puzzle, it))
                .collect();
            assert_eq!(HashSet::from_iter(solutions(&puzzle)), expected, "{puzzle}");
            assert_eq!(
                count(&puzzle, &mut || true),
                Ok(expected.len() as u64),
                "{puzzle}"
            );
            let verdict = match Vec::from_iter(&expected)[..] {
                [] => Solutions::None,
                [&only] => Solutions::Unique(only),
                _ => Solutions::Several,
            };
            assert_eq!(solve(&puzzle, &mut || true), Ok(verdict), "{puzzle}");
            verdicts[expected.len().min(2)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&it| it > 20), "{verdicts:?}");
}

#[test]
fn ships_may_lie_along_the_far_edges_of_the_largest_sea() {
    for blank in [
        "battleship/10/10/z/2/11g/51v",
        "battleship/10/5/u/3/41u/51v/51v",
    ]
    .map(puzzle)
    {
        assert_eq!(
            count(&blank, &mut || true),
            Ok(every_fleet(&blank).len() as u64)
        );
    }
}

#[test]
fn hopeless_puzzles_are_settled_with_no_patience_at_all() {
    for text in [
        "battleship/10/10/22222222222222222223//d",
        "battleship/10/10/p3333333333//d",
        "battleship/10/10/fy//d",
        "battleship/6/6/r//d",
        "battleship/10/10/z2//d",
    ] {
        assert_eq!(
            solve(&puzzle(text), &mut || false),
            Ok(Solutions::None),
            "{text}"
        );
    }
}

#[test]
fn a_count_that_is_out_of_reach_is_given_up() {
    let blank = puzzle("battleship/10/10/z//d");
    assert_eq!(solve(&blank, &mut || false), Ok(Solutions::Several));
    assert_eq!(count(&blank, &mut thousands(5)), Err(GaveUp));
}
