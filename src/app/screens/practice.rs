//! Practice: rounds of positions in which few cells are good.

use std::{mem, rc::Rc};

use crate::{
    ai::coach::{Case, Drill, Grade, Judgement, Lesson},
    app::{grid::Waters, progress::Career, table::Moment},
    rules::{Cell, Dice, general::Hunt},
    worker::{Job, Reply},
};

/// How many positions make a round.
pub const ROUND: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Choose(Cell),
    /// On to the next position, to the end of the round, or from there to a new round.
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub lesson: Lesson,
    seed: u64,
    /// The latest game, if it is still to be rated. Its mistakes come first, so the round waits.
    awaited: Option<Hunt>,
    /// None while it is being made, and at the end of the round.
    pub drill: Option<Drill>,
    /// It is from one of the player's own games.
    pub is_own: bool,
    pub chosen: Option<Cell>,
    judgement: Option<Rc<Judgement>>,
    /// The round's positions so far, and whether each was solved.
    pub answers: Vec<(Drill, bool)>,
}

impl Practice {
    pub fn new(career: &Career, moment: Moment) -> Self {
        let first = Self::after(career, moment, Vec::new());
        match career.hunt_due() {
            Some(hunt) => Self {
                awaited: Some(hunt.clone()),
                drill: None,
                ..first
            },
            None => first,
        }
    }

    /// An own mistake that is got wrong again waits for the next round.
    fn after(career: &Career, moment: Moment, answers: Vec<(Drill, bool)>) -> Self {
        let is_fresh = |drill: &&Drill| answers.iter().all(|(seen, _)| seen != *drill);
        let own =
            (career.mistakes.waiting().iter().find(is_fresh)).filter(|_| answers.len() < ROUND);
        let weakness = career.weakness(moment.clock.now);
        let any = Lesson::ALL[Dice::new(moment.seed).below(Lesson::ALL.len())];
        Self {
            lesson: own.map(|drill| drill.lesson).or(weakness).unwrap_or(any),
            seed: moment.seed,
            awaited: None,
            drill: own.cloned(),
            is_own: own.is_some(),
            chosen: None,
            judgement: None,
            answers,
        }
    }

    /// Begins a round that was waiting, once its game is rated or cannot be.
    pub fn catch_up(&mut self, career: &Career, worker_failed: bool, moment: Moment) {
        if (self.awaited.as_ref()).is_some_and(|hunt| worker_failed || !career.awaits_hunt(hunt)) {
            *self = Self::after(career, moment, Vec::new());
        }
    }

    pub fn apply(&mut self, action: PracticeAction, career: &mut Career, moment: Moment) {
        match (action, &self.drill) {
            (PracticeAction::Choose(cell), Some(drill))
                if self.chosen.is_none() && drill.view.untried().contains(cell) =>
            {
                self.chosen = Some(cell);
                self.answers.push((drill.clone(), drill.accepts(cell)));
                if self.is_own && drill.accepts(cell) {
                    career.mistakes.solve(drill);
                }
            }
            (PracticeAction::Next, Some(_)) if self.chosen.is_some() => {
                *self = Self::after(career, moment, mem::take(&mut self.answers));
            }
            (PracticeAction::Next, None) if self.is_over() => *self = Self::new(career, moment),
            _ => {}
        }
    }

    pub fn is_over(&self) -> bool {
        self.answers.len() == ROUND && self.drill.is_none()
    }

    /// The number of the position in view, from 1.
    pub fn number(&self) -> usize {
        self.answers.len() + usize::from(self.chosen.is_none())
    }

    pub fn solved(&self) -> usize {
        self.answers.iter().filter(|(_, solved)| *solved).count()
    }

    /// The lesson of the positions that were most often got wrong.
    pub fn hardest(&self) -> Option<Lesson> {
        let failed = self.answers.iter().filter(|(_, solved)| !solved);
        let lessons = failed.map(|(drill, _)| drill.lesson);
        lessons
            .clone()
            .max_by_key(|&lesson| lessons.clone().filter(|&it| it == lesson).count())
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
            for good in drill.good().iter() {
                waters.marks[good].best = true;
            }
        }
        if let Some((judgement, grade)) = self.judgement.as_ref().zip(self.grade()) {
            waters.show_odds(&drill.view, &judgement.odds);
            waters.show_reason(grade);
        }
        Some(waters)
    }

    pub fn job(&self) -> Option<Job> {
        let Some(drill) = &self.drill else {
            let is_due = self.awaited.is_none() && !self.is_over();
            return is_due.then_some(Job::Drill(self.lesson, self.seed));
        };
        let cell = self.chosen.filter(|_| self.judgement.is_none())?;
        Some(Job::Judge(Case::new(drill.view.clone(), cell.into())))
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
