//! A whole hunt, judged in one job.

use serde::{Deserialize, Serialize};

use crate::{
    ai::coach::{self, Drill, Judgement, Lesson, wire},
    rules::general::Hunt,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The luck-free figure, and the Admiral's average on the same setup.
    #[serde(with = "wire::number")]
    pub skill: f64,
    #[serde(with = "wire::number")]
    pub par: f64,
    pub lesson: Option<Lesson>,
    /// Those of the costliest shots that had one clearly best answer.
    pub drills: Vec<Drill>,
}

impl Assessment {
    pub(super) fn of(hunt: &Hunt) -> Self {
        let before = |shots| hunt.view().rewound(shots);
        let turns = hunt.turns();
        let judged = turns.map(|turn| coach::judge(&before(turn.earlier), turn.call, turn.shots));
        let judged: Vec<Judgement> = judged.collect();
        let par = coach::par(hunt.view().setup());
        let summary = coach::summarise(hunt.view(), &judged.iter().collect::<Vec<_>>(), par);
        let drill = |&step: &usize| {
            // One cell of a salvo is no position of its own.
            let mut turns = hunt.turns().zip(&judged);
            let (_, judgement) = turns.find(|(it, _)| it.earlier == step && it.call.len() == 1)?;
            coach::as_drill(&before(step), judgement.grades.first()?.reason?.lesson)
        };
        Self {
            skill: summary.skill,
            par,
            lesson: summary.lesson,
            drills: summary.costliest.iter().filter_map(drill).collect(),
        }
    }
}
