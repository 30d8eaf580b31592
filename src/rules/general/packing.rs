//! A bounded search for any one way to place some ships.

use super::{
    Makeup,
    positions::{Position, Positions},
};
use crate::rules::{CellSet, Rule, Rules};

/// A position for each of some ships, in their order.
pub type Layout = [Position; Makeup::MOST_SHIPS];

/// The search gave up before it could say yes or no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

/// How much work a search may still do. It counts steps and not time, so that a search ends the
/// same way on every machine.
#[derive(Debug)]
pub struct Budget(pub usize);

impl Budget {
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), OutOfBudget> {
        self.0 = self.0.checked_sub(steps).ok_or(OutOfBudget)?;
        Ok(())
    }
}

/// One layout of ships with these positions, or `None` if there is none. Twins go side by side.
pub fn pack(
    ships: &[Positions],
    rules: Rules,
    budget: &mut Budget,
) -> Result<Option<Layout>, OutOfBudget> {
    let mut layout = Layout::default();
    Ok(extend(ships, rules, &mut layout, budget)?.then_some(layout))
}

fn extend(
    ships: &[Positions],
    rules: Rules,
    layout: &mut [Position],
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let Some((&first, others)) = ships.split_first() else {
        return Ok(true);
    };
    if !has_area(ships, rules) {
        return Ok(false);
    }
    let mut untried = first;
    let mut rest = others.to_vec();
    for position in first {
        budget.spend(ships.len())?;
        untried.remove(position);
        let closed = rules.closed_by(position.cells(first.length));
        for (left, &ship) in rest.iter_mut().zip(others) {
            // Swapping twins gives nothing new, so a twin only takes a later position.
            *left = if ship == first { untried } else { ship }.avoiding(closed);
        }
        layout[0] = position;
        if extend(&rest, rules, &mut layout[1..], budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A quick test that every layout passes: the ships need no more room than they can reach.
fn has_area(ships: &[Positions], rules: Rules) -> bool {
    if ships.iter().any(|ship| ship.is_empty()) {
        return false;
    }
    let reach = (ships.iter()).fold(CellSet::EMPTY, |all, ship| all | ship.reach());
    let need = |room: fn(usize) -> usize| ships.iter().map(|ship| room(ship.length)).sum::<usize>();
    if !rules.has(Rule::Apart) {
        return need(|length| length) <= reach.len();
    }
    // Ships that keep apart never share a block of 2×2 cells. Nor do they overlap when each is
    // padded by a row below and a column to the right, which takes a grid of 11×11.
    let (mut blocks, mut padded, mut above) = (0, 0, 0);
    for row in 0..=10 {
        let cells = (reach.bits() >> (10 * row)) as u32 & 0x3ff;
        let both = cells | above;
        padded += (both | both << 1).count_ones() as usize;
        blocks += row % 2 * ((both | both >> 1) & 0x155).count_ones() as usize;
        above = cells;
    }
    need(|length| length.div_ceil(2)) <= blocks && need(|length| 2 * (length + 1)) <= padded
}
