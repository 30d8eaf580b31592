//! Where the Admiral hides its own ships: where this opponent has been slow to look.

use super::{
    Memory,
    habits::{ZONES, zone},
    memory::first_calls,
    positions::{BySlot, LENGTHS, Positions, Slot},
};
use crate::rules::{Cell, Dice, Fleet, Rules, Ship};

/// How many random fleets the choice is made from, for a stranger and more for each game seen.
const CHOICES: usize = 4;
const CHOICES_PER_GAME: usize = 40;
/// How late a stranger is expected to look in each [`zone`], as a share of their game.
const STRANGER: [f32; ZONES] = [0.6, 0.45, 0.35, 0.3];

pub fn hide(rules: Rules, memory: &Memory, dice: &mut Dice) -> Fleet {
    let lateness = lateness(memory);
    let score = |fleet: &Fleet| -> f32 {
        let ships = fleet.placements().into_iter();
        ships
            .map(|at| lateness[at.ship().index()][Slot::of(at).index()])
            .sum()
    };
    let mut best = Fleet::random(rules, dice);
    for _ in 1..CHOICES + CHOICES_PER_GAME * memory.games().min(5) {
        let fleet = Fleet::random(rules, dice);
        if score(&fleet) > score(&best) {
            best = fleet;
        }
    }
    best
}

fn lateness(memory: &Memory) -> BySlot<f32> {
    let mut lateness = [[0.0; Slot::COUNT]; Ship::COUNT];
    for (ship, lateness) in lateness.iter_mut().enumerate() {
        for slot in Positions::all(LENGTHS[ship]) {
            lateness[slot.index()] = STRANGER[zone(slot, LENGTHS[ship])];
        }
    }
    for seen in memory.recent() {
        let mut times = [1.0_f32; Cell::COUNT];
        for (time, cell) in first_calls(&seen.incoming).enumerate() {
            times[cell.index()] = time as f32 / seen.incoming.len() as f32;
        }
        for (ship, lateness) in lateness.iter_mut().enumerate() {
            for slot in Positions::all(LENGTHS[ship]) {
                let cells = slot.cells(LENGTHS[ship]).iter();
                lateness[slot.index()] +=
                    cells.fold(1.0, |first, cell| times[cell.index()].min(first));
            }
        }
    }
    lateness
}
