//! Judges one turn: a grade for each cell of the call, and the luck of its answers.

use super::{
    Grade, Judgement, Lesson, Verdict,
    costs::{NEGLIGIBLE, Offer},
    forecast::shots_left,
    luck::Ledger,
    reasons::Scene,
    survey::Survey,
};
use crate::{
    ai::general::Odds,
    rules::{
        Cell, CellSet,
        general::{Shot, View},
    },
};

/// The least cost, in shots, at which a shot is loose, and at which it is a mistake.
pub const LOOSE: f32 = 0.1;
const MISTAKE: f32 = 0.3;

/// Judges one turn from the view before it.
///
/// The grades never depend on `answers`, which serve only the luck-free figure. There may be fewer
/// of them than cells in the call, or none.
pub fn judge(view: &View, call: &[Cell], answers: &[Shot]) -> Judgement {
    let odds = Odds::for_review(view);
    let mut ledger = Ledger::new(Survey::new(view.clone()));
    let grades = grade_call(&ledger.survey, &Scene::new(view, &odds), call);
    let left_before = shots_left(&ledger.survey);
    for &shot in answers {
        ledger.note(shot);
    }
    // Nothing is known of the arithmetic on a view that no fleet fits.
    let finite = |number: f32| f64::from(if number.is_finite() { number } else { 0.0 });
    Judgement {
        odds,
        grades,
        luck: finite(ledger.luck),
        left_before: finite(left_before),
        left_after: finite(shots_left(&ledger.survey)),
    }
}

/// Grades the worst cell given the rest of the call, puts it right, and goes on to the next worst.
/// So a cell that was left out is held against one cell only, and of two cells that do the same
/// work only one is blamed.
fn grade_call(survey: &Survey, scene: &Scene, call: &[Cell]) -> Vec<Grade> {
    let called: CellSet = call.iter().copied().collect();
    let (mut mended, mut ungraded) = (called, called);
    let mut grades = vec![None; call.len()];
    loop {
        let mut worst: Option<Grade> = None;
        for cell in ungraded.iter() {
            let on_offer = scene.live - ((called | mended) - cell.into());
            let offer = Offer::new(survey, on_offer, mended - cell.into());
            let grade = grade(scene, &offer, cell, called - cell.into());
            if worst.is_none_or(|worst| grade.cost > worst.cost) {
                worst = Some(grade);
            }
        }
        let Some(worst) = worst else {
            return grades.into_iter().flatten().collect();
        };
        ungraded -= worst.cell.into();
        mended = (mended - worst.cell.into()) | worst.best.into();
        for (grade, &cell) in grades.iter_mut().zip(call) {
            if cell == worst.cell {
                *grade = Some(worst);
            }
        }
    }
}

/// Grades one cell of an offer, where the rest of its call is `others`.
pub fn grade(scene: &Scene, offer: &Offer, cell: Cell, others: CellSet) -> Grade {
    let (cost, neglects_hit) = (offer.cost(cell), offer.neglects_hit(cell));
    let better = offer.best.filter(|_| cost >= NEGLIGIBLE || neglects_hit);
    // Leaving a wounded ship for later costs few shots, but it gains none, and invites forgetting it.
    let reason = better
        .and_then(|best| scene.reason(cell, best, others))
        .filter(|reason| cost >= LOOSE || (neglects_hit && reason.lesson == Lesson::WoundedShip));
    let verdict = match (better, reason) {
        (None, _) => Verdict::Best,
        // The coach finds no fault that it cannot show.
        (_, None) => Verdict::Sound,
        _ if !scene.live.contains(cell) => Verdict::Impossible,
        _ if cost < MISTAKE => Verdict::Loose,
        _ => Verdict::Mistake,
    };
    let best = better.unwrap_or(cell);
    let cost = better.map_or(0.0, |_| f64::from(cost.max(NEGLIGIBLE)));
    let chance = |at| f64::from(scene.live.contains(at)) * scene.odds.chance(at);
    Grade {
        cell,
        chance: chance(cell),
        best,
        best_chance: chance(best),
        verdict,
        score: reason.map_or(1.0, |_| 1.0 - cost.sqrt()),
        cost,
        reason,
    }
}
