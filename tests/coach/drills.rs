//! Positions for practice.

use battleship::{
    ai::{
        Level,
        coach::{Drill, Lesson, Verdict, as_drill, drill, judge, mistakes},
    },
    rules::{CellSet, general::Setup},
};

use crate::support::{SMALL, cell, cells, game, setup, sloppy_game, turns, view};

/// Checks that a drill accepts just the cells that the review would not call errors, and gives the
/// lessons of the rest.
fn assert_agrees_with_review(drill: &Drill) -> Vec<Lesson> {
    let grade = |cell| judge(&drill.view, &[cell], &[]).grades[0];
    assert_eq!(grade(drill.answer).verdict, Verdict::Best);
    let grades: Vec<_> = drill.view.untried().iter().map(grade).collect();
    for grade in &grades {
        assert_eq!(drill.accepts(grade.cell), !grade.verdict.is_error());
    }
    let reasons = grades.iter().filter_map(|grade| grade.reason);
    reasons.map(|reason| reason.lesson).collect()
}

#[test]
fn a_drill_accepts_every_good_cell_and_tempts_to_its_lesson() {
    for lesson in Lesson::ALL {
        // Seed 0 is the one that any other falls back on.
        let drills = [0, 1].map(|seed| drill(lesson, seed));
        assert_ne!(drills[0], drills[1]);
        for drill in drills {
            assert_eq!((drill.lesson, drill.view.setup()), (lesson, Setup::CLASSIC));
            assert!(drill.good().len() <= 4);
            assert!(assert_agrees_with_review(&drill).contains(&lesson));
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_drill() {
    assert_eq!(drill(Lesson::WrongWay, 7), drill(Lesson::WrongWay, 7));
}

#[test]
fn only_a_position_where_most_cells_are_errors_becomes_a_drill() {
    let good = |words, told| as_drill(&view(words, told), Lesson::WoundedShip).map(|it| it.good());
    assert_eq!(good("", "A1 hit destroyer,A2 miss"), Some(cells("B1")));
    assert_eq!(good("", "A1 hit destroyer"), Some(cells("A2 B1")));
    assert_eq!(good("sea=5x5 fleet=boat", ""), None);
    assert_eq!(good("", "A1 hit destroyer,A2 miss,B1 miss"), None);
}

#[test]
fn a_judgement_gives_the_drill_that_solving_its_position_does() {
    let end = sloppy_game(setup(SMALL), 3);
    let mut drills = 0;
    for (index, turn) in turns(&end).iter().enumerate() {
        let before = end.rewound(index);
        let solved = turn.grades[0]
            .reason
            .and_then(|it| as_drill(&before, it.lesson));
        let made = Drill::of(&before, turn);
        assert_eq!(made.as_ref().map(Drill::good), solved.map(|it| it.good()));
        drills += made.iter().count();
    }
    assert!(drills > 3);
}

#[test]
fn a_wounded_ship_left_alone_in_a_real_game_is_practised() {
    let (mut erred, mut practised, mut with_a_choice) = (0, 0, 0);
    for seed in 0..12 {
        let end = sloppy_game(setup(SMALL), seed);
        let turns = turns(&end);
        let mut reasons = turns.iter().filter_map(|turn| turn.grades[0].reason);
        erred += usize::from(reasons.any(|reason| reason.lesson == Lesson::WoundedShip));
        let drills = mistakes(&end, &Vec::from_iter(&turns));
        for drill in drills.iter().filter(|it| it.lesson == Lesson::WoundedShip) {
            assert!(assert_agrees_with_review(drill).contains(&drill.lesson));
            assert!(!drill.accepts(end.shots()[drill.view.shots().len()].cell));
            practised += 1;
            with_a_choice += usize::from(drill.good().len() > 1);
        }
    }
    assert!(erred >= 6 && with_a_choice > 0, "{erred} {with_a_choice}");
    assert_eq!(practised, erred);
}

#[test]
fn the_admiral_has_nothing_to_practise() {
    let end = game(Level::Admiral, setup(SMALL), 1);
    assert_eq!(mistakes(&end, &Vec::from_iter(&turns(&end))), []);
}

#[test]
fn a_drill_of_the_first_format_loads_and_is_stored_unchanged() {
    let stored = r#"{"view":{"setup":"sea=5x5 fleet=destroyer","shots":["E5 hit destroyer","E4 miss"]},"answer":"D5","lesson":"wounded-ship"}"#;
    let mut drill: Drill = serde_json::from_str(stored).unwrap();
    assert_eq!(drill.good(), CellSet::from(cell("D5")));
    assert_eq!(serde_json::to_string(&drill).unwrap(), stored);

    drill.also_good = cells("A1 B2");
    let json = serde_json::to_string(&drill).unwrap();
    assert_eq!(serde_json::from_str::<Drill>(&json).unwrap(), drill);
}
