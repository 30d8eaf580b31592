//! Where the Admiral hides its own ships: where this opponent has been slow to look.
//!
//! A game lasts until the last ship is found, so the small ships are hidden with care. The large
//! ones lie almost anywhere, which leaves the opponent little pattern to learn.

use super::{
    Memory,
    casual::beside,
    habits::{ZONES, zone},
    memory::first_calls,
    positions::Slot,
};
use crate::rules::{Cell, CellSet, Dice, Draft, Fleet, Placement, Rules, Ship};

/// Each ship takes the best of so many random positions, against a stranger and once it has seen
/// the opponent shoot.
const DRAWS: [[usize; Ship::COUNT]; 2] = [[1, 1, 2, 2, 4], [2, 3, 8, 8, 60]];
/// A guess at how many shots a hunter takes to reach each [`zone`]. It counts as one game.
const USUAL: [f32; ZONES] = [36.0, 29.0, 24.0, 20.0];
/// How long after a game's last shot a position that it never reached would have lasted.
const UNREACHED: f32 = 10.0;
/// How much less a game counts with each later one.
const FADE: f32 = 0.85;

pub fn hide(rules: Rules, memory: &Memory, dice: &mut Dice) -> Fleet {
    let hunts: Vec<Hunt> = memory
        .recent()
        .iter()
        .filter(|seen| !seen.incoming.is_empty())
        .map(|seen| Hunt::new(&seen.incoming))
        .collect();
    let draws = DRAWS[usize::from(!hunts.is_empty())];
    let mut draft = Draft::default();
    // The destroyer chooses first, and no ship may touch it and so give it away.
    let mut shunned = CellSet::EMPTY;
    for ship in Ship::ALL.into_iter().rev() {
        let open: Vec<Placement> = Placement::all(ship)
            .filter(|&at| !at.cells().meets(shunned) && draft.check(at, rules).is_ok())
            .collect();
        let drawn = (0..draws[ship.index()]).filter_map(|_| dice.pick(&open));
        let best = drawn.max_by(|&a, &b| lateness(a, &hunts).total_cmp(&lateness(b, &hunts)));
        if let Some(at) = best
            && draft.place(at, rules).is_ok()
            && shunned.is_empty()
        {
            shunned = beside(at.cells());
        }
    }
    // Under `apart`, the small ships might leave the carrier no room.
    draft.fleet().unwrap_or_else(|_| Fleet::random(rules, dice))
}

/// How long a ship here would have gone unfound in these hunts, the latest counting most.
fn lateness(at: Placement, hunts: &[Hunt]) -> f32 {
    let usual = USUAL[zone(Slot::of(at), at.ship().length().into())];
    usual
        + hunts
            .iter()
            .fold(0.0, |sum, hunt| sum * FADE + hunt.reaches(at))
}

/// For each cell, how many shots the opponent fired before calling it.
struct Hunt([f32; Cell::COUNT]);

impl Hunt {
    fn new(incoming: &[Cell]) -> Self {
        let mut times = [first_calls(incoming).count() as f32 + UNREACHED; Cell::COUNT];
        for (time, cell) in first_calls(incoming).enumerate() {
            times[cell.index()] = time as f32;
        }
        Self(times)
    }

    fn reaches(&self, at: Placement) -> f32 {
        at.cells()
            .iter()
            .fold(f32::MAX, |first, cell| first.min(self.0[cell.index()]))
    }
}
