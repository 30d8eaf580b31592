//! Sums up a side's game. It is plain arithmetic, so that the page links none of the engine for it.

use serde::{Deserialize, Serialize};

use super::{Account, Cause, Grade, Judgement, Lesson, Unused, unused::unused};
use crate::rules::{CellSet, general::Hunt};

/// How many shots a summary singles out.
const COSTLIEST: usize = 3;

/// One side's game, summed up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The mean score, from 0 to 100. It is 100 if there was no shot.
    pub accuracy: f64,
    /// How many shots hit.
    pub hits: usize,
    /// How many were expected to.
    pub expected_hits: f64,
    /// Up to three errors, by their places among the strokes, worst first. No two passed over the
    /// same best cell.
    pub costliest: Vec<usize>,
    /// The lesson whose errors cost most.
    pub lesson: Option<Lesson>,
    /// The weapons that were never used.
    pub unused: Vec<Unused>,
    /// The account's figure, in shots.
    pub skill: f64,
    /// Par, the costs and the luck.
    pub account: Account,
}

/// Sums up a side's game from its hunt, its turns in order, and the setup's [`par`](super::par()).
///
/// The cells of a last salvo that got no answer count only towards the expected hits, where leaving
/// them out would make every winner look lucky.
pub fn summarise(hunt: &Hunt, turns: &[&Judgement], par: f64) -> Summary {
    let (view, unused) = (hunt.view(), unused(hunt, turns, par));
    let mut strokes = view.strokes();
    let mut answered: Vec<&Grade> = Vec::new();
    let (mut expected_hits, mut lost, mut hits) = (0.0, 0.0, 0);
    for grade in turns.iter().flat_map(|turn| &turn.grades) {
        expected_hits += grade.chance;
        if let Some(stroke) = strokes.next() {
            hits += stroke
                .shots
                .iter()
                .filter(|shot| shot.answer.is_hit())
                .count();
            lost += 1.0 - grade.score;
            answered.push(grade);
        }
    }
    let account = Account::new(view, &answered, &unused, par, shots_left(turns, par));
    Summary {
        accuracy: 100.0 * (1.0 - lost / answered.len().max(1) as f64),
        hits,
        expected_hits,
        costliest: costliest(&answered),
        lesson: dearest_lesson(&answered),
        unused,
        skill: account.figure().shots(),
        account,
    }
}

/// The shots that the Admiral would still need after these turns.
fn shots_left(turns: &[&Judgement], par: f64) -> f64 {
    match turns.first().zip(turns.last()) {
        // Par was played out on this very setup, so it corrects the forecast's scale.
        Some((first, last)) => last.left_after * par / first.left_before.max(1.0),
        None => par,
    }
}

fn costliest(grades: &[&Grade]) -> Vec<usize> {
    let mut costliest = Vec::new();
    let mut blamed = CellSet::EMPTY;
    for _ in 0..COSTLIEST {
        let mut worst: Option<(usize, &Grade)> = None;
        for (index, grade) in grades.iter().enumerate() {
            if grade.verdict.is_error()
                && !blamed.contains(grade.best)
                && worst.is_none_or(|(_, worst)| grade.cost > worst.cost)
            {
                worst = Some((index, grade));
            }
        }
        let Some((index, grade)) = worst else { break };
        blamed.insert(grade.best);
        costliest.push(index);
    }
    costliest
}

fn dearest_lesson(grades: &[&Grade]) -> Option<Lesson> {
    let mut costs = [0.0; Lesson::ALL.len()];
    let mut dearest = None;
    for grade in grades {
        if let Cause::Lesson(lesson) = grade.cause() {
            costs[lesson as usize] += grade.cost;
            if dearest.is_none_or(|other| costs[lesson as usize] > costs[other as usize]) {
                dearest = Some(lesson);
            }
        }
    }
    dearest
}
