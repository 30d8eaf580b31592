//! A puzzle in play, apart from any screen.

use battleship::{
    app::solving::{Brushing, Hinting, LineState, Solving, SolvingMove::*},
    puzzle::{Fault, Grade, Hint, Line, Mark, Marks, Piece, Size, make},
    rules::CellSet,
};

use crate::{tab::cell, wording::text};

/// Its solution is `E4:E6 D1:D2 A3:B3 B1:B1 B6:B6 F1:F1`, and it gives water at A6 and an end at D1.
pub const EXAMPLE: &str = "battleship/6/6/g12h2g30g3gk0r3w//c";
const SOLUTION: &str = "E4 E5 E6 D1 D2 A3 B3 B1 B6 F1";

pub fn cells(names: &str) -> CellSet {
    names.split(' ').map(cell).collect()
}

fn example() -> Solving {
    Solving::new(EXAMPLE.parse().unwrap())
}

fn think(solving: &mut Solving) {
    while let Some(job) = solving.job() {
        solving.take_reply(job.run());
    }
}

#[test]
fn a_tap_cycles_a_cell_and_leaves_a_given_alone() {
    let mut solving = example();
    for expected in [Some(Mark::Water), Some(Mark::Ship), None] {
        solving.make(Cycle(cell("A1")));
        solving.make(Cycle(cell("D1")));
        assert_eq!(solving.marks().get(cell("A1")), expected);
        assert_eq!(solving.marks().get(cell("D1")), Some(Mark::Ship));
    }
    solving.make(Undo);
    assert_eq!(solving.marks().get(cell("A1")), Some(Mark::Ship));
    solving.make(Redo);
    assert_eq!(solving.marks(), example().marks());
}

#[test]
fn a_number_fills_the_rest_of_its_line_and_a_drag_paints_only_empty_cells() {
    let mut solving = example();
    solving.make(Paint(cells("B3"), Some(Mark::Ship)));
    solving.make(Flood(Line::Column(2)));
    assert_eq!(solving.marks().water, cells("A6 A3 C3 D3 E3 F3"));

    let mut brushing = Brushing::begin(cell("B1"), solving.marks());
    brushing.reach(cell("B5"));
    brushing.reach(cell("C5"));
    assert_eq!(
        brushing.finish(),
        Paint(cells("B1 B2 B4 B5 C5"), Some(Mark::Water))
    );

    let mut from_a_ship = Brushing::begin(cell("B3"), solving.marks());
    assert_eq!(from_a_ship.finish(), Paint(cells("B3"), None));
    from_a_ship.reach(cell("B5"));
    assert_eq!(
        from_a_ship.finish(),
        Paint(cells("B4 B5"), Some(Mark::Ship))
    );
}

#[test]
fn a_trial_is_taken_back_whole_and_that_can_be_undone() {
    let mut solving = example();
    solving.make(Flood(Line::Row(2)));
    let before = solving.marks();
    for chosen in [Try, Cycle(cell("C1")), Flood(Line::Row(5))] {
        solving.make(chosen);
    }
    let tried = solving.marks();
    assert_eq!(solving.view().trial, Some(cells("C1 F1 F2 F3 F4 F5 F6")));
    solving.make(TakeTrialBack);
    assert_eq!((solving.marks(), solving.view().trial), (before, None));
    solving.make(Undo);
    solving.make(KeepTrial);
    assert_eq!((solving.marks(), solving.view().trial), (tried, None));
}

#[test]
fn marks_join_up_into_ships_which_are_crossed_off() {
    let mut solving = example();
    solving.make(Paint(cells("D2"), Some(Mark::Ship)));
    let growing = solving.view().square(cell("D2"));
    assert_eq!(
        (growing.shape, growing.joins),
        (Some(Piece::Any), [false, false, false, true])
    );
    assert_eq!(solving.view().hulls, []);
    solving.make(Cycle(cell("D3")));
    solving.make(Flood(Line::Row(2)));
    let view = solving.view();
    assert_eq!(view.hulls[0].to_string(), "D1:D2");
    assert_eq!(
        view.fleet().collect::<Vec<_>>(),
        [(3, 1, 0), (2, 2, 1), (1, 3, 0)]
    );
    let states = [Line::Row(2), Line::Column(1), Line::Row(1)].map(|it| view.line(it).state);
    assert_eq!(
        states,
        [LineState::Finished, LineState::Counted, LineState::Open]
    );
    let report = text("en").line_report(&view, Line::Column(1)).plain();
    assert_eq!(report, "Column 2: 1 of 1 ship cell marked");
}

