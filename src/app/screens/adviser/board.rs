//! The answers that have been entered, which outlast the page.

use serde::{Deserialize, Serialize};

use super::Objection;
use crate::{
    ai::general::{Misfit, fit},
    app::{
        format::{Fields, Format, LoadError},
        grid::Waters,
    },
    rules::{
        Cell, CellSet, Rule,
        general::{Answer, Preset, Setup, Shot, View},
    },
};

/// Enough for every preset and a few custom setups.
const MOST_BOARDS: usize = 12;

/// A copy of the player's own target grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub view: View,
    /// How many shots the player's turn has.
    pub salvo: usize,
    /// The cells of an advised salvo that still await their answers.
    pub called: Vec<Cell>,
    /// Keeps the advice the same across a reload.
    pub seed: u32,
}

impl Board {
    pub fn new(setup: Setup, seed: u32) -> Self {
        Self {
            view: View::new(setup),
            salvo: Self::largest_salvo(setup),
            called: Vec::new(),
            seed,
        }
    }

    pub fn largest_salvo(setup: Setup) -> usize {
        match setup.rules.has(Rule::Salvo) {
            true => setup.makeup.len(),
            false => 1,
        }
    }

    pub fn answer(&self, cell: Cell) -> Option<Answer> {
        let shot = self.view.shots().iter().find(|shot| shot.cell == cell)?;
        Some(shot.answer)
    }

    /// The view with this answer added, put in the place of the cell's earlier one, or with that
    /// one taken out, if some fleet fits the result.
    pub fn amended(&self, cell: Cell, answer: Option<Answer>) -> Result<View, Objection> {
        let mut shots = self.view.shots().to_vec();
        let place = shots.iter().position(|shot| shot.cell == cell);
        let replaced = place.map_or(shots.len()..shots.len(), |place| place..place + 1);
        shots.splice(replaced, answer.map(|answer| Shot { cell, answer }));
        (self.told(shots)).or_else(|objection| self.renamed(cell, answer).ok_or(objection))
    }

    /// The view in which the ship at this cell has the answer's name on all its hits. If another ship
    /// bears that name, the two swap.
    fn renamed(&self, cell: Cell, answer: Option<Answer>) -> Option<View> {
        let (was, now) = (self.answer(cell)?, answer?);
        let (old, new) = (was.kind()?, now.kind()?);
        let swap = |kind| match kind {
            _ if kind == old => new,
            _ if kind == new => old,
            _ => kind,
        };
        let renaming = |cells: CellSet| {
            let shots = self.view.shots().iter().map(|&shot| match shot.answer {
                _ if !cells.contains(shot.cell) => shot,
                Answer::Miss => shot,
                Answer::Hit(kind) => Shot {
                    answer: Answer::Hit(kind.map(swap)),
                    ..shot
                },
                Answer::Sunk(kind) => Shot {
                    answer: Answer::Sunk(swap(kind)),
                    ..shot
                },
            });
            let view = self.told(shots.collect()).ok()?;
            view.shots()
                .contains(&Shot { cell, answer: now })
                .then_some(view)
        };
        (self.wreck_at(cell).and_then(renaming)).or_else(|| renaming(CellSet::ALL))
    }

    fn wreck_at(&self, cell: Cell) -> Option<CellSet> {
        let wrecks = Waters::new(&self.view, None).hulls.into_iter();
        wrecks.map(|it| it.at.cells()).find(|it| it.contains(cell))
    }

    /// The shot that sank the wreck which this cell is part of.
    pub fn sinking_of(&self, cell: Cell) -> Option<Cell> {
        let wreck = self.wreck_at(cell)?;
        let mut cells = self.view.shots().iter().map(|shot| shot.cell);
        cells.rfind(|&cell| wreck.contains(cell))
    }

    fn told(&self, shots: Vec<Shot>) -> Result<View, Objection> {
        let mut view = View::new(self.view.setup());
        for shot in shots {
            let too_many = shot.answer.kind().map_or(Misfit::Crowded, Misfit::NoWreck);
            view.tell(shot).map_err(|_| Objection::Misfit(too_many))?;
        }
        fit(&view).map_err(Objection::Misfit)?;
        Ok(view)
    }

    /// The menu draws a new chart of the islands each time, and any of them means the same board.
    fn serves(&self, setup: Setup, any_chart: bool) -> bool {
        let own = self.view.setup();
        own == setup
            || any_chart && own.rules == setup.rules && Preset::of(own) == Preset::of(setup)
    }
}

/// A board for each setup, the latest first, so that another choice in the menu loses none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Boards {
    boards: Vec<Board>,
}

impl Boards {
    pub fn get(&self, setup: Setup, any_chart: bool) -> Option<&Board> {
        (self.boards.iter()).find(|board| board.serves(setup, any_chart))
    }

    pub fn keep(&mut self, board: &Board) {
        (self.boards).retain(|kept| !kept.serves(board.view.setup(), false));
        self.boards.insert(0, board.clone());
        self.boards.truncate(MOST_BOARDS);
    }
}

impl Format for Boards {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let boards: Vec<Board> = fields.get("boards")?;
        let sound = |board: &Board| {
            (1..=Board::largest_salvo(board.view.setup())).contains(&board.salvo)
                && (board.called.iter()).all(|&cell| board.view.untried().contains(cell))
        };
        match boards.iter().all(sound) {
            true => Ok(Self { boards }),
            false => Err(fields.fault("boards")),
        }
    }
}
