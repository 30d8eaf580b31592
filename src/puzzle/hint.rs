//! The easiest step from a player's own position.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Flaw, Mark, Marks, Puzzle, Reach, Step, Supposition, Survey, Technique, geometry::runs,
    grading::only_solution, marks::in_hex, search::Patience, supposition::refutations,
};
use crate::rules::CellSet;

/// Trimming is slow, so only the suppositions with the shortest trails are tried.
const TRIMMED_SHORT: usize = 24;
const TRIMMED_LONG: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// These cells are marked wrongly.
    Wrong(#[serde(with = "in_hex")] CellSet),
    Step(Step),
    Supposition(Supposition),
    /// No supposition settles any cell, so the exact search says where the longest missing ship lies.
    Searched {
        #[serde(with = "in_hex")]
        ship: CellSet,
        /// The cells of all the places that such a ship has.
        #[serde(with = "in_hex")]
        places: CellSet,
    },
}

impl Hint {
    /// The marks that it makes.
    fn marks(&self) -> Marks {
        match self {
            Self::Wrong(_) => Marks::default(),
            Self::Step(step) => step.marks,
            Self::Supposition(supposition) => supposition.conclusion(),
            Self::Searched { ship, .. } => Marks::of(Mark::Ship, *ship),
        }
    }

    /// The cells that it marks or clears.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Wrong(cells) => *cells,
            _ => self.marks().cells(),
        }
    }

    /// The marks once it is followed.
    pub fn applied_to(&self, marks: Marks) -> Marks {
        marks.with(self.cells(), None).or(self.marks())
    }
}

/// For a puzzle that is not yet solved. The givens need not be among the marks.
pub fn hint(puzzle: &Puzzle, marks: Marks, patience: Patience<'_>) -> Result<Hint, Flaw> {
    let solution = only_solution(puzzle, patience)?;
    let survey = Survey::new(puzzle, puzzle.start().or(marks));
    let wrong = survey.marks.wrong(solution);
    if !wrong.is_empty() {
        return Ok(Hint::Wrong(wrong));
    }
    let hint = (easiest_step(&survey).map(Hint::Step))
        .or_else(|| shortest_supposition(&survey, solution).map(Hint::Supposition));
    Ok(hint.unwrap_or_else(|| longest_ship(&survey, solution)))
}

/// Of the easiest technique's steps, the one that marks most.
fn easiest_step(survey: &Survey<'_>) -> Option<Step> {
    Technique::ALL.into_iter().find_map(|technique| {
        let steps = technique.steps(survey).into_iter();
        steps.min_by_key(|step| Reverse(step.marks.cells().len()))
    })
}

fn shortest_supposition(survey: &Survey<'_>, solution: CellSet) -> Option<Supposition> {
    let reaches = [(Reach::Short, TRIMMED_SHORT), (Reach::Long, TRIMMED_LONG)];
    reaches.into_iter().find_map(|(reach, tried)| {
        let mut trails = Vec::from_iter(refutations(survey, solution, reach).map(|it| it.1));
        trails.sort_by_key(|trail| trail.len());
        let trimmed = (trails.into_iter().take(tried)).map(|trail| trail.trimmed(survey.puzzle));
        // Finding a ship helps more than finding water.
        trimmed.min_by_key(|it| (it.steps.len(), it.mark == Mark::Ship))
    })
}

/// Of the ships that have an open cell.
fn longest_ship(survey: &Survey<'_>, solution: CellSet) -> Hint {
    let unfinished = runs(solution).filter(|ship| ship.meets(survey.open));
    let ship = unfinished.max_by_key(|ship| ship.len()).unwrap_or_default();
    let places = survey
        .places(ship.len())
        .fold(ship, |all, place| all | place);
    Hint::Searched { ship, places }
}
