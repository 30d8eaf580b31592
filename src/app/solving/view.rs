//! What a puzzle in play shows. It follows from the marks and the rules, and never from the solution.

use super::{Drawing, Hinting, Solving};
use crate::{
    puzzle::{
        Breach, Hint, Line, Mark, Marks, Piece, Puzzle, Survey,
        geometry::{runs, tips},
        placement,
    },
    rules::{Cell, CellSet, general::Placement},
};

#[derive(Clone, Debug, PartialEq)]
pub struct SolvingView {
    pub puzzle: Puzzle,
    pub marks: Marks,
    /// The ships that are whole, and break no rule.
    pub hulls: Vec<Placement>,
    pub breaches: Vec<Breach>,
    pub hinting: Hinting,
    pub drawing: Drawing,
    /// The marks of a trial, while there is one.
    pub trial: Option<CellSet>,
    /// The cells that the last move changed.
    pub changed: CellSet,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_solved: bool,
    /// The marks, with what the givens' shapes imply.
    shaped: Marks,
}

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub mark: Option<Mark>,
    pub given: Option<Piece>,
    /// For a ship's cell, as far as its neighbours tell.
    pub shape: Option<Piece>,
    /// Whether it is joined to the cell above, to the right, below and to the left.
    pub joins: [bool; 4],
    pub is_in_hull: bool,
    pub is_broken: bool,
    pub is_on_trial: bool,
    pub is_lit: bool,
    pub is_supposed: bool,
    /// A hint's mark, and the number of the step that makes it if it follows from a supposition.
    pub ghost: Option<(Mark, Option<usize>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineState {
    Open,
    /// It has its ships' cells, and some cells are still empty.
    Counted,
    Finished,
    Broken,
}

/// What a line's number shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineView {
    pub number: Option<usize>,
    pub marked: usize,
    pub state: LineState,
    pub is_lit: bool,
}

impl Solving {
    pub fn view(&self) -> SolvingView {
        let (puzzle, marks, is_solved) = (&self.puzzle, self.marks(), self.is_solved());
        let breaches: Vec<Breach> = Survey::new(puzzle, marks).breaches().collect();
        let shaped = marks.or(puzzle.implied());
        let open = puzzle.sea().cells() - shaped.cells();
        let is_whole = |&run: &CellSet| {
            (run.len() == puzzle.ships().longest() || !tips(run).meets(open))
                && marks.ship.covers(run)
                && !breaches
                    .iter()
                    .any(|it| it.line().is_none() && it.cells.meets(run))
        };
        let hinting = if is_solved {
            Hinting::Idle
        } else {
            self.hinting.clone()
        };
        let since = |earlier: Marks| earlier.differences(self.sheet.marks);
        let earlier = self.redo.last().or(self.undo.last());
        SolvingView {
            puzzle: puzzle.clone(),
            marks,
            hulls: (runs(shaped.ship).filter(is_whole).filter_map(placement)).collect(),
            breaches,
            drawing: Drawing::of(&hinting),
            hinting,
            trial: self.sheet.before_trial.map(since),
            changed: earlier.map_or(CellSet::EMPTY, |it| since(it.marks)),
            can_undo: !self.undo.is_empty(),
            can_redo: !self.redo.is_empty(),
            is_solved,
            shaped,
        }
    }
}

impl SolvingView {
    /// A hint that shows wrong marks has the red to itself.
    fn shown_breaches(&self) -> impl Iterator<Item = &Breach> {
        let is_correcting = matches!(
            self.hinting,
            Hinting::Pointing(Hint::Wrong(_))
                | Hinting::Explaining {
                    hint: Hint::Wrong(_),
                    ..
                }
        );
        let own = self.breaches.iter().filter(move |_| !is_correcting);
        own.chain(&self.drawing.breach)
    }

    pub fn square(&self, cell: Cell) -> Square {
        let (mark, given, drawing) = (self.marks.get(cell), self.puzzle.given(cell), &self.drawing);
        let is_ship = mark == Some(Mark::Ship);
        let joined = |(rows, columns)| {
            is_ship && (cell.offset(rows, columns)).is_some_and(|it| self.shaped.ship.contains(it))
        };
        let ghost = drawing.ghost(cell).filter(|_| mark.is_none());
        let is_numbered = |&place: &usize| place > 0;
        Square {
            mark,
            given,
            shape: is_ship.then(|| self.shape(cell)),
            joins: [(-1, 0), (0, 1), (1, 0), (0, -1)].map(joined),
            is_in_hull: self.hulls.iter().any(|it| it.cells().contains(cell)),
            is_broken: drawing.wrong.contains(cell)
                || self.shown_breaches().any(|it| it.cells.contains(cell)),
            is_on_trial: self.trial.is_some_and(|it| it.contains(cell)),
            is_lit: drawing.lit.contains(cell),
            is_supposed: drawing.supposed == Some(cell),
            ghost: ghost.map(|(mark, place)| (mark, Some(place).filter(is_numbered))),
        }
    }

    /// An end is round only once water or the edge has closed it.
    fn shape(&self, cell: Cell) -> Piece {
        let open = self.puzzle.sea().cells() - self.shaped.cells();
        let run = runs(self.shaped.ship).find(|run| run.contains(cell));
        let may_grow = (tips(run.unwrap_or_default()) & open).meets(CellSet::from(cell).beside());
        match self.puzzle.given(cell) {
            None | Some(Piece::Any) if may_grow => Piece::Any,
            None | Some(Piece::Any) => Piece::at(cell, self.shaped.ship),
            Some(piece) => piece,
        }
    }

    pub fn line(&self, line: Line) -> LineView {
        let (number, marked) = (
            self.puzzle.number(line),
            (self.marks.ship & line.cells()).len(),
        );
        let state = if self.shown_breaches().any(|it| it.line() == Some(line)) {
            LineState::Broken
        } else if self
            .marks
            .cells()
            .covers(line.cells() & self.puzzle.sea().cells())
        {
            LineState::Finished
        } else if number == Some(marked) {
            LineState::Counted
        } else {
            LineState::Open
        };
        LineView {
            number,
            marked,
            state,
            is_lit: self.drawing.line == Some(line),
        }
    }

    /// For each length, longest first, how many ships the fleet has and how many are found.
    pub fn fleet(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let ships = self.puzzle.ships();
        ships.lengths().map(move |length| {
            let found = self.hulls.iter().filter(|it| it.cells().len() == length);
            (
                length,
                ships.count(length),
                found.count().min(ships.count(length)),
            )
        })
    }
}
