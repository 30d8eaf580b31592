//! Making, grading and hints.

use battleship::{
    puzzle::{Flaw, Grade, Graded, Hint, Mark, Size, Survey, Technique, hint, make},
    rules::Dice,
};

use crate::support::{any_cell, loose_puzzle, obeys, puzzle, solutions};

fn made(seeds: u64) -> impl Iterator<Item = (Size, Grade, Graded)> {
    let kinds = Size::ALL
        .into_iter()
        .flat_map(|size| Grade::ALL.map(|grade| (size, grade)));
    kinds.flat_map(move |(size, grade)| {
        (0..seeds).map(move |seed| (size, grade, make(size, grade, seed)))
    })
}

/// The grade of the hardest hint on the way to the solution, or none if one came from the search.
fn follow_hints(graded: &Graded) -> Option<Grade> {
    let (puzzle, mut hardest) = (&graded.puzzle, Some(Grade::Easy));
    let mut marks = puzzle.start();
    while marks.ship != graded.solution {
        let next = hint(puzzle, marks, &mut || true).unwrap();
        let survey = Survey::new(puzzle, marks);
        let easiest = Technique::ALL
            .into_iter()
            .find(|it| !it.steps(&survey).is_empty());
        let grade = match (&next, easiest) {
            (Hint::Step(step), Some(it)) if it.steps(&survey).contains(step) => Some(it.grade()),
            (Hint::Supposition(_), None) => Some(Grade::Expert),
            (Hint::Searched { .. }, None) => None,
            _ => panic!("{next:?} is not the easiest in {puzzle} at {marks}"),
        };
        hardest = hardest.zip(grade).map(|(one, other)| one.max(other));
        let after = next.applied_to(marks);
        assert!(
            after != marks && after.wrong(graded.solution).is_empty(),
            "{puzzle} at {marks}"
        );
        marks = after;
    }
    hardest
}

#[test]
fn a_made_puzzle_has_one_solution_its_grade_and_no_spare_given() {
    for (size, grade, graded) in made(8) {
        let puzzle = &graded.puzzle;
        assert_eq!(solutions(puzzle), [graded.solution], "{puzzle}");
        assert!(obeys(puzzle, graded.solution) && Size::of(puzzle) == Some(size));
        assert_eq!(
            Graded::of(puzzle.clone(), &mut || true).unwrap().grade,
            Some(grade)
        );
        assert_eq!(follow_hints(&graded), Some(grade), "{puzzle}");
        assert!(puzzle.givens().count() <= size.most_givens(grade));
        for (cell, _) in puzzle.givens() {
            let mut sparer = puzzle.clone();
            sparer.set_given(cell, None);
            let sparer = Graded::of(sparer, &mut || true)
                .ok()
                .and_then(|it| it.grade);
            assert!(sparer.is_none_or(|it| it > grade), "{cell} of {puzzle}");
        }
    }
}

#[test]
fn a_seed_decides_the_puzzle() {
    let of = |seed| make(Size::Large, Grade::Hard, seed);
    assert_eq!(of(1), of(1));
    assert_ne!(of(1), of(2));
}

#[test]
fn hints_finish_puzzles_that_are_beyond_the_techniques() {
    let thinned = made(12)
        .filter(|it| it.0 == Size::Large)
        .flat_map(|(.., graded)| {
            let without = |(cell, _)| {
                let mut sparer = graded.puzzle.clone();
                sparer.set_given(cell, None);
                sparer
            };
            graded.puzzle.givens().map(without).collect::<Vec<_>>()
        });
    let puzzles = thinned.chain((0..1_500).map(loose_puzzle));
    let proper = puzzles.filter_map(|it| Graded::of(it, &mut || true).ok());
    let hardest: Vec<_> = proper
        .filter(|it| it.grade.is_none())
        .map(|it| follow_hints(&it))
        .collect();
    assert!(
        hardest.contains(&None) && hardest.contains(&Some(Grade::Expert)),
        "{hardest:?}"
    );
}

#[test]
fn a_wrong_mark_is_the_first_hint() {
    let mut dice = Dice::new(3);
    for (
        _,
        _,
        Graded {
            puzzle, solution, ..
        },
    ) in made(2)
    {
        let cell = any_cell(puzzle.sea().cells() - puzzle.start().cells(), &mut dice).unwrap();
        let marks = puzzle
            .start()
            .with(cell.into(), Some(Mark::at(cell, solution).other()));
        let first = hint(&puzzle, marks, &mut || true).unwrap();
        assert_eq!(first, Hint::Wrong(cell.into()));
        assert_eq!(first.applied_to(marks), puzzle.start());
    }
}

#[test]
fn an_improper_puzzle_has_no_grade() {
    let flaw = |text| Graded::of(puzzle(text), &mut || true).unwrap_err();
    assert_eq!(flaw("battleship/6/6/r//c"), Flaw::SeveralSolutions);
    assert_eq!(flaw("battleship/6/6/000000000000//c"), Flaw::NoSolution);
}
