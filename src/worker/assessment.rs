//! What a whole hunt comes to.

use serde::{Deserialize, Serialize};

use crate::{
    ai::coach::{self, Drill, Grade, Judgement, Lesson, wire},
    rules::general::Hunt,
};

const MOST_DRILLS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The luck-free figure, and the Admiral's average on the same setup.
    #[serde(with = "wire::number")]
    pub skill: f64,
    #[serde(with = "wire::number")]
    pub par: f64,
    pub lesson: Option<Lesson>,
    /// Errors that had one clearly best answer, the costliest first.
    pub drills: Vec<Drill>,
}

impl Assessment {
    pub(super) fn of(hunt: &Hunt, judged: &[Judgement]) -> Self {
        let before = |shots| hunt.view().rewound(shots);
        let par = coach::par(hunt.view().setup());
        let summary = coach::summarise(hunt.view(), &judged.iter().collect::<Vec<_>>(), par);
        let mut drills: Vec<Drill> = Vec::new();
        for step in summary.costliest.iter().copied().chain(0..judged.len()) {
            // One cell of a salvo is no position of its own.
            let mut turns = hunt.turns().zip(judged);
            if let Some((_, turn)) = turns.find(|(it, _)| it.earlier == step && it.call.len() == 1)
                && let Some(Grade {
                    reason: Some(reason),
                    best,
                    ..
                }) = turn.grades.first()
                && drills.len() < MOST_DRILLS
                && drills.iter().all(|drill| drill.answer != *best)
            {
                drills.extend(coach::as_drill(&before(step), reason.lesson));
            }
        }
        Self {
            skill: summary.skill,
            par,
            lesson: summary.lesson,
            drills,
        }
    }
}