#[test]
fn a_broken_rule_shows_where_it_is_and_a_mere_mistake_does_not() {
    let mut solving = example();
    solving.make(Paint(cells("A1"), Some(Mark::Ship)));
    assert_eq!(solving.view().breaches, []);
    solving.make(Paint(cells("B2 C5"), Some(Mark::Ship)));
    let view = solving.view();
    let found: Vec<_> = view
        .breaches
        .iter()
        .map(|it| (it.fault, it.cells))
        .collect();
    assert_eq!(
        found,
        [
            (Fault::Touching, cells("A1 B2")),
            (Fault::TooMany(Line::Row(2)), cells("C5"))
        ]
    );
    assert_eq!(view.line(Line::Row(2)).state, LineState::Broken);
}

#[test]
fn the_ships_alone_solve_it_and_then_nothing_changes_it() {
    let mut solving = example();
    solving.make(Paint(cells(SOLUTION), Some(Mark::Ship)));
    assert!(solving.is_solved() && solving.marks().cells().len() == 36);
    let solved = solving.clone();
    [Undo, Clear, Cycle(cell("B1")), Hint]
        .into_iter()
        .for_each(|it| solving.make(it));
    assert_eq!(solving, solved);
}

#[test]
fn a_hint_points_then_explains_then_marks() {
    let (mut solving, english) = (example(), text("en"));
    let mut press = || {
        solving.make(Hint);
        think(&mut solving);
        let view = solving.view();
        (english.hinting(&view.hinting).unwrap().plain(), view)
    };
    let row = cells("C1 C2 C3 C4 C5 C6");
    let (words, view) = press();
    assert_eq!(words, "Look at the highlighted row and its number.");
    assert_eq!((view.drawing.lit, &view.drawing.ghosts[..]), (row, &[][..]));
    let (words, view) = press();
    assert_eq!(words, "This row’s number is 0, so all of it is water.");
    assert_eq!(view.drawing.ghosts, [Marks::of(Mark::Water, row)]);
    assert_eq!(view.marks, example().marks());
    assert_eq!(press().1.marks.water, row | cells("A6"));
    assert_eq!(solving.hints_used(), 1);
}

#[test]
fn presses_that_outrun_the_worker_all_count_and_a_move_drops_them() {
    let mut solving = example();
    (0..6).for_each(|_| solving.make(Hint));
    think(&mut solving);
    assert_eq!(
        (solving.hints_used(), solving.marks().get(cell("D2"))),
        (2, Some(Mark::Ship))
    );
    solving.make(Hint);
    solving.make(Cycle(cell("A1")));
    assert_eq!((solving.job(), solving.hints_used()), (None, 2));
}

#[test]
fn a_wrong_mark_is_told_of_first_and_removed() {
    let mut solving = example();
    solving.make(Paint(cells("A2 B1"), Some(Mark::Ship)));
    assert!(solving.view().square(cell("B1")).is_broken);
    solving.make(Hint);
    think(&mut solving);
    assert_eq!(
        solving.view().hinting,
        Hinting::Pointing(Hint::Wrong(cells("A2")))
    );
    assert!(!solving.view().square(cell("B1")).is_broken);
    (0..2).for_each(|_| solving.make(Hint));
    assert_eq!(solving.marks().ship, cells("B1 D1"));
}

#[test]
fn a_supposition_is_played_out_step_by_step_and_only_its_conclusion_is_marked() {
    let mut played_out = 0;
    for seed in 0..4 {
        let mut solving = Solving::new(make(Size::Middling, Grade::Expert, seed).puzzle);
        while !solving.is_solved() {
            (0..2).for_each(|_| solving.make(Hint));
            think(&mut solving);
            let (view, before) = (solving.view(), solving.marks());
            if let Some((0, steps)) = view.hinting.steps() {
                assert!(view.drawing.breach.is_some() && view.drawing.ghosts.len() == steps + 1);
                solving.make(ShowStep(1));
                assert_eq!(solving.view().drawing.ghosts.len(), 2);
                solving.make(Hint);
                let supposed = view.drawing.supposed.unwrap().into();
                assert!(solving.is_solved() || solving.marks().differences(before) == supposed);
                played_out += 1;
            } else {
                solving.make(Hint);
            }
        }
    }
    assert!(played_out > 3);
}
