use std::cell::OnceCell;

use super::{
    Line, Marks, Piece, Puzzle, Ships,
    geometry::{Room, corners, runs, stretched, tips},
};
use crate::rules::{CellSet, Orientation};

/// What can be read off a grid that is partly marked.
pub struct Survey<'a> {
    pub puzzle: &'a Puzzle,
    /// The givens are among them.
    pub marks: Marks,
    pub open: CellSet,
    /// The runs that water or the edge closes on every side.
    pub found: CellSet,
    /// The ships that are not among those.
    pub missing: Ships,
    /// The length of a run that has been found more often than the fleet has it.
    pub(super) surplus: Option<usize>,
    starts: OnceCell<[[CellSet; 2]; Ships::LONGEST]>,
}

impl<'a> Survey<'a> {
    pub fn new(puzzle: &'a Puzzle, marks: Marks) -> Self {
        let open = puzzle.sea().cells() - marks.cells();
        let (mut found, mut missing, mut surplus) = (CellSet::EMPTY, puzzle.ships(), None);
        for run in runs(marks.ship).filter(|&run| !tips(run).meets(open)) {
            found |= run;
            if !missing.take(run.len()) {
                surplus = Some(run.len());
            }
        }
        Self {
            puzzle,
            marks,
            open,
            found,
            missing,
            surplus,
            starts: OnceCell::new(),
        }
    }

    /// The runs that could still grow.
    pub fn unfinished(&self) -> impl Iterator<Item = CellSet> + use<> {
        runs(self.marks.ship - self.found)
    }

    pub fn ship_in(&self, line: Line) -> usize {
        (self.marks.ship & line.cells()).len()
    }

    /// How many more of its cells are ship, unless its number is hidden.
    pub fn wanted(&self, line: Line) -> Option<usize> {
        Some(self.puzzle.number(line)?.saturating_sub(self.ship_in(line)))
    }

    /// The top or left end of each place for a missing ship of this length.
    pub fn starts(&self, length: usize, way: Orientation) -> CellSet {
        let starts = self.starts.get_or_init(|| self.find_starts());
        (starts.get(length.wrapping_sub(1))).map_or(CellSet::EMPTY, |it| it[way as usize])
    }

    /// The cells of each of those places.
    pub fn places(&self, length: usize) -> impl Iterator<Item = CellSet> {
        Orientation::ALL.into_iter().flat_map(move |way| {
            let starts = self.starts(length, way).iter();
            starts.map(move |start| stretched(start.into(), length, way))
        })
    }

    pub fn place_count(&self, length: usize) -> usize {
        let each_way = Orientation::ALL.map(|way| self.starts(length, way).len());
        each_way.into_iter().sum()
    }

    /// The cells that a missing ship could cover, lying this way. A boat counts as horizontal.
    pub fn reach(&self, way: Orientation) -> CellSet {
        let cells = |length| stretched(self.starts(length, way), length, way);
        (self.missing.lengths()).fold(CellSet::EMPTY, |reach, length| reach | cells(length))
    }

    /// The cells that no missing ship could cover.
    pub fn out_of_reach(&self) -> CellSet {
        !(self.reach(Orientation::Horizontal) | self.reach(Orientation::Vertical))
    }

    fn find_starts(&self) -> [[CellSet; 2]; Ships::LONGEST] {
        let (mut open, mut wanted) = (self.open, [usize::MAX; Line::COUNT]);
        for (line, number) in self.puzzle.numbers() {
            wanted[line.index()] = number.saturating_sub(self.ship_in(line));
            if wanted[line.index()] == 0 {
                open -= line.cells();
            }
        }
        let room = Room {
            free: (open | (self.marks.ship - self.found)) - corners(self.marks.ship),
            ship: self.marks.ship,
            middles: self.puzzle.given_as(Piece::Middle),
        };
        let mut starts = [[CellSet::EMPTY; 2]; Ships::LONGEST];
        for length in self.missing.lengths() {
            starts[length - 1] = Orientation::ALL.map(|way| {
                let suits_its_line = |&start: &_| {
                    let wanted = wanted[Line::through(start, way).index()];
                    wanted >= length
                        || wanted >= (stretched(start.into(), length, way) & open).len()
                };
                let starts = room.starts(length, way).iter();
                starts.filter(suits_its_line).collect()
            });
        }
        starts
    }
}
