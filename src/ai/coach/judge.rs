//! Judges one turn: a grade for each stroke of the call, and the shots still to come.

use super::{
    Case, Grade, Judgement, Lesson, Reason, Verdict, Why, aim,
    costs::{NEGLIGIBLE, Offer},
    forecast::shots_left,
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

/// Judges a turn of plain shots from the view before it.
///
/// The grades never depend on `answers`, which serve only a hunt that is cut short. There may be fewer
/// of them than cells in the call, or none.
pub fn judge(view: &View, call: &[Cell], answers: &[Shot]) -> Judgement {
    let case = Case {
        answers: answers.to_vec(),
        ..Case::new(view.clone(), call.into())
    };
    case.judge()
}

impl Case {
    /// Judges the call.
    pub fn judge(&self) -> Judgement {
        let odds = Odds::for_review(&self.view);
        let (survey, scene) = (
            Survey::new(self.view.clone()),
            Scene::new(&self.view, &odds),
        );
        let (grades, spares) = match self.call.launch() {
            Some(launch) => (vec![aim::grade(&survey, &scene, launch)], Vec::new()),
            None => (
                grade_call(&survey, &scene, self.call.cells()),
                aim::spares(&survey, self.arsenal),
            ),
        };
        let good = match grades[..] {
            [grade] if grade.reason.is_some() => good_cells(&grade_each(&survey, &scene)),
            _ => CellSet::EMPTY,
        };
        // Nothing is known of the arithmetic on a view that no fleet fits.
        let finite = |number: f32| f64::from(if number.is_finite() { number } else { 0.0 });
        Judgement {
            grades,
            good,
            spares,
            left_before: finite(shots_left(&survey)),
            left_after: finite(shots_left(&Survey::rough(self.after()))),
            odds,
        }
    }
}

/// A grade for each untried cell, as a single shot.
pub fn grade_each(survey: &Survey, scene: &Scene) -> Vec<Grade> {
    let offer = Offer::new(survey, scene.live, CellSet::EMPTY);
    let untried = survey.view.untried().iter();
    untried
        .map(|cell| grade(scene, &offer, cell, CellSet::EMPTY))
        .collect()
}

/// The cells whose grades are no errors.
pub fn good_cells(grades: &[Grade]) -> CellSet {
    let good = grades.iter().filter(|grade| !grade.verdict.is_error());
    good.map(|grade| grade.cell).collect()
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
fn grade(scene: &Scene, offer: &Offer, cell: Cell, others: CellSet) -> Grade {
    let cost = offer.cost(cell);
    let likeliest = offer.free.first().copied();
    let better = likeliest.filter(|_| cost >= NEGLIGIBLE || offer.neglects_hit(cell));
    let fault = better.and_then(|_| find_fault(scene, offer, cell, others));
    let verdict = match (better, fault) {
        (None, _) => Verdict::Best,
        // The coach finds no fault that it cannot show.
        (_, None) => Verdict::Sound,
        _ if !scene.live.contains(cell) => Verdict::Impossible,
        _ if cost < MISTAKE => Verdict::Loose,
        _ => Verdict::Mistake,
    };
    let (shown_by, reason) = fault.unzip();
    let best = shown_by.or(better).unwrap_or(cell);
    let cost = better.map_or(0.0, |_| f64::from(cost.max(NEGLIGIBLE)));
    Grade {
        cell,
        chance: scene.chance(cell),
        best,
        best_chance: scene.chance(best),
        verdict,
        score: reason.map_or(1.0, |_| 1.0 - cost.sqrt()),
        cost,
        reason,
        hunts_on_freely: better.is_none()
            && scene.live.contains(cell)
            && scene.hunts_on(others | cell.into()),
        aim: None,
    }
}

/// The likeliest of the cells that cost nothing against which this one is an error, and why it is.
fn find_fault(scene: &Scene, offer: &Offer, cell: Cell, others: CellSet) -> Option<(Cell, Reason)> {
    let is_dear = offer.cost(cell) >= LOOSE;
    if !is_dear && !offer.neglects_hit(cell) {
        return None;
    }
    let may_hunt_on = (offer.free.iter()).any(|&free| scene.hunts_on(others | free.into()));
    let counts = |reason: &Reason| match reason.why {
        // Where some hunting shot costs nothing, the fault is in the cell and not in hunting on.
        Why::LeftAlone | Why::OutOfReach if may_hunt_on => false,
        // Leaving a wounded ship for later costs few shots, but it gains none, and invites forgetting it.
        _ => is_dear || reason.lesson == Lesson::WoundedShip,
    };
    offer.free.iter().find_map(|&best| {
        let reason = scene.reason(cell, best, others).filter(counts)?;
        Some((best, reason))
    })
}
