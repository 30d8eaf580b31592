//! What follows from one rule at one place.

use super::{Note, Reason};
use crate::puzzle::{
    Mark::{Ship, Water},
    Marks, Piece, Survey,
    geometry::{around, corners, runs},
};

pub fn full_line(survey: &Survey<'_>, note: Note<'_>) {
    for (line, number) in survey.puzzle.numbers() {
        if line.cells().meets(survey.open) && survey.ship_in(line) == number {
            let reason = match number {
                0 => Reason::EmptyLine(line),
                _ => Reason::FullLine(line),
            };
            note(reason, line.cells(), Marks::of(Water, line.cells()));
        }
    }
}

pub fn given_shape(survey: &Survey<'_>, note: Note<'_>) {
    for (cell, piece) in survey.puzzle.givens() {
        let reason = match piece {
            Piece::Boat => Reason::Boat,
            _ => Reason::End,
        };
        note(
            reason,
            cell.into(),
            piece.implies(cell, survey.puzzle.sea()),
        );
    }
}

pub fn ship_corners(survey: &Survey<'_>, note: Note<'_>) {
    if corners(survey.marks.ship).meets(survey.open) {
        for run in runs(survey.marks.ship) {
            note(Reason::Corners, run, Marks::of(Water, corners(run)));
        }
    }
}

/// A run as long as the fleet's longest ship.
pub fn whole_ship(survey: &Survey<'_>, note: Note<'_>) {
    let longest = survey.puzzle.ships().longest();
    for run in survey.unfinished().filter(|run| run.len() == longest) {
        note(Reason::WholeShip, run, Marks::of(Water, around(run)));
    }
}

pub fn just_enough_room(survey: &Survey<'_>, note: Note<'_>) {
    for (line, number) in survey.puzzle.numbers() {
        let room = survey.open & line.cells();
        if !room.is_empty() && survey.ship_in(line) + room.len() == number {
            note(
                Reason::JustEnoughRoom(line),
                line.cells(),
                Marks::of(Ship, room),
            );
        }
    }
}

pub fn fleet_found(survey: &Survey<'_>, note: Note<'_>) {
    if survey.marks.ship.len() == survey.puzzle.ships().cells() {
        note(
            Reason::FleetFound,
            survey.marks.ship,
            Marks::of(Water, survey.open),
        );
    }
}
