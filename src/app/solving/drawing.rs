//! What a hint draws on the grid.

use super::Hinting;
use crate::{
    puzzle::{Breach, Hint, Line, Mark, Marks, Step, Supposition, geometry::corners},
    rules::{Cell, CellSet},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The cells to look at.
    pub lit: CellSet,
    /// The line whose number matters.
    pub line: Option<Line>,
    /// Marks that are shown and not made, in the order that they would come.
    pub ghosts: Vec<Marks>,
    /// The first of the ghosts is supposed at this cell, and the others are its numbered steps.
    pub supposed: Option<Cell>,
    /// Where the supposition breaks a rule.
    pub breach: Option<Breach>,
    /// The player's marks that are wrong.
    pub wrong: CellSet,
}

impl Drawing {
    pub fn lighting(lit: CellSet, line: Option<Line>) -> Self {
        Self {
            lit,
            line,
            ..Self::default()
        }
    }

    pub(super) fn of(hinting: &Hinting) -> Self {
        match hinting {
            Hinting::Idle | Hinting::Awaited { .. } | Hinting::Refused(_) => Self::default(),
            Hinting::Pointing(Hint::Step(step)) => Self::of_step(step),
            Hinting::Pointing(Hint::Searched { places, .. }) => Self::lighting(*places, None),
            Hinting::Pointing(hint) | Hinting::Followed(hint) => Self::lighting(hint.cells(), None),
            Hinting::Explaining { hint, step } => match hint {
                Hint::Wrong(cells) => Self {
                    wrong: *cells,
                    ..Self::lighting(*cells, None)
                },
                Hint::Step(step) => Self {
                    ghosts: vec![step.marks],
                    ..Self::of_step(step)
                },
                Hint::Supposition(supposition) => Self::of_supposition(supposition, *step),
                Hint::Searched { ship, places } => Self {
                    ghosts: vec![Marks::of(Mark::Ship, *ship)],
                    ..Self::lighting(*places, None)
                },
            },
        }
    }

    fn of_step(step: &Step) -> Self {
        Self::lighting(step.about, step.reason.line())
    }

    fn of_supposition(supposition: &Supposition, number: usize) -> Self {
        let Supposition {
            cell,
            mark,
            steps,
            breach,
        } = supposition;
        let (taken, drawing) = match number.checked_sub(1).and_then(|index| steps.get(index)) {
            Some(step) => (number, Self::of_step(step)),
            None => (
                steps.len(),
                Self {
                    breach: Some(*breach),
                    ..Self::default()
                },
            ),
        };
        let marks = steps[..taken].iter().map(|step| step.marks);
        let ghosts = [Marks::of(*mark, (*cell).into())].into_iter().chain(marks);
        let with_corners = |marks: Marks| marks.or(Marks::of(Mark::Water, corners(marks.ship)));
        Self {
            ghosts: ghosts.map(with_corners).collect(),
            supposed: Some(*cell),
            ..drawing
        }
    }

    /// The ghost on this cell, and its place in the order.
    pub(super) fn ghost(&self, cell: Cell) -> Option<(Mark, usize)> {
        let mut ghosts = self.ghosts.iter().enumerate();
        ghosts.find_map(|(place, marks)| Some((marks.get(cell)?, place)))
    }
}
