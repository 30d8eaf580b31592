//! Forecasts the shots that the Admiral would still need, from a few signs of the work left.

use super::{
    greedy_hunt::GreedyHunt,
    survey::Survey,
    weights::{CoachWeights, dot},
};
use crate::ai::admiral::{
    plane::{Plane, Spread, TINY},
    sampled::outlook::doubt,
};

pub const SIGNS: usize = 22;
/// The hits still needed, and then numbers whose weighted sum is the misses to come.
pub type Signs = [f32; SIGNS];

/// The shots that the Admiral would still need, on average.
pub fn shots_left(survey: &Survey) -> f32 {
    dot(
        &signs(survey),
        &CoachWeights::of(survey.view.setup()).forecast,
    )
}

/// Any change here needs new weights. All the signs are 0 once the last ship has sunk.
pub fn signs(survey: &Survey) -> Signs {
    let Survey { view, outlook, .. } = survey;
    let hits_needed = (view.setup().makeup.ships())
        .fold(0, |cells, (_, kind)| cells + usize::from(kind.length()))
        .saturating_sub(view.hits().len());

    let (mut ships, mut further_cells, mut squared_widths) = (0.0, 0.0, 0.0);
    let mut long_finds = Plane::ZERO;
    for spread in &outlook.hidden {
        let (count, through) = (spread.sum(), spread.through());
        // How many such ships would tile the water that is open to them.
        let width = count * count * spread.length as f32 / (squares(&through) + TINY);
        ships += count;
        further_cells += count * (spread.length - 1) as f32;
        squared_widths += count * width * width;
        long_finds.add(&through, f32::from(spread.length > 1));
    }
    let [boats, destroyers] = [0, 1].map(|index| outlook.hidden[index].sum());
    let doubt = doubt(&outlook.hidden[1..], &long_finds).sum();

    let open = Plane::of(view.untried());
    let (mut ambiguity, mut variance, mut long_shots) = (0.0, 0.0, 0.0);
    for spread @ Spread { ways, .. } in &outlook.struck {
        let chances = spread.through().times(&open);
        let variances = variances(&chances);
        ambiguity += spread.sum() - squares(&ways[0]) - squares(&ways[1]);
        variance += variances.sum();
        long_shots += variances.sum() - variances.times(&chances).sum();
    }
    let next_to_hits = survey.wounded.times(&Plane::of(view.hits().beside()));
    let next_variance = variances(&next_to_hits).sum();

    // Under `apart`, roughly the chance that some wreck will clear each cell.
    let mut cleared = Plane::ZERO;
    cleared.merge(&outlook.neighbours, 0, |_, ships| {
        ships / (1.0 + ships * ships).sqrt()
    });
    let GreedyHunt { calls, suspense } = GreedyHunt::new(&outlook.hidden);
    let hunt = calls.sum();
    [
        hits_needed as f32,
        // The hunt, and how much of it will not be misses.
        hunt,
        hunt * hunt,
        suspense,
        squared_widths.sqrt(),
        calls.times(&survey.wounded).sum(),
        calls.times(&long_finds).sum(),
        calls.times(&cleared).sum(),
        cleared.sum(),
        // The misses in sinking the ships not yet hit, and the wounded ones.
        boats,
        destroyers,
        doubt,
        ambiguity,
        variance,
        long_shots,
        next_variance,
        // Those misses do some of the hunt's work.
        hunt * ships,
        hunt * further_cells,
        hunt * boats,
        hunt * doubt,
        hunt * ambiguity,
        ships.min(1.0) * next_variance,
    ]
}

fn squares(plane: &Plane) -> f32 {
    plane.times(plane).sum()
}

/// The variance of whether each cell is a hit.
fn variances(chances: &Plane) -> Plane {
    let mut variances = Plane::ZERO;
    variances.merge(chances, 0, |_, chance| chance * (1.0 - chance).max(0.0));
    variances
}
