//! Aiming by rules of thumb: the Cadet, the Captain, and the Admiral when it has no time to think.

use super::Level;
use crate::rules::{
    Cell, CellSet, Dice,
    general::{Kind, View},
};

/// How much likelier a position is for each hit that it would explain.
const PER_HIT: f32 = 30.0;

pub fn aim(level: Level, view: &View, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let sketch = Sketch::new(view);
    // The first shot is free, and sets the colour of the Captain's checkerboard.
    let mut hunted = view.shots().first().map(|shot| shot.cell.colour());
    let mut open = view.untried();
    let mut call = Vec::new();
    while call.len() < count {
        let mut best = None;
        for cell in open.iter() {
            let lead = sketch.leads[cell.index()];
            let room = sketch.room[cell.index()];
            let follows = lead > 0.0 && sketch.beside_hits.contains(cell);
            let on_colour = hunted.is_none_or(|hunted| cell.colour() == hunted);
            let luck = dice.fraction();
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
        hunted = hunted.or(Some(cell.colour()));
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
        let wrecks = view.wreck_cells();
        let mut sketch = Self {
            leads: [0.0; Cell::COUNT],
            room: [0.0; Cell::COUNT],
            beside_hits: (view.hits() - wrecks).beside(),
            known_water: view.known_water(),
        };
        for kind in view.afloat() {
            sketch.add(view, kind, wrecks);
        }
        sketch
    }

    fn add(&mut self, view: &View, kind: Kind, wrecks: CellSet) {
        let positions = view.allowed(kind).meeting(view.untried()).avoiding(wrecks);
        let layouts = positions.into_iter().map(|at| at.cells(positions.length));
        let hits_on = |cells: CellSet| (cells & view.hits()).len();
        let weight = |cells| (0..hits_on(cells)).fold(1.0, |weight, _| weight * PER_HIT);
        let total: f32 = layouts.clone().map(weight).sum();
        for cells in layouts {
            let shares = match hits_on(cells) {
                0 => &mut self.room,
                _ => &mut self.leads,
            };
            for cell in cells.iter() {
                shares[cell.index()] += weight(cells) / total;
            }
        }
    }
}
