//! Aiming by rules of thumb: the Cadet, the Captain, and the Admiral when it has no time to think.

use super::{Level, colour, fraction, puzzle::Puzzle};
use crate::rules::{Cell, CellSet, Dice, Ship, View};

/// How much likelier a position is for each hit that it would explain.
const PER_HIT: f32 = 30.0;

pub fn aim(level: Level, view: &View, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let sketch = Sketch::new(view);
    // The first shot is free, and sets the colour of the Captain's checkerboard.
    let mut hunted = view.shots().first().map(|shot| colour(shot.cell));
    let mut open = !view.tried();
    let mut call = Vec::new();
    while call.len() < count {
        let mut best = None;
        for cell in open.iter() {
            let lead = sketch.leads[cell.index()];
            let room = sketch.room[cell.index()];
            let follows = lead > 0.0 && sketch.beside_hits.contains(cell);
            let on_colour = hunted.is_none_or(|hunted| colour(cell) == hunted);
            let luck = fraction(dice);
            let rank = match level {
                Level::Cadet if follows => (2, lead * luck),
                Level::Cadet => (u8::from(!sketch.known_water.contains(cell)), luck),
                Level::Captain if follows => (3, lead * luck),
                Level::Captain if room > 0.0 => (1 + u8::from(on_colour), luck),
                Level::Captain => (u8::from(lead > 0.0), luck),
                Level::Admiral => (0, (lead + room) * (1.0 + luck / 64.0)),
            };
            if best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, cell));
            }
        }
        let Some((_, cell)) = best else { break };
        hunted = hunted.or(Some(colour(cell)));
        open -= cell.into();
        call.push(cell);
    }
    call
}

/// Where each ship afloat could lie, with no thought for the others.
struct Sketch {
    /// For each cell, the share of positions through it that lie on a hit.
    leads: [f32; Cell::COUNT],
    /// For each cell, the share of positions through it that lie on none.
    room: [f32; Cell::COUNT],
    /// The cells that share a side with a hit on no wreck.
    beside_hits: CellSet,
    known_water: CellSet,
}

impl Sketch {
    fn new(view: &View) -> Self {
        let puzzle = Puzzle::new(view);
        let wrecks = wreck_cells(view);
        let hits = view.hits() - wrecks;
        let mut sketch = Self {
            leads: [0.0; Cell::COUNT],
            room: [0.0; Cell::COUNT],
            beside_hits: beside(hits),
            known_water: puzzle.berth(wrecks),
        };
        for ship in view.afloat() {
            sketch.add(&puzzle, ship, hits);
        }
        sketch
    }

    fn add(&mut self, puzzle: &Puzzle, ship: Ship, hits: CellSet) {
        let positions = puzzle.positions[ship.index()].avoiding(self.known_water);
        let weight = |cells: CellSet| {
            let touches = (puzzle.berth(cells) - cells).meets(hits);
            (0..(cells & hits).len()).fold(f32::from(!touches), |weight, _| weight * PER_HIT)
        };
        let layouts = positions
            .into_iter()
            .map(|slot| slot.cells(positions.length));
        let total = layouts.map(weight).sum::<f32>().max(1.0);
        for slot in positions {
            let cells = slot.cells(positions.length);
            let share = weight(cells) / total;
            let shares = if cells.meets(hits) {
                &mut self.leads
            } else {
                &mut self.room
            };
            for cell in cells.iter() {
                shares[cell.index()] += share;
            }
        }
    }
}

/// The cells of the sunk ships whose place is plain to see.
pub fn wreck_cells(view: &View) -> CellSet {
    let wrecks = view.wrecks();
    wrecks
        .iter()
        .fold(CellSet::EMPTY, |all, at| all | at.cells())
}

/// The cells that share a side with any of these.
pub fn beside(cells: CellSet) -> CellSet {
    let (bits, first) = (cells.bits(), CellSet::FIRST_COLUMN);
    let sideways = (bits << 1) & !first | (bits & !first) >> 1;
    CellSet::from_bits(sideways | bits << Cell::SIDE | bits >> Cell::SIDE)
}
