//! What the review asks of the coach, and what it has been told.

use std::rc::Rc;

use super::{Review, Trial};
use crate::{
    ai::{
        Memory,
        coach::{self, Case, Grade, Habit, Judgement, Summary},
        general::Odds,
    },
    app::{progress::Assessment, record::Player, screens::prospect::Prospect},
    rules::general::{Call, Turn},
    worker::{Job, Reply},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacingVerdict {
    /// How many of the Admiral's shots the fleet lasts on average.
    pub lasts: f64,
    pub habit: Option<Habit>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Grading {
    /// For each side, by the number of strokes that it had made before the turn.
    turns: [Vec<Option<Rc<Judgement>>>; 2],
    /// The turn in view, with the cell of the second try in it.
    pub trial: Option<Rc<Judgement>>,
    par: Option<f64>,
    placing: [Option<PlacingVerdict>; 2],
}

/// What is still to be worked out.
enum Question<'a> {
    Turn(Turn<'a>),
    Trial(Call),
    Par,
    Placing(String),
}

impl Review {
    fn judgement(&self, turn: Turn<'_>) -> Option<&Judgement> {
        (self.grading.turns[self.side.index()].get(turn.earlier)?).as_deref()
    }

    pub(super) fn odds(&self) -> Option<&Odds> {
        Some(&self.judgement(self.turn()?)?.odds)
    }

    /// False only once they are known to be an estimate.
    pub fn odds_are_exact(&self) -> bool {
        self.odds().is_none_or(Odds::is_exact)
    }

    /// The grade of [`Review::call_in_view`].
    pub fn grade(&self) -> Option<Grade> {
        let turn = self.turn()?;
        let judgement = match self.trial {
            Some(Trial::Chose(_)) => self.grading.trial.as_deref(),
            _ => self.judgement(turn),
        };
        judgement?.grades.get(self.step - turn.earlier).copied()
    }

    /// The grade of each stroke, where it is known yet.
    pub fn grades(&self) -> Vec<Option<&Grade>> {
        let grades = self.hunt().turns().flat_map(|turn| {
            let judgement = self.judgement(turn);
            (0..turn.strokes().count()).map(move |place| judgement?.grades.get(place))
        });
        grades.collect()
    }

    /// Each error that is known so far, with its step.
    pub fn errors(&self) -> Vec<(usize, &Grade)> {
        let known = (0..)
            .zip(self.grades())
            .filter_map(|(step, it)| Some((step, it?)));
        known
            .filter(|(_, grade)| grade.verdict.is_error())
            .collect()
    }

    /// The step of the first error after the shot in view. After the last, it starts over.
    pub fn next_error(&self) -> Option<usize> {
        let errors = self.errors();
        let later = errors.iter().find(|&&(step, _)| step > self.step);
        later.or(errors.first()).map(|&(step, _)| step)
    }

    const fn par(&self) -> Option<f64> {
        self.grading.par
    }

    /// Known once every shot of the side is graded.
    fn judgements(&self) -> Option<Vec<&Judgement>> {
        let turns = self.hunt().turns().map(|turn| self.judgement(turn));
        turns
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())
    }

    pub fn summary(&self) -> Option<Summary> {
        let par = self.grading.par?;
        Some(coach::summarise(self.hunt(), &self.judgements()?, par))
    }

    pub fn assessment(&self) -> Option<Assessment> {
        let par = self.grading.par?;
        Some(Assessment::of(self.hunt(), &self.judgements()?, par))
    }

    pub fn worst_step(&self) -> Option<usize> {
        self.summary()?.costliest.first().copied()
    }

    /// That of the fleet of the side under review.
    pub fn prospect(&self) -> Option<Prospect> {
        Some(Prospect::new(
            self.fleet_of(self.side)?,
            self.placing()?.lasts,
            self.par()?,
        ))
    }

    /// On the fleet of the side under review.
    pub const fn placing(&self) -> Option<PlacingVerdict> {
        self.grading.placing[self.side.index()]
    }

    /// The position in view comes first, and is worked out even when grading is cancelled.
    fn question(&self) -> Option<Question<'_>> {
        let unjudged = |turn: &Turn<'_>| self.judgement(*turn).is_none();
        if let Some(turn) = self.turn().filter(unjudged) {
            return Some(Question::Turn(turn));
        }
        if let (Some(turn), Some(Trial::Chose(cell)), None) =
            (self.turn(), self.trial, &self.grading.trial)
        {
            let mut cells = turn.call.cells().to_vec();
            if let Some(real) = cells.get_mut(self.step - turn.earlier) {
                *real = cell;
            }
            return Some(Question::Trial(
                self.launch_in_view().map_or(cells.into(), Call::Launch),
            ));
        }
        let fleet = self
            .fleet_of(self.side)
            .filter(|_| self.placing().is_none());
        (self.hunt().turns().find(unjudged).map(Question::Turn))
            .or(self.par().is_none().then_some(Question::Par))
            .or_else(|| fleet.map(|fleet| Question::Placing(fleet.to_string())))
            .filter(|_| self.analysing)
    }

    pub fn job(&self, habits: impl FnOnce() -> Memory) -> Option<Job> {
        Some(match self.question()? {
            Question::Turn(turn) => Job::judge(self.hunt(), turn),
            Question::Trial(call) => Job::Judge(Case::new(self.known(), call)),
            Question::Par => Job::Par(self.setup()),
            Question::Placing(fleet) => {
                // The Admiral's memory is of the reader, and of nobody else.
                let memory = (self.player(self.side) == Player::You).then(habits);
                Job::Placing(self.setup(), fleet, memory.unwrap_or_default())
            }
        })
    }

    /// Takes the reply to [`Review::job`].
    pub fn take_reply(&mut self, reply: Reply) {
        let side = self.side.index();
        match (self.question(), reply) {
            (Some(Question::Turn(Turn { earlier, .. })), Reply::Judged(judgement)) => {
                let turns = &mut self.grading.turns[side];
                turns.resize(turns.len().max(earlier + 1), None);
                turns[earlier] = Some(judgement.into());
            }
            (_, Reply::Judged(judgement)) => self.grading.trial = Some(judgement.into()),
            (_, Reply::Par(par)) => self.grading.par = Some(par),
            (_, Reply::Placing(lasts, habit)) => {
                self.grading.placing[side] = Some(PlacingVerdict { lasts, habit });
            }
            _ => {}
        }
        if !self.steered
            && let Some(worst) = self.worst_step()
        {
            self.seek(worst);
        }
    }
}
