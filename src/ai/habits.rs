//! Guesses at how an opponent places ships, each trusted as far as it foretold the revealed fleets.

use super::{
    Memory,
    belief::Prior,
    positions::{LENGTHS, Positions, Slot},
};
use crate::rules::{Cell, Fleet, Rule, Rules, Ship};

/// One way of choosing each ship's position.
struct Habit {
    /// The share of opponents expected to have it.
    share: f64,
    /// The liking for each [`zone`].
    zones: [f64; ZONES],
    /// How often a ship goes back to where it has lain before.
    reuse: f64,
}

const fn habit(share: f64, zones: [f64; ZONES], reuse: f64) -> Habit {
    Habit {
        share,
        zones,
        reuse,
    }
}

const ANYWHERE: [f64; ZONES] = [1.0; ZONES];
const HABITS: [Habit; 8] = [
    habit(0.70, ANYWHERE, 0.0),
    // Always touches an edge; always lies along one; leans to the edges.
    habit(0.07, [1.0, 1.0, 0.003, 0.003], 0.0),
    habit(0.02, [1.0, 0.01, 0.003, 0.003], 0.0),
    habit(0.05, [4.0, 2.0, 1.0, 0.6], 0.0),
    // Never touches an edge; leans to the middle.
    habit(0.03, [0.01, 0.01, 1.0, 1.0], 0.0),
    habit(0.02, [0.25, 0.4, 1.0, 2.5], 0.0),
    // Keeps a fleet; keeps some of it.
    habit(0.08, ANYWHERE, 0.95),
    habit(0.03, ANYWHERE, 0.5),
];

/// The share of opponents expected to keep their ships apart unasked.
const SPACERS: f64 = 0.2;
/// The share of all fleets whose ships are apart.
const APART_BY_CHANCE: f64 = 0.128;
/// The chance that an opponent takes up a habit afresh between two games.
const CHANGE: f64 = 0.03;
/// How much less a position counts towards reuse with each later game.
const FADE: f64 = 0.7;
/// Guesses trusted less than this are not worth the time that they take.
const NEGLIGIBLE: f64 = 0.015;

/// The guesses worth weighing in a game under these rules, the most trusted first. The guess of
/// no habit is always among them, so that every legal fleet keeps some chance.
pub fn priors(memory: &Memory, rules: Rules) -> Vec<Prior> {
    let mut fleets = Vec::new();
    let mut trust = HABITS.map(|habit| habit.share);
    let mut spacer = SPACERS;
    let mut zone_shares = None;
    for seen in memory.recent() {
        let Some(fleet) = seen.revealed else { continue };
        let zone_shares = zone_shares.get_or_insert_with(ZoneShares::new);
        for (trust, habit) in trust.iter_mut().zip(&HABITS) {
            for at in fleet.placements() {
                let (ship, slot) = (at.ship().index(), Slot::of(at));
                *trust *= habit.weight(zone_shares, &fleets, ship, slot);
            }
        }
        let total: f64 = trust.iter().sum();
        for (trust, habit) in trust.iter_mut().zip(&HABITS) {
            *trust = *trust / total * (1.0 - CHANGE) + habit.share * CHANGE;
        }
        if !seen.rules.has(Rule::Apart) {
            let foretold = f64::from(is_apart(&fleet)) * spacer / APART_BY_CHANCE;
            spacer = foretold / (foretold + 1.0 - spacer) * (1.0 - CHANGE) + SPACERS * CHANGE;
        }
        fleets.push(fleet.placements().map(Slot::of));
    }
    // A stranger is taken to have no habit.
    let Some(zone_shares) = zone_shares else {
        return vec![Prior::EVEN];
    };
    if rules.has(Rule::Apart) {
        spacer = 0.0;
    }

    let mut priors = Vec::new();
    for (habit, trust) in HABITS.iter().zip(trust) {
        for (apart, trust) in [(false, trust * (1.0 - spacer)), (true, trust * spacer)] {
            if priors.is_empty() || trust > NEGLIGIBLE {
                let mut weights = Prior::EVEN.weights;
                for (ship, weights) in weights.iter_mut().enumerate() {
                    for slot in Positions::all(LENGTHS[ship]) {
                        weights[slot.index()] =
                            habit.weight(&zone_shares, &fleets, ship, slot) as f32;
                    }
                }
                let rank = priors.partition_point(|other: &Prior| other.trust >= trust);
                priors.insert(
                    rank,
                    Prior {
                        trust,
                        weights,
                        apart,
                    },
                );
            }
        }
    }
    priors
}

impl Habit {
    /// How much likelier than chance it makes this position, after these fleets.
    fn weight(
        &self,
        zone_shares: &ZoneShares,
        fleets: &[[Slot; Ship::COUNT]],
        ship: usize,
        slot: Slot,
    ) -> f64 {
        let shares = zone_shares.0[ship].iter().zip(self.zones);
        let mean: f64 = shares.map(|(share, liking)| share * liking).sum();
        let fresh = self.zones[zone(slot, LENGTHS[ship])] / mean;
        if self.reuse == 0.0 || fleets.is_empty() {
            return fresh;
        }
        let (mut here, mut anywhere) = (0.0, 0.0);
        for fleet in fleets {
            here = here * FADE + f64::from(fleet[ship] == slot);
            anywhere = anywhere * FADE + 1.0;
        }
        let positions = f64::from(Positions::all(LENGTHS[ship]).size());
        fresh * (1.0 - self.reuse) + self.reuse * positions * here / anywhere
    }
}

pub const ZONES: usize = 4;

/// 0 for a position along an edge, 1 with an end on one, 2 one cell clear, and 3 further in.
pub fn zone(slot: Slot, length: usize) -> usize {
    let side = usize::from(Cell::SIDE);
    let place = [slot.start() / side, slot.start() % side];
    let (line, first) = (place[slot.way()], place[1 - slot.way()]);
    match line.min(side - 1 - line) {
        0 => 0,
        clear => 1 + clear.min(first).min(side - first - length).min(2),
    }
}

/// For each ship, the share of its positions in each zone.
struct ZoneShares([[f64; ZONES]; Ship::COUNT]);

impl ZoneShares {
    fn new() -> Self {
        Self(LENGTHS.map(|length| {
            let positions = Positions::all(length);
            let mut counts = [0; ZONES];
            for slot in positions {
                counts[zone(slot, length)] += 1;
            }
            counts.map(|count| f64::from(count) / f64::from(positions.size()))
        }))
    }
}

fn is_apart(fleet: &Fleet) -> bool {
    let all = fleet.cells();
    let placements = fleet.placements();
    placements
        .iter()
        .all(|at| !at.cells().grown().meets(all - at.cells()))
}
