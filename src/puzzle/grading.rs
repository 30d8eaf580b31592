//! A puzzle's grade is that of the hardest technique that it needs.

use serde::{Deserialize, Serialize};

use super::{
    Marks, Puzzle, Reach, Survey, Technique,
    marks::in_hex,
    search::{self, GaveUp, Patience, Solutions},
    supposition::refutations,
};
use crate::rules::CellSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    #[default]
    Easy,
    Medium,
    Hard,
    /// It needs a short supposition.
    Expert,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub const fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

/// Why a well-spelled puzzle is not a proper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Flaw {
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    #[error("the puzzle would take too long to solve")]
    TooSlow,
}

/// A puzzle that has one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Graded {
    pub puzzle: Puzzle,
    #[serde(with = "in_hex")]
    pub solution: CellSet,
    /// None if the techniques do not finish it.
    pub grade: Option<Grade>,
}

impl Graded {
    pub fn of(puzzle: Puzzle, patience: Patience<'_>) -> Result<Self, Flaw> {
        let solution = only_solution(&puzzle, patience)?;
        let Deduction { marks, hardest, .. } = deduce(&puzzle, solution, Grade::Expert);
        Ok(Self {
            puzzle,
            solution,
            grade: (marks.ship == solution).then_some(hardest),
        })
    }
}

pub(super) fn only_solution(puzzle: &Puzzle, patience: Patience<'_>) -> Result<CellSet, Flaw> {
    match search::solve(puzzle, patience) {
        Ok(Solutions::Unique(solution)) => Ok(solution),
        Ok(Solutions::None) => Err(Flaw::NoSolution),
        Ok(Solutions::Several) => Err(Flaw::SeveralSolutions),
        Err(GaveUp) => Err(Flaw::TooSlow),
    }
}

/// How far the techniques of some grades get.
pub(super) struct Deduction {
    pub marks: Marks,
    pub hardest: Grade,
    /// How many times nothing easier than that would do.
    pub times_needed: usize,
}

pub(super) fn deduce(puzzle: &Puzzle, solution: CellSet, limit: Grade) -> Deduction {
    let (mut marks, mut needed) = (puzzle.start(), Vec::new());
    while marks.ship != solution {
        let survey = Survey::new(puzzle, marks);
        let allowed = Grade::ALL.into_iter().filter(|&grade| grade <= limit);
        let mut gains = allowed.map(|grade| (grade, gain(&survey, solution, grade)));
        let Some((grade, gain)) = gains.find(|(_, gain)| !gain.is_empty()) else {
            break;
        };
        marks = marks.or(gain);
        needed.push(grade);
    }
    let hardest = needed.iter().copied().max().unwrap_or_default();
    Deduction {
        marks,
        hardest,
        times_needed: needed.iter().filter(|&&grade| grade == hardest).count(),
    }
}

/// The marks that the steps of just this grade would add.
fn gain(survey: &Survey<'_>, solution: CellSet, grade: Grade) -> Marks {
    if grade == Grade::Expert {
        let refuted = refutations(survey, solution, Reach::Short);
        return refuted.fold(Marks::default(), |all, (truth, _)| all.or(truth));
    }
    let techniques = Technique::ALL.into_iter().filter(|it| it.grade() == grade);
    let steps = techniques.flat_map(|technique| technique.steps(survey));
    steps.fold(Marks::default(), |all, step| all.or(step.marks))
}
