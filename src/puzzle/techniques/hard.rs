//! What all the ways of doing one thing have in common.

use super::{Note, Reason};
use crate::{
    puzzle::{
        Line, Marks, Survey,
        geometry::{around, corners, first, runs, stretched},
    },
    rules::{CellSet, Orientation},
};

/// The cells that any `count` of these sets would cover between them: those that too few leave out.
fn unavoidable(sets: impl Iterator<Item = CellSet>, count: usize) -> CellSet {
    // The cells that have been left out once, twice, and so on.
    let mut left_out = vec![CellSet::EMPTY; count];
    for set in sets {
        let mut fewer_times = CellSet::ALL;
        for cells in &mut left_out {
            fewer_times = std::mem::replace(cells, *cells | (fewer_times - set));
        }
    }
    left_out.last().map_or(CellSet::EMPTY, |&cells| !cells)
}

/// Notes what is covered or touched, whichever `count` of the places are taken.
fn note_common(places: &[CellSet], count: usize, reason: Reason, note: Note<'_>) {
    let marks = Marks {
        ship: unavoidable(places.iter().copied(), count),
        water: unavoidable(places.iter().copied().map(around), count),
    };
    let about = places.iter().fold(CellSet::EMPTY, |all, &it| all | it);
    note(reason, about, marks);
}

/// Every place for the missing ships of one length.
pub fn every_place(survey: &Survey<'_>, note: Note<'_>) {
    for length in survey.missing.lengths() {
        let (places, count) = (
            Vec::from_iter(survey.places(length)),
            survey.missing.count(length),
        );
        note_common(&places, count, Reason::EveryPlace { length, count }, note);
    }
}

/// Every ship that a run could be part of.
pub fn every_way_on(survey: &Survey<'_>, note: Note<'_>) {
    for run in survey.unfinished() {
        let places = survey.missing.lengths().flat_map(|it| survey.places(it));
        let places: Vec<_> = places.filter(|place| place.covers(run)).collect();
        let about_the_run = &mut |reason, _, marks| note(reason, run, marks);
        note_common(&places, 1, Reason::EveryWayOn, about_the_run);
    }
}

/// Every way of giving a line its number with the missing ships.
pub fn every_filling(survey: &Survey<'_>, note: Note<'_>) {
    let crossing = Orientation::ALL.map(|way| {
        let longer_than_a_boat = survey.missing.lengths().filter(|&length| length > 1);
        longer_than_a_boat.fold(CellSet::EMPTY, |cells, length| {
            cells | stretched(survey.starts(length, way.turned()), length, way.turned())
        })
    });
    for line in Line::all(survey.puzzle.sea()) {
        if let Some(wanted @ 1..) = survey.wanted(line) {
            let mut fillings = Fillings {
                survey,
                line,
                crossing: crossing[line.way() as usize],
                always_ship: survey.open,
                always_water: survey.open,
            };
            let begun = (survey.marks.ship - survey.found) & line.cells();
            fillings.try_all(begun, survey.open & line.cells(), wanted);
            let (ship, water) = (fillings.always_ship, fillings.always_water);
            // With no filling at all, every cell would be both.
            if !ship.meets(water) {
                note(
                    Reason::EveryFilling(line),
                    line.cells(),
                    Marks { ship, water },
                );
            }
        }
    }
}

struct Fillings<'a> {
    survey: &'a Survey<'a>,
    line: Line,
    /// The cells that a ship could cover on its way across the line.
    crossing: CellSet,
    always_ship: CellSet,
    always_water: CellSet,
}

impl Fillings<'_> {
    fn try_all(&mut self, ship: CellSet, mut open: CellSet, wanted: usize) {
        if wanted == 0 && self.is_possible(ship) {
            self.always_ship &= ship;
            self.always_water &= (self.line.cells() - ship) | corners(ship);
        }
        while (1..=open.len()).contains(&wanted)
            && !(self.always_ship | self.always_water).is_empty()
        {
            let next = first(open);
            open -= next;
            self.try_all(ship | next, open, wanted - 1);
        }
    }

    /// Whether each run can be a missing ship, or one cell of a ship that crosses.
    fn is_possible(&self, ship: CellSet) -> bool {
        let mut missing = self.survey.missing;
        runs(ship).all(|run| {
            let way = match run.len() {
                1 if self.crossing.covers(run) => return true,
                1 => Orientation::Horizontal,
                _ => self.line.way(),
            };
            self.survey.starts(run.len(), way).covers(first(run)) && missing.take(run.len())
        })
    }
}
