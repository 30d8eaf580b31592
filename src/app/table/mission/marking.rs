//! What a finished mission's stars are given for.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{
        coach::{Grade, Verdict},
        quirk::Quirk,
    },
    app::{missions::Mission, progress::Assessment},
    rules::general::View,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marking {
    /// The shots that the player's choices cost, to one decimal, or the hints that they took.
    pub lost: f64,
    /// The stroke that cost most, from 0.
    pub worst: Option<usize>,
}

impl Marking {
    /// The coach knows no rival's habit, so a shot that plays on one is not held against the player.
    pub fn of(mission: &Mission, hunt: &View, assessment: &Assessment) -> Self {
        let is_excused = |&(stroke, grade): &(usize, Grade)| {
            let explains = |quirk: Quirk| quirk.explains(&hunt.rewound(stroke), grade.cell);
            grade.verdict != Verdict::Impossible
                && mission.rival().map(|it| it.quirk()).is_some_and(explains)
        };
        let (excused, slips): (Vec<_>, Vec<_>) =
            assessment.slips.iter().copied().partition(is_excused);
        let cost = assessment.figures.skill - assessment.figures.par;
        let lost = cost - excused.iter().map(|(_, grade)| grade.cost).sum::<f64>();
        let dearest = slips
            .iter()
            .max_by(|one, other| one.1.cost.total_cmp(&other.1.cost));
        let is_fair = |worst: &usize| excused.iter().all(|(stroke, _)| stroke != worst);
        Self {
            lost: (10.0 * lost).round().max(0.0) / 10.0,
            worst: assessment.worst.filter(is_fair).or(dearest.map(|it| it.0)),
        }
    }
}
