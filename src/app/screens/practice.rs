//! Practice: one position at a time, each with one clearly best answer.

use std::rc::Rc;

use crate::{
    ai::coach::{Drill, Grade, Judgement, Lesson},
    app::{grid::Waters, progress::Career},
    rules::{Cell, Dice},
    worker::{Job, Reply},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Choose(Cell),
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub lesson: Lesson,
    seed: u64,
    /// None while it is being made.
    pub drill: Option<Drill>,
    /// It is from one of the player's own games.
    pub is_own: bool,
    pub chosen: Option<Cell>,
    judgement: Option<Rc<Judgement>>,
    /// Positions that were got wrong in this sitting. Those from own games come again in the next.
    failed: Vec<Drill>,
    pub solved: usize,
}

impl Practice {
    pub fn new(career: &Career, seed: u64) -> Self {
        Self::after(career, seed, Vec::new(), 0)
    }

    fn after(career: &Career, seed: u64, failed: Vec<Drill>, solved: usize) -> Self {
        let own = career.mistakes.iter().find(|it| !failed.contains(it));
        let any = Lesson::ALL[Dice::new(seed).below(Lesson::ALL.len())];
        Self {
            lesson: (own.map(|drill| drill.lesson).or(career.weakness())).unwrap_or(any),
            seed,
            drill: own.cloned(),
            is_own: own.is_some(),
            chosen: None,
            judgement: None,
            failed,
            solved,
        }
    }

    pub fn apply(&mut self, action: PracticeAction, career: &mut Career, seed: u64) {
        match (action, &self.drill) {
            (PracticeAction::Choose(cell), Some(drill))
                if self.chosen.is_none() && drill.view.untried().contains(cell) =>
            {
                self.chosen = Some(cell);
                if cell == drill.answer {
                    self.solved += 1;
                    career.mistakes.retain(|it| it != drill);
                } else {
                    self.failed.push(drill.clone());
                }
            }
            (PracticeAction::Next, Some(_)) if self.chosen.is_some() => {
                *self = Self::after(career, seed, std::mem::take(&mut self.failed), self.solved);
            }
            _ => {}
        }
    }

    pub fn answered(&self) -> usize {
        self.solved + self.failed.len()
    }

    pub fn grade(&self) -> Option<&Grade> {
        self.judgement.as_ref()?.grades.first()
    }

    pub fn odds_are_exact(&self) -> bool {
        self.judgement.as_ref().is_none_or(|it| it.odds.is_exact())
    }

    pub fn waters(&self) -> Option<Waters> {
        let drill = self.drill.as_ref()?;
        let mut waters = Waters::new(&drill.view, None);
        if let Some(cell) = self.chosen {
            waters.marks[cell].chosen = true;
            waters.marks[drill.answer].best = true;
        }
        if let Some((judgement, grade)) = self.judgement.as_ref().zip(self.grade()) {
            waters.show_odds(&drill.view, &judgement.odds);
            waters.show_reason(grade);
        }
        Some(waters)
    }

    pub fn job(&self) -> Option<Job> {
        let Some(drill) = &self.drill else {
            return Some(Job::Drill(self.lesson, self.seed));
        };
        let cell = self.chosen.filter(|_| self.judgement.is_none())?;
        Some(Job::Judge(drill.view.clone(), vec![cell], Vec::new()))
    }

    /// Takes the reply to [`Practice::job`].
    pub fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Drill(drill) => (self.lesson, self.drill) = (drill.lesson, Some(*drill)),
            Reply::Judged(judgement) => self.judgement = Some(judgement.into()),
            _ => {}
        }
    }
}
