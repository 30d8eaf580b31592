//! Positions for practice.

use battleship::{
    ai::coach::{Lesson, Verdict, as_drill, drill, judge},
    rules::general::Setup,
};

use crate::support::{cell, view};

#[test]
fn a_drill_has_one_best_cell_and_tempts_to_its_lesson() {
    for lesson in Lesson::ALL {
        // Seed 0 is the one that any other falls back on.
        let drills = [0, 1].map(|seed| drill(lesson, seed));
        assert_ne!(drills[0], drills[1]);
        for drill in drills {
            assert_eq!((drill.lesson, drill.view.setup()), (lesson, Setup::CLASSIC));
            let grade = |cell| judge(&drill.view, &[cell], &[]).grades[0];
            assert_eq!(grade(drill.answer).verdict, Verdict::Best);
            let others = (drill.view.untried() - drill.answer.into()).iter();
            let reasons: Option<Vec<_>> = others.map(|cell| grade(cell).reason).collect();
            assert!(
                reasons
                    .unwrap()
                    .iter()
                    .any(|reason| reason.lesson == lesson)
            );
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_drill() {
    assert_eq!(drill(Lesson::WrongWay, 7), drill(Lesson::WrongWay, 7));
}

#[test]
fn only_a_position_with_one_best_cell_becomes_a_drill() {
    let answer = |told| as_drill(&view("", told), Lesson::WoundedShip).map(|drill| drill.answer);
    assert_eq!(answer("A1 hit destroyer,A2 miss"), Some(cell("B1")));
    assert_eq!(answer("A1 hit destroyer"), None);
    assert_eq!(answer(""), None);
    assert_eq!(answer("A1 hit destroyer,A2 miss,B1 miss"), None);
}
