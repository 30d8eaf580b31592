//! A finished hunt's assessment, a turn at a time. No one job is then long, so a slow device gets
//! through it, and a job that a screen wants never waits behind the whole.

use crate::{
    ai::coach::Judgement,
    rules::general::Hunt,
    worker::{Assessment, Job, Reply},
};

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
            None => Job::Assess(hunt.clone(), judged.to_vec()),
        }
    }

    /// Takes the reply to [`Assessing::job`], and gives the assessment if that was the last.
    pub fn take_reply(&mut self, hunt: Hunt, reply: Reply) -> Option<Assessment> {
        let begun = self.0.take().filter(|(begun, _)| *begun == hunt);
        let mut judged = begun.map(|(_, judged)| judged).unwrap_or_default();
        match reply {
            Reply::Assessed(assessment) => return Some(assessment),
            Reply::Judged(judgement) => judged.push(*judgement),
            _ => {}
        }
        self.0 = Some((hunt, judged));
        None
    }
}
