//! A finished hunt's assessment, a turn at a time. No one job is then long, so a slow device gets
//! through it, and a job that a screen wants never waits behind the whole.

use super::Figures;
use crate::{
    ai::coach::{self, Drill, Grade, Judgement, Lesson},
    rules::general::Hunt,
    worker::{Job, Reply},
};

/// What a whole hunt comes to.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub figures: Figures,
    pub lesson: Option<Lesson>,
    /// Its mistakes to practise, the costliest first.
    pub drills: Vec<Drill>,
    /// Each stroke that cost anything, with its place from 0.
    pub slips: Vec<(usize, Grade)>,
    /// The place of its worst error.
    pub worst: Option<usize>,
}

impl Assessment {
    pub fn of(hunt: &Hunt, turns: &[&Judgement], par: f64) -> Self {
        let grades = (turns.iter().flat_map(|turn| &turn.grades)).take(hunt.view().stroke_count());
        let summary = coach::summarise(hunt, turns, par);
        Self {
            figures: Figures::of(&summary.account),
            lesson: summary.lesson,
            slips: grades
                .copied()
                .enumerate()
                .filter(|(_, it)| it.cost > 0.0)
                .collect(),
            worst: summary.costliest.first().copied(),
            drills: coach::mistakes(hunt.view(), turns),
        }
    }
}

/// The turns that have been judged so far, and the hunt that they are of.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assessing(Option<(Hunt, Vec<Judgement>)>);

impl Assessing {
    pub const fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    pub fn job(&self, hunt: &Hunt) -> Job {
        let begun = self.0.as_ref().filter(|(begun, _)| begun == hunt);
        let judged = begun.map_or(&[][..], |(_, judged)| judged);
        match hunt.turns().nth(judged.len()) {
            Some(turn) => Job::judge(hunt, turn),
            None => Job::Par(hunt.view().setup()),
        }
    }

    /// Takes the reply to [`Assessing::job`], and gives the assessment if that was the last.
    pub fn take_reply(&mut self, hunt: &Hunt, reply: Reply) -> Option<Assessment> {
        let begun = self.0.take().filter(|(begun, _)| begun == hunt);
        let mut judged = begun.map(|(_, judged)| judged).unwrap_or_default();
        match reply {
            Reply::Par(par) => return Some(Assessment::of(hunt, &Vec::from_iter(&judged), par)),
            Reply::Judged(judgement) => judged.push(*judgement),
            _ => {}
        }
        self.0 = Some((hunt.clone(), judged));
        None
    }
}
