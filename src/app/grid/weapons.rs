//! What a grid and its fleet list show of weapons.

use super::{Marks, Tally, Waters};
use crate::rules::{
    Cell, CellSet,
    general::{Arsenal, Launch, Makeup, Ping, Stroke, Use, View, Weapon},
};

/// A weapon that is shown on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub launch: Launch,
    pub ping: Option<Ping>,
    /// How many cells a torpedo runs on from its first.
    pub run: u8,
}

/// A sonar that has been used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sounding {
    pub centre: Cell,
    pub ping: Ping,
    /// It heard a ship, and nothing within its reach has been hit since.
    pub is_open: bool,
}

pub(super) fn soundings(view: &View, marks: &mut Marks) -> Vec<Sounding> {
    for cell in view.contacts().flat_map(CellSet::iter) {
        marks[cell].suspect = true;
    }
    let sounding = |used: &Use| {
        let (centre, ping) = (used.launch.origin(), used.ping?);
        let reach = CellSet::from(centre).grown();
        let mut later = view.shots().iter().skip(used.earlier);
        let is_explained = later.any(|shot| shot.answer.is_hit() && reach.contains(shot.cell));
        marks[centre].ping = Some(ping);
        Some(Sounding {
            centre,
            ping,
            is_open: ping == Ping::Contact && !is_explained,
        })
    };
    view.uses().iter().filter_map(sounding).collect()
}

impl Waters {
    /// Shows a stroke landing. A plain shot lands after `wait` others.
    pub fn show_stroke(
        &mut self,
        Stroke {
            launch,
            shots,
            ping,
        }: Stroke<'_>,
        wait: u8,
    ) {
        let Some(launch) = launch else {
            return shots
                .iter()
                .for_each(|&shot| self.show_impact(shot, wait, false));
        };
        let origin = launch.origin();
        // Planes come from the left.
        let crossed = |cell: Cell| match launch.weapon() {
            Weapon::Strike => cell.column(),
            _ => cell.row().abs_diff(origin.row()) + cell.column().abs_diff(origin.column()),
        };
        for &shot in shots {
            self.show_impact(shot, crossed(shot.cell), true);
        }
        let struck = shots
            .last()
            .filter(|shot| shot.answer.is_hit())
            .map(|shot| shot.cell);
        let run = struck
            .or(launch.course(self.marks.sea).pop())
            .map_or(0, crossed);
        self.flights.push(Flight { launch, ping, run });
    }

    /// Shows the cells that a weapon would reach.
    pub fn show_reach(&mut self, view: &View, launch: Launch) {
        for cell in view.reach(launch) {
            self.marks[cell].reached = true;
        }
        self.sighted = Some(launch);
    }

    /// Puts the owner's unused weapons on the ships that bear them.
    pub fn show_arsenal(&mut self, unspent: Arsenal, makeup: Makeup) {
        for tally in &mut self.fleet {
            let is_aboard = |weapon: Weapon| weapon.borne_by(makeup) == tally.kind;
            tally.weapons = Arsenal::from_fn(|it| unspent.uses(it) * u8::from(is_aboard(it)));
        }
    }

    /// The unused weapons on such ships.
    pub fn weapons_on(&self, counts: impl Fn(&Tally) -> bool) -> Arsenal {
        let ships = || self.fleet.iter().filter(|tally| counts(tally));
        Arsenal::from_fn(|weapon| ships().map(|tally| tally.weapons.uses(weapon)).sum())
    }

    /// Those on a ship that is wounded.
    pub fn endangered(&self) -> Arsenal {
        self.weapons_on(|ships| ships.afloat > 0 && ships.hits > 0)
    }
}
