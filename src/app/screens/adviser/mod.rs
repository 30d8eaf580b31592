//! Advice for a game that is played elsewhere. The player enters each answer, and is shown the odds
//! and the Admiral's choice.

mod board;

use std::rc::Rc;

pub use board::{Board, Boards};

use crate::{
    ai::general::{Misfit, Odds},
    app::grid::Waters,
    rules::{
        Cell, Rule,
        general::{Answer, Kind, Preset, Shot},
    },
    worker::Job,
};

/// What the other player said, leaving aside any ship's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    Miss,
    Hit,
    Sunk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdviserAction {
    Pick(Cell),
    Unpick,
    Hear(Heard),
    /// One of the answers that the adviser asked the player to choose between.
    Choose(Answer),
    /// Takes out the picked cell's answer.
    Erase,
    Salvo(usize),
    Undo,
    Restart,
}

/// Why an answer was not entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NothingPicked,
    Land(Cell),
    NothingToUndo,
    Misfit(Misfit),
    NoShipThere(Cell),
    NoneSinksThere(Cell),
    /// Any ship there would have sunk.
    MustSink(Cell),
}

/// What came of the last action, for the screen and for speech.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Prompt {
    #[default]
    PickACell,
    WhatAnswer(Cell),
    WhichShip(Cell, Vec<Answer>),
    Entered(Shot),
}

