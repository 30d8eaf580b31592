//! Grades a weapon against the best that it could have done in the same position.

use super::{Aim, Grade, Verdict, grade::Spare, reasons::Scene, survey::Survey};
use crate::{
    ai::admiral::weapons::timing,
    rules::{
        CellSet,
        general::{Arsenal, Launch},
    },
};

/// A worth is only known to within about this share of it.
const DOUBT: f32 = 0.08;
/// The least cost, in shots, at which an aim is loose, and at which it is a mistake.
const LOOSE: f32 = 0.5;
const MISTAKE: f32 = 1.2;

pub fn grade(survey: &Survey, scene: &Scene, launch: Launch) -> Grade {
    let reckoning = survey.reckoning();
    let reach = |launch| CellSet::from_iter(survey.view.reach(launch));
    let hits = |launch| match launch {
        Launch::Sonar(_) => 0.0,
        Launch::Torpedo(..) => f64::from(reckoning.chance(reach(launch))),
        Launch::Strike(_) => reach(launch).iter().map(|cell| scene.chance(cell)).sum(),
    };
    let worth = reckoning.worth(launch);
    let best = (reckoning.best(launch.weapon(), || 1.0)).filter(|&(_, worth)| worth > 1.0);
    let best_worth = best.map_or(1.0, |(_, worth)| worth);
    let shortfall = best_worth - worth;
    let verdict = match shortfall {
        _ if !reach(launch).meets(scene.live) => Verdict::Impossible,
        _ if shortfall <= DOUBT * best_worth => Verdict::Best,
        ..LOOSE => Verdict::Sound,
        ..MISTAKE => Verdict::Loose,
        _ => Verdict::Mistake,
    };
    let (cost, best) = match verdict {
        Verdict::Best => (0.0, Some(launch)),
        _ => (shortfall.max(0.0), best.map(|(best, _)| best)),
    };
    Grade {
        cell: launch.origin(),
        chance: hits(launch),
        best: best.unwrap_or(launch).origin(),
        best_chance: hits(best.unwrap_or(launch)),
        verdict,
        score: match verdict.is_error() {
            true => 1.0 - f64::from(cost / best_worth).sqrt(),
            false => 1.0,
        },
        cost: cost.into(),
        reason: None,
        hunts_on_freely: false,
        aim: Some(Aim {
            launch,
            worth: worth.into(),
            best,
            best_worth: best_worth.into(),
        }),
    }
}

/// What each of these weapons could have done.
pub fn spares(survey: &Survey, arsenal: Arsenal) -> Vec<Spare> {
    if arsenal.is_empty() {
        return Vec::new();
    }
    let reckoning = survey.reckoning();
    let spare = |weapon| {
        let (_, worth) = reckoning.best(weapon, || 1.0)?;
        Some(Spare {
            weapon,
            saving: (worth - 1.0).max(0.0).into(),
            was_due: (1.0 - DOUBT) * worth > timing::bar(weapon, arsenal, reckoning.stage),
        })
    };
    arsenal.weapons().filter_map(spare).collect()
}
