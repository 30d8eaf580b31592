//! Grades the cells of one call.

use super::{Grade, Judgement, Verdict, costs, reasons::Scene};
use crate::{
    ai::general::Odds,
    rules::{
        Cell, CellSet,
        general::{Shot, View},
    },
};

/// Judges one turn from the view before it. The grades never depend on `answers`.
pub fn judge(view: &View, call: &[Cell], _answers: &[Shot]) -> Judgement {
    let odds = Odds::of(view);
    let scene = Scene::new(view, &odds);
    let called: CellSet = call.iter().copied().collect();
    let grade = |&cell: &Cell| {
        let others = called - cell.into();
        let best = costs::best(&odds, view.untried() - others).unwrap_or(cell);
        let cost = costs::cost(&odds, best, cell);
        let reason = scene.reason(cell, best, others).filter(|_| cost > 0.3);
        let verdict = match cost {
            0.0 => Verdict::Best,
            _ if reason.is_none() => Verdict::Sound,
            ..0.6 => Verdict::Loose,
            ..1.0 => Verdict::Mistake,
            _ => Verdict::Impossible,
        };
        Grade {
            cell,
            chance: odds.chance(cell),
            best,
            best_chance: odds.chance(best),
            verdict,
            score: 1.0 - cost,
            cost,
            reason,
        }
    };
    Judgement {
        grades: call.iter().map(grade).collect(),
        odds,
        luck: 0.0,
        left: 0.0,
    }
}