#[derive(Clone, Debug, PartialEq)]
struct Advice {
    job: Job,
    odds: Rc<Odds>,
    call: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Adviser {
    pub board: Board,
    pub prompt: Prompt,
    pub objection: Option<Objection>,
    earlier: Vec<Board>,
    advice: Option<Advice>,
}

impl Adviser {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            prompt: Prompt::default(),
            objection: None,
            earlier: Vec::new(),
            advice: None,
        }
    }

    pub const fn picked(&self) -> Option<Cell> {
        match self.prompt {
            Prompt::WhatAnswer(cell) | Prompt::WhichShip(cell, _) => Some(cell),
            Prompt::PickACell | Prompt::Entered(_) => None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.board.view.is_all_sunk()
    }

    /// Whether the picked cell has an answer already.
    pub fn is_correcting(&self) -> bool {
        self.picked()
            .is_some_and(|cell| self.board.answer(cell).is_some())
    }

    pub fn starts_on_random_islands(&self) -> bool {
        let view = &self.board.view;
        view.shots().is_empty() && Preset::of(view.setup()) == Some(Preset::Islands)
    }

    pub fn apply(&mut self, action: AdviserAction) {
        self.objection = match self.make(action) {
            Ok(prompt) => {
                self.prompt = prompt;
                None
            }
            Err(objection) => Some(objection),
        };
    }

    fn make(&mut self, action: AdviserAction) -> Result<Prompt, Objection> {
        let (setup, picked) = (
            self.board.view.setup(),
            self.picked().ok_or(Objection::NothingPicked),
        );
        match action {
            AdviserAction::Pick(cell) if !setup.sea.water().contains(cell) => {
                return Err(Objection::Land(cell));
            }
            AdviserAction::Pick(cell) => return Ok(Prompt::WhatAnswer(cell)),
            AdviserAction::Hear(heard) => return self.hear(picked?, heard),
            AdviserAction::Choose(answer) => return self.enter(picked?, Some(answer)),
            AdviserAction::Erase => return self.enter(picked?, None),
            AdviserAction::Unpick => {}
            AdviserAction::Salvo(shots) => {
                self.board.salvo = shots.clamp(1, Board::largest_salvo(setup));
                self.board.called.clear();
            }
            AdviserAction::Undo => self.board = self.before_last_step()?,
            AdviserAction::Restart => {
                let fresh = Board::new(setup, self.board.seed.wrapping_add(1));
                self.earlier.push(std::mem::replace(&mut self.board, fresh));
            }
        }
        Ok(Prompt::PickACell)
    }

    /// After a reload the steps are not known, but the answers can still be taken back in order.
    fn before_last_step(&mut self) -> Result<Board, Objection> {
        let view = &self.board.view;
        let shorter = view.shots().len().checked_sub(1).map(|shots| Board {
            view: view.rewound(shots),
            called: Vec::new(),
            ..self.board
        });
        (self.earlier.pop().or(shorter)).ok_or(Objection::NothingToUndo)
    }

    /// The answers of this sort that some fleet fits.
    fn possible(&self, cell: Cell, heard: Heard) -> Vec<Answer> {
        let setup = self.board.view.setup();
        let kinds = (Kind::ALL.into_iter()).filter(|&kind| setup.makeup.count(kind) > 0);
        let mut answers: Vec<Answer> = match heard {
            Heard::Miss => vec![Answer::Miss],
            Heard::Hit if setup.rules.has(Rule::Unnamed) => vec![Answer::Hit(None)],
            Heard::Hit => kinds.map(|kind| Answer::Hit(Some(kind))).collect(),
            Heard::Sunk => kinds.map(Answer::Sunk).collect(),
        };
        answers.retain(|&answer| self.board.amended(cell, Some(answer)).is_ok());
        answers
    }

    fn hear(&mut self, cell: Cell, heard: Heard) -> Result<Prompt, Objection> {
        // Any cell of a wreck will do to rename it.
        let sinking = self.board.sinking_of(cell).filter(|_| heard == Heard::Sunk);
        let cell = sinking.unwrap_or(cell);
        let answers = self.possible(cell, heard);
        match (&answers[..], heard) {
            (&[answer], _) => self.enter(cell, Some(answer)),
            ([_, _, ..], _) => Ok(Prompt::WhichShip(cell, answers)),
            // Trying it gives the reason.
            ([], Heard::Miss) => self.enter(cell, Some(Answer::Miss)),
            ([], Heard::Hit) if !self.possible(cell, Heard::Sunk).is_empty() => {
                Err(Objection::MustSink(cell))
            }
            ([], Heard::Sunk) if !self.possible(cell, Heard::Hit).is_empty() => {
                Err(Objection::NoneSinksThere(cell))
            }
            ([], Heard::Hit | Heard::Sunk) => Err(Objection::NoShipThere(cell)),
        }
    }

    fn enter(&mut self, cell: Cell, answer: Option<Answer>) -> Result<Prompt, Objection> {
        let view = self.board.amended(cell, answer)?;
        // The player has called the whole salvo, so its other cells stand until they are answered.
        let mut called = self.advised().to_vec();
        let corrects_mid_salvo = self.is_correcting() && !self.board.called.is_empty();
        let followed = called.contains(&cell) || corrects_mid_salvo;
        called.retain(|&other| followed && other != cell);
        let board = Board {
            view,
            called,
            ..self.board
        };
        self.earlier.push(std::mem::replace(&mut self.board, board));
        Ok(answer.map_or(Prompt::PickACell, |answer| {
            Prompt::Entered(Shot { cell, answer })
        }))
    }

    fn wanted(&self) -> Option<Job> {
        let view = &self.board.view;
        (!self.is_done()).then(|| Job::Advice {
            view: view.clone(),
            count: self.board.salvo.min(view.untried().len()),
            seed: self.board.seed.into(),
        })
    }

    fn current_advice(&self) -> Option<&Advice> {
        (self.advice.as_ref()).filter(|advice| Some(&advice.job) == self.wanted().as_ref())
    }

    pub fn job(&self) -> Option<Job> {
        self.wanted().filter(|_| self.current_advice().is_none())
    }

    pub fn take_advice(&mut self, job: Job, odds: Rc<Odds>, call: Vec<Cell>) {
        self.advice = Some(Advice { job, odds, call });
    }

    /// The cells to call next, once they are known.
    pub fn advised(&self) -> &[Cell] {
        match (self.current_advice(), &self.board.called[..]) {
            _ if self.is_done() => &[],
            (Some(advice), []) => &advice.call,
            (_, called) => called,
        }
    }

    pub fn odds(&self) -> Option<&Odds> {
        Some(&self.current_advice()?.odds)
    }

    pub fn waters(&self) -> Waters {
        let view = &self.board.view;
        let mut waters = Waters::new(view, None);
        if let Some(odds) = self.odds() {
            waters.show_odds(view, odds);
        }
        for &cell in self.advised() {
            waters.marks[cell].advised = true;
        }
        if let Some(cell) = self.picked() {
            waters.marks[cell].chosen = true;
        }
        waters
    }
}
