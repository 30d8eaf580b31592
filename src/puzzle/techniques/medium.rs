//! What follows from a piece's surroundings, or from the ships that are missing.

use super::{Note, Reason};
use crate::{
    puzzle::{
        Line,
        Mark::{Ship, Water},
        Marks, Piece, Survey,
        geometry::{around, either_side, runs, tips},
    },
    rules::{CellSet, Orientation},
};

/// Which way a given middle runs.
pub fn middle(survey: &Survey<'_>, note: Note<'_>) {
    for cell in survey.puzzle.given_as(Piece::Middle).iter() {
        for way in Orientation::ALL {
            let (sides, across) = (either_side(cell.into(), way), way.turned());
            let line = Line::through(cell, across);
            let needed_across = (either_side(cell.into(), across) & survey.open).len();
            let reason = if sides.meets(survey.marks.ship) {
                Reason::MiddleJoined
            } else if !survey.can_run_through(cell, across) {
                Reason::MiddleBlocked
            } else if survey.wanted(line).is_some_and(|it| it < needed_across) {
                Reason::MiddleCounted(line)
            } else {
                continue;
            };
            note(reason, cell.into(), Marks::of(Ship, sides));
        }
    }
}

/// A run that is as long as any missing ship, or that is like none and has one way to grow.
pub fn growth(survey: &Survey<'_>, note: Note<'_>) {
    for run in survey.unfinished() {
        let ways_on = tips(run) & survey.open;
        if run.len() == survey.missing.longest() {
            note(Reason::CannotGrow, run, Marks::of(Water, around(run)));
        } else if survey.missing.count(run.len()) == 0 && ways_on.len() == 1 {
            note(Reason::MustGrow, run, Marks::of(Ship, ways_on));
        }
    }
}

/// The longest missing ships have just as many places as they need.
pub fn only_place(survey: &Survey<'_>, note: Note<'_>) {
    let length = survey.missing.longest();
    let count = survey.missing.count(length);
    if survey.place_count(length) == count {
        let ship = (survey.places(length)).fold(CellSet::EMPTY, |all, place| all | place);
        let water = around(ship);
        note(
            Reason::OnlyPlace { length, count },
            ship,
            Marks { ship, water },
        );
    }
}

/// Gaps that no missing ship fits.
pub fn no_room(survey: &Survey<'_>, note: Note<'_>) {
    for gap in runs(survey.open & survey.out_of_reach()) {
        note(Reason::NoRoom, gap, Marks::of(Water, gap));
    }
}
