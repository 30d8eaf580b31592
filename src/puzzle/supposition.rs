//! Supposing one mark, and following it to a broken rule.

use serde::{Deserialize, Serialize};

use super::{Breach, Grade, Mark, Marks, Puzzle, Step, Survey, Technique, geometry::corners};
use crate::rules::{Cell, CellSet};

/// How far a supposition is followed. A round takes every step that is to be had at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Three rounds of easy and medium steps, which is what an expert is asked for.
    Short,
    /// Any steps, until they run out.
    Long,
}

const SHORT_ROUNDS: usize = 3;

/// A mark that cannot be right, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Supposition {
    pub cell: Cell,
    pub mark: Mark,
    /// What would follow. The water at a ship's corners goes without saying.
    pub steps: Vec<Step>,
    pub breach: Breach,
}

/// A refuted mark with every step that was taken, needed or not.
pub(super) struct Trail {
    cell: Cell,
    mark: Mark,
    start: Marks,
    steps: Vec<(Technique, Step)>,
    breach: Breach,
}

fn with_corners(puzzle: &Puzzle, marks: Marks) -> Marks {
    let touched = corners(marks.ship) & puzzle.sea().cells();
    marks.or(Marks::of(Mark::Water, touched))
}

impl Trail {
    /// None unless the mark leads to a broken rule.
    pub fn follow(
        puzzle: &Puzzle,
        known: Marks,
        cell: Cell,
        mark: Mark,
        reach: Reach,
    ) -> Option<Self> {
        let start = with_corners(puzzle, known.with(cell.into(), Some(mark)));
        let (mut marks, mut steps, mut rounds) = (start, Vec::new(), 0);
        loop {
            let survey = Survey::new(puzzle, marks);
            if let Some(breach) = survey.dead_end() {
                return Some(Self {
                    cell,
                    mark,
                    start,
                    steps,
                    breach,
                });
            }
            if reach == Reach::Short && rounds == SHORT_ROUNDS {
                return None;
            }
            for technique in Technique::ALL {
                let is_stuck = marks == survey.marks;
                if technique.grade() == Grade::Hard && !(is_stuck && reach == Reach::Long) {
                    break;
                }
                for step in technique.steps(&survey) {
                    marks = marks.or(step.marks);
                    steps.push((technique, step));
                }
            }
            if marks == survey.marks {
                return None;
            }
            (marks, rounds) = (with_corners(puzzle, marks), rounds + 1);
        }
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Leaves out each step that the rule is broken without.
    pub fn trimmed(mut self, puzzle: &Puzzle) -> Supposition {
        for spare in (0..self.steps.len()).rev() {
            let others = (self.steps.iter().enumerate()).filter(|(index, _)| *index != spare);
            if spare < self.steps.len()
                && let Some(shorter) = replay(puzzle, self.start, others.map(|(_, step)| step))
            {
                (self.steps, self.breach) = shorter;
            }
        }
        if let Some(in_turn) = replay(puzzle, self.start, self.steps.iter()) {
            (self.steps, self.breach) = in_turn;
        }
        Supposition {
            cell: self.cell,
            mark: self.mark,
            steps: self.steps.into_iter().map(|(_, step)| step).collect(),
            breach: self.breach,
        }
    }
}

/// Takes one at a time whichever of these steps still hold, up to the first broken rule.
fn replay<'a>(
    puzzle: &Puzzle,
    start: Marks,
    steps: impl Iterator<Item = &'a (Technique, Step)>,
) -> Option<(Vec<(Technique, Step)>, Breach)> {
    let (mut survey, mut taken) = (Survey::new(puzzle, start), Vec::new());
    for &(technique, recorded) in steps {
        let is_the_same = |step: &Step| {
            step.reason.line() == recorded.reason.line()
                && (step.marks.ship.meets(recorded.marks.ship)
                    || step.marks.water.meets(recorded.marks.water))
        };
        if let Some(step) = technique.steps(&survey).into_iter().find(is_the_same) {
            taken.push((technique, step));
            survey = Survey::new(puzzle, with_corners(puzzle, survey.marks.or(step.marks)));
            if let Some(breach) = survey.dead_end() {
                return Some((taken, breach));
            }
        }
    }
    None
}

impl Supposition {
    /// How this mark leads to a broken rule, if it does.
    pub fn of(puzzle: &Puzzle, known: Marks, cell: Cell, mark: Mark, reach: Reach) -> Option<Self> {
        Trail::follow(puzzle, known, cell, mark, reach).map(|trail| trail.trimmed(puzzle))
    }

    /// What is true instead.
    pub fn conclusion(&self) -> Marks {
        Marks::of(self.mark.other(), self.cell.into())
    }
}

/// Each refutation of an open cell's false mark. The solution only saves trying the true ones.
pub(super) fn refutations(
    survey: &Survey<'_>,
    solution: CellSet,
    reach: Reach,
) -> impl Iterator<Item = (Marks, Trail)> {
    survey.open.iter().filter_map(move |cell| {
        let truth = Mark::at(cell, solution);
        let trail = Trail::follow(survey.puzzle, survey.marks, cell, truth.other(), reach)?;
        Some((Marks::of(truth, cell.into()), trail))
    })
}
