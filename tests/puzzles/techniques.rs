//! Each technique against the exact search, on puzzles with any number of solutions.

use std::{collections::HashSet, mem::discriminant};

use battleship::{
    puzzle::{Mark, Marks, Puzzle, Reach, Supposition, Survey, Technique},
    rules::{CellSet, Dice},
};

use crate::support::{any_cell, loose_puzzle, obeys, solutions};

/// Some marks of one solution, perhaps with a false one, and every solution that they allow.
fn positions(seeds: u64, mut check: impl FnMut(&Puzzle, Marks, &[CellSet])) {
    for seed in 0..seeds {
        let (puzzle, mut dice) = (loose_puzzle(seed), Dice::new(!seed));
        let mut allowed = solutions(&puzzle);
        let (truth, mut marks) = (dice.pick(&allowed).unwrap(), puzzle.start());
        while let Some(cell) = any_cell(puzzle.sea().cells() - marks.cells(), &mut dice) {
            check(&puzzle, marks, &allowed);
            if allowed.is_empty() {
                break;
            }
            let mark = Mark::at(cell, truth);
            let mark = if dice.below(30) == 0 {
                mark.other()
            } else {
                mark
            };
            marks = marks.with(cell.into(), Some(mark));
            allowed.retain(|&solution| marks.wrong(solution).is_empty());
        }
    }
}

#[test]
fn every_step_is_true_of_every_solution_and_every_reason_is_met() {
    let mut reasons = HashSet::new();
    positions(1_200, |puzzle, marks, allowed| {
        let survey = Survey::new(puzzle, marks);
        for step in Technique::ALL.iter().flat_map(|it| it.steps(&survey)) {
            assert!(survey.open.covers(step.marks.cells()) && !step.marks.is_empty());
            for &solution in allowed {
                assert!(
                    step.marks.wrong(solution).is_empty(),
                    "{step:?} in {puzzle} at {marks}"
                );
                reasons.insert(discriminant(&step.reason));
            }
        }
    });
    assert_eq!(reasons.len(), 18);
}

#[test]
fn a_dead_end_has_no_solution_and_every_fault_is_met() {
    let mut faults = HashSet::new();
    positions(2_000, |puzzle, marks, allowed| {
        let survey = Survey::new(puzzle, marks);
        for breach in survey.breaches().chain(survey.dead_end()) {
            assert_eq!(allowed, [], "{breach:?} in {puzzle} at {marks}");
            faults.insert(discriminant(&breach.fault));
        }
    });
    assert_eq!(faults.len(), 8);
}

#[test]
fn a_puzzle_is_solved_just_when_its_ships_obey_the_rules() {
    let mut solved = 0;
    positions(600, |puzzle, marks, _| {
        let is_solved = Survey::new(puzzle, marks).is_solved();
        assert_eq!(is_solved, obeys(puzzle, marks.ship), "{puzzle} at {marks}");
        solved += usize::from(is_solved);
    });
    assert!(solved > 100, "{solved}");
}

#[test]
fn a_refuted_mark_is_in_no_solution() {
    let (mut dice, mut with_steps) = (Dice::new(2), 0);
    positions(400, |puzzle, marks, allowed| {
        let cell = any_cell(Survey::new(puzzle, marks).open, &mut dice).unwrap();
        let mark = dice.pick(&[Mark::Ship, Mark::Water]).unwrap();
        for reach in [Reach::Short, Reach::Long] {
            if let Some(refuted) = Supposition::of(puzzle, marks, cell, mark, reach) {
                let holds = |&solution| refuted.conclusion().wrong(solution).is_empty();
                assert!(
                    allowed.iter().all(holds),
                    "{refuted:?} in {puzzle} at {marks}"
                );
                with_steps += usize::from(!refuted.steps.is_empty() && !allowed.is_empty());
            }
        }
    });
    assert!(with_steps > 200, "{with_steps}");
}
