//! A puzzle in play. It knows nothing of screens, clocks or storage, so any mode can hold one.

mod brushing;
mod drawing;
mod hinting;
mod view;

use serde::{Deserialize, Serialize};

pub use brushing::Brushing;
pub use drawing::Drawing;
pub use hinting::Hinting;
pub use view::{LineState, LineView, SolvingView, Square};

use crate::{
    puzzle::{Line, Mark, Marks, Puzzle, Survey},
    rules::{Cell, CellSet},
    worker::{Job, Reply},
};

/// Enough to take back every tap of a large puzzle.
const MOST_UNDOS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolvingMove {
    /// From empty to water, to ship, and to empty again.
    Cycle(Cell),
    /// None clears the cells.
    Paint(CellSet, Option<Mark>),
    /// Fills the rest of the line with water.
    Flood(Line),
    Clear,
    Undo,
    Redo,
    /// Begins a trial, whose marks can all be taken back at once.
    Try,
    KeepTrial,
    TakeTrialBack,
    /// Points at a place, then gives the reason, and then makes the marks.
    Hint,
    /// Shows this step of a hint's supposition, from 1, or the whole of it for 0.
    ShowStep(usize),
    DropHint,
}

/// What undo goes back to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Sheet {
    marks: Marks,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    before_trial: Option<Marks>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solving {
    puzzle: Puzzle,
    sheet: Sheet,
    undo: Vec<Sheet>,
    redo: Vec<Sheet>,
    hints: usize,
    #[serde(skip)]
    hinting: Hinting,
}

const fn next_mark(mark: Option<Mark>) -> Option<Mark> {
    match mark {
        None => Some(Mark::Water),
        Some(Mark::Water) => Some(Mark::Ship),
        Some(Mark::Ship) => None,
    }
}

impl Solving {
    /// Hints need the puzzle to have one solution.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            sheet: Sheet::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            hints: 0,
            hinting: Hinting::default(),
        }
    }

    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The player's and the givens.
    pub fn marks(&self) -> Marks {
        (self.puzzle.start().or(self.sheet.marks)).within(self.puzzle.sea().cells())
    }

    pub const fn hints_used(&self) -> usize {
        self.hints
    }

    pub fn is_begun(&self) -> bool {
        !self.sheet.marks.is_empty() || self.hints > 0
    }

    /// Once it is, no move changes it.
    pub fn is_solved(&self) -> bool {
        Survey::new(&self.puzzle, self.marks()).is_solved()
    }

    pub fn make(&mut self, chosen: SolvingMove) {
        if self.is_solved() {
            return;
        }
        let (
            Sheet {
                marks,
                before_trial,
            },
            shown,
        ) = (self.sheet, self.marks());
        match chosen {
            SolvingMove::Cycle(cell) => self.paint(cell.into(), next_mark(shown.get(cell))),
            SolvingMove::Paint(cells, mark) => self.paint(cells, mark),
            SolvingMove::Flood(line) => self.paint(line.cells() - shown.cells(), Some(Mark::Water)),
            SolvingMove::Clear => self.turn_to(Marks::default(), None),
            SolvingMove::Undo => self.step_through_history(true),
            SolvingMove::Redo => self.step_through_history(false),
            SolvingMove::Try => self.turn_to(marks, before_trial.or(Some(marks))),
            SolvingMove::KeepTrial => self.turn_to(marks, None),
            SolvingMove::TakeTrialBack => self.turn_to(before_trial.unwrap_or(marks), None),
            SolvingMove::Hint => self.press_hint(),
            SolvingMove::ShowStep(step) => self.hinting.show_step(step),
            SolvingMove::DropHint => self.hinting = Hinting::Idle,
        }
    }

    /// The thinking that it is waiting for.
    pub fn job(&self) -> Option<Job> {
        matches!(self.hinting, Hinting::Awaited { .. })
            .then(|| Job::Hint(Box::new(self.puzzle.clone()), self.marks()))
    }

    pub fn take_reply(&mut self, reply: Reply) {
        let (Hinting::Awaited { presses }, Reply::Hint(hint)) = (&self.hinting, reply) else {
            return;
        };
        // Presses that came while the hint was on its way are not lost.
        let further = presses - 1;
        self.hints = self.hints.saturating_add(hint.is_ok().into());
        self.hinting = hint.map_or_else(Hinting::Refused, Hinting::Pointing);
        (0..further).for_each(|_| self.make(SolvingMove::Hint));
    }

    /// Makes it smaller to store.
    pub fn forget_history(&mut self) {
        (self.undo, self.redo) = Default::default();
    }

    fn press_hint(&mut self) {
        self.hinting = match std::mem::take(&mut self.hinting) {
            Hinting::Idle | Hinting::Followed(_) | Hinting::Refused(_) => {
                Hinting::Awaited { presses: 1 }
            }
            Hinting::Awaited { presses } => Hinting::Awaited {
                presses: presses.saturating_add(1),
            },
            Hinting::Pointing(hint) => Hinting::Explaining { hint, step: 0 },
            Hinting::Explaining { hint, .. } => {
                self.turn_to(hint.applied_to(self.sheet.marks), self.sheet.before_trial);
                Hinting::Followed(hint)
            }
        };
    }

    fn paint(&mut self, cells: CellSet, mark: Option<Mark>) {
        let cells = cells & (self.puzzle.sea().cells() - self.puzzle.start().cells());
        self.turn_to(self.sheet.marks.with(cells, mark), self.sheet.before_trial);
    }

    /// One step for undo, unless nothing changes.
    fn turn_to(&mut self, marks: Marks, before_trial: Option<Marks>) {
        let sheet = Sheet {
            marks,
            before_trial,
        };
        if sheet == self.sheet {
            return;
        }
        let earlier = std::mem::replace(&mut self.sheet, sheet);
        self.hinting.note_change(earlier.marks, marks);
        self.redo.clear();
        self.undo.push(earlier);
        self.undo
            .drain(..self.undo.len().saturating_sub(MOST_UNDOS));
        if self.is_solved() {
            let rest = Marks::of(
                Mark::Water,
                self.puzzle.sea().cells() - self.marks().cells(),
            );
            (self.sheet.marks, self.sheet.before_trial) = (marks.or(rest), None);
            self.forget_history();
        }
    }

    fn step_through_history(&mut self, back: bool) {
        let (from, to) = match back {
            true => (&mut self.undo, &mut self.redo),
            false => (&mut self.redo, &mut self.undo),
        };
        if let Some(sheet) = from.pop() {
            to.push(std::mem::replace(&mut self.sheet, sheet));
            self.hinting = Hinting::Idle;
        }
    }
}
