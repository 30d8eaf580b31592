//! Draws the fleets that chains start from, close to evenly.
//!
//! A chain cannot always get from one explanation of the hits to another, so the starts must give
//! each its due.

use super::{Likings, pick_weighted};
use crate::{
    ai::clues::{Clues, Ships, contacts::Contacts},
    rules::{
        Dice,
        general::{Kind, packing::Budget},
    },
};

/// For each start, how many fleets are drawn to choose from, and how many attempts that may take.
const DRAWS: usize = 12;
const ATTEMPTS: usize = 60;
/// The steps allowed for finding a fleet if no attempt does: a few hundredths of a second.
const SEARCH: usize = 2_000_000;

/// So many fleets that fit the clues, unless none is found.
pub fn fleets(
    clues: &Clues,
    contacts: &Contacts,
    likings: Likings,
    count: usize,
    dice: &mut Dice,
) -> Option<Vec<Ships>> {
    let attempts = (0..count * ATTEMPTS).filter_map(|_| draw(*clues, contacts, likings, dice));
    let drawn: Vec<(Ships, f64)> = attempts.take(count * DRAWS).collect();
    if drawn.is_empty() {
        return Some(vec![
            clues.solve(contacts, &mut Budget(SEARCH)).ok()??;
            count
        ]);
    }
    // Laid end to end by weight, the fleets are picked at even spaces.
    let space = drawn.iter().map(|(_, weight)| weight).sum::<f64>() / count as f64;
    let mut next = space * f64::from(dice.fraction());
    let mut starts = Vec::new();
    for (ships, weight) in drawn {
        while next < weight && starts.len() < count {
            starts.push(ships.clone());
            next += space;
        }
        next -= weight;
    }
    Some(starts)
}

/// Explains the hits and the contacts one by one, and then places the other ships. The weight is how
/// much the fleet is liked, over the chance of drawing it.
fn draw(
    mut clues: Clues,
    contacts: &Contacts,
    likings: Likings,
    dice: &mut Dice,
) -> Option<(Ships, f64)> {
    let (mut ships, mut weight) = (Ships::new(), 1.0);
    while let Some(demand) = clues.next_demand(contacts) {
        // A ship with much room elsewhere is that much less likely to be the one on this hit.
        let elsewhere = Kind::ALL.map(|kind| {
            1.0 + likings.total(kind, clues.positions[kind.index()].avoiding(clues.hits))
        });
        let odds = |(kind, position): (Kind, _)| {
            let twins = f32::from(clues.left[kind.index()]);
            let odds = twins * likings.of(kind, position) / elsewhere[kind.index()];
            ((kind, position), odds)
        };
        let choices: Vec<_> = clues.explanations(demand).map(odds).collect();
        let (kind, position) = pick_weighted(choices.iter().copied(), dice)?;
        let total: f32 = choices.iter().map(|(_, odds)| odds).sum();
        weight *= f64::from(total * elsewhere[kind.index()]);
        ships.push((kind, position));
        clues = clues.with_first_in(demand, kind, position);
    }
    for kind in clues.ships() {
        let open = clues.positions[kind.index()].avoiding(clues.rules.closed_by(clues.placed));
        let position = likings.pick(kind, open, dice)?;
        weight *= f64::from(likings.total(kind, open));
        ships.push((kind, position));
        clues.placed |= position.cells(open.length);
    }
    Some((ships, weight))
}
