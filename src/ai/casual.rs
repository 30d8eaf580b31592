//! Aiming by rules of thumb: the Cadet, the Captain, and the Admiral when it has no time to think.

use super::Level;
use crate::rules::{
    Cell, CellSet, Dice,
    general::{Danger, Due, Kind, Launch, View, Weapon},
};

/// How much likelier a position is for each hit that it would explain.
const PER_HIT: f32 = 30.0;
/// How much likelier a cell is for lying where a sonar has made contact.
const IN_CONTACT: f32 = 3.0;
/// The Cadet takes up a weapon on one hunting turn in so many.
const CADET_PATIENCE: usize = 3;
/// A weapon that reaches fewer open cells is no better than a plain shot.
const LEAST_REACH: usize = 2;

pub fn aim(level: Level, view: &View, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let sketch = Sketch::new(view);
    // The first shot is free, and sets the colour of the Captain's checkerboard.
    let mut hunted = view.shots().first().map(|shot| shot.cell.colour());
    let contacts = view
        .contacts()
        .fold(CellSet::EMPTY, |all, cells| all | cells);
    let mut open = view.untried();
    let mut call = Vec::new();
    while call.len() < count {
        let mut best = None;
        for cell in open.iter() {
            let lead = sketch.leads[cell.index()];
            let room = sketch.room[cell.index()];
            let follows = lead > 0.0 && sketch.beside_hits.contains(cell);
            let on_colour = hunted.is_none_or(|hunted| cell.colour() == hunted);
            let heard = contacts.contains(cell);
            let luck = dice.fraction();
            let rank = match level {
                Level::Cadet if follows => (3, lead * luck),
                Level::Cadet if sketch.known_water.contains(cell) => (0, luck),
                Level::Cadet => (1 + u8::from(heard), luck),
                Level::Captain if follows => (5, lead * luck),
                Level::Captain if room > 0.0 => {
                    (1 + u8::from(on_colour) + 2 * u8::from(heard), luck)
                }
                Level::Captain => (u8::from(lead > 0.0), luck),
                Level::Admiral if heard => (0, IN_CONTACT * (lead + room) * (1.0 + luck / 64.0)),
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

/// The weapon to use now, if any is.
///
/// The Cadet cannot wait to use them, aims anywhere, and does not notice one that is about to go
/// down. The others keep each for its moment, and aim it at the most water with room for a ship.
pub fn launch(level: Level, due: Due<'_>, danger: Danger, dice: &mut Dice) -> Option<Launch> {
    let Due { view, arsenal, .. } = due;
    let sketch = Sketch::new(view);
    let has_lead = |cell: Cell| sketch.leads[cell.index()] > 0.0;
    let is_hunting = view.contacts().next().is_none()
        && !(sketch.beside_hits & view.untried()).iter().any(has_lead);
    let (afloat, fleet) = (view.afloat().count(), view.setup().makeup.len());
    let weapon = if level == Level::Cadet {
        let any = dice.pick(&Vec::from_iter(arsenal.weapons()));
        any.filter(|_| is_hunting && dice.below(CADET_PATIENCE) == 0)
    } else {
        let at_risk = (arsenal.weapons()).filter_map(|it| Some((danger.hits_left(it)?, it)));
        let is_due = |weapon: &Weapon| match weapon {
            Weapon::Strike => true,
            Weapon::Torpedo => 3 * afloat <= 2 * fleet || afloat == 1,
            Weapon::Sonar => afloat <= arsenal.uses(Weapon::Sonar).into(),
        };
        let planned = || {
            arsenal
                .weapons()
                .filter(is_due)
                .last()
                .filter(|_| is_hunting)
        };
        at_risk.min().map(|(_, weapon)| weapon).or_else(planned)
    }?;
    let is_open = |cell: &&Cell| match level {
        Level::Cadet => !sketch.known_water.contains(**cell),
        Level::Captain | Level::Admiral => sketch.room[cell.index()] > 0.0 || has_lead(**cell),
    };
    let mut best = None;
    for launch in Launch::all(weapon, view.setup().sea) {
        let open = view.reach(launch).iter().filter(is_open).count();
        let enough = if level == Level::Cadet {
            LEAST_REACH
        } else {
            usize::MAX
        };
        let rank = (open.min(enough), dice.fraction());
        if open >= LEAST_REACH && best.is_none_or(|(best, _)| rank > best) {
            best = Some((rank, launch));
        }
    }
    best.map(|(_, launch)| launch)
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
