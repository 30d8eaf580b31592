//! The chance of each position of each ship: close to the exact odds, and far cheaper.
//!
//! Ships on hits are listed exactly. The others are counted as if they could overlap one another,
//! and then corrected for crowding.

use std::ops::ControlFlow;

use crate::{
    ai::{
        Memory,
        admiral::plane::{Plane, Spread},
        clues::{
            classic::{ByShip, ClassicClues, LENGTHS},
            contacts::Contacts,
        },
        learning::habits::{Baseline, Habits},
    },
    rules::{
        CellSet, Ship,
        general::{
            Arming, Setup, View,
            positions::{Position, Positions, STEPS},
        },
    },
};

/// Guesses trusted less than this are not worth the time that they take.
const NEGLIGIBLE: f64 = 0.015;

/// One guess at how the opponent places a fleet.
pub struct Prior {
    /// How far the guess is trusted before the first shot.
    pub trust: f64,
    /// How much likelier than chance each position is.
    pub weights: ByShip<f32>,
    /// Whether the ships never touch.
    pub apart: bool,
}

impl Prior {
    /// Every legal fleet alike.
    pub const EVEN: Self = Self {
        trust: 1.0,
        weights: [[1.0; Position::COUNT]; Ship::COUNT],
        apart: false,
    };

    /// The guesses worth weighing against this opponent, the most trusted first. The guess of no
    /// habit is always among them, so that every legal fleet keeps some chance.
    pub fn all(memory: &Memory, setup: Setup) -> Vec<Self> {
        let Some(habits) = Habits::read(memory, setup, || Some(Baseline::classic())) else {
            return vec![Self::EVEN];
        };
        let mut priors: Vec<Self> = Vec::new();
        for (habit, trust) in habits.trusted() {
            for (apart, share) in [(false, 1.0 - habits.spacer), (true, habits.spacer)] {
                let trust = trust * share;
                if priors.is_empty() || trust > NEGLIGIBLE {
                    let likings = habits.likings(habit);
                    let weights = Ship::ALL.map(|ship| likings[ship.kind().index()]);
                    let rank = priors.partition_point(|other| other.trust >= trust);
                    priors.insert(
                        rank,
                        Self {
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
}

/// The chance that two ships dropped at random do not overlap, and that they do not touch: the
/// tenth root of the share of such drops that make a legal fleet, which has ten pairs.
const CLEAR: [f64; 2] = [0.9098, 0.7408];

/// After this much work, the less trusted priors are left out. It takes several lone hits under
/// `unnamed`, which can have a million explanations.
const ENOUGH_COVERS: u32 = 60_000;

pub struct Belief {
    /// For each ship, the chances of its positions on no hit.
    pub hidden: [Spread; Ship::COUNT],
    /// For each ship, the chances of its positions on a hit.
    pub struck: [Spread; Ship::COUNT],
    /// The chance that the ships are kept apart, by rule or by habit.
    pub apart: f32,
    pub hits: Plane,
}

impl Belief {
    /// Mixes the priors, each by its trust and by how well it has foretold this game's answers.
    /// There is no belief if the hits cannot be explained.
    pub fn new(view: &View, priors: &[Prior]) -> Option<Self> {
        let clues = ClassicClues::new(view);
        let mut masses = [[0.0; Position::COUNT]; Ship::COUNT];
        let (mut total, mut apart) = (0.0, 0.0);
        let mut covers = 0;
        let contacts = Contacts::of(view).smallest(Arming::MOST_SETS.into());
        let terms = contacts.terms(usize::MAX)?;
        for prior in priors {
            if covers > ENOUGH_COVERS && total > 0.0 {
                break;
            }
            let mut mass = 0.0;
            for &(empty, times) in &terms {
                let trust = prior.trust * times as f64;
                mass += weigh(
                    clues.avoiding(empty),
                    prior,
                    trust,
                    &mut masses,
                    &mut covers,
                );
            }
            total += mass;
            apart += mass * f64::from(clues.apart || prior.apart);
        }
        if total <= 0.0 {
            return None;
        }
        let mut belief = Self {
            hidden: LENGTHS.map(Spread::empty),
            struck: LENGTHS.map(Spread::empty),
            apart: (apart / total) as f32,
            hits: Plane::of(clues.hits),
        };
        let scale = 1.0 / total;
        for (ship, positions) in clues.positions.into_iter().enumerate() {
            for (spread, positions) in [
                (&mut belief.hidden[ship], positions.avoiding(clues.hits)),
                (&mut belief.struck[ship], positions.meeting(clues.hits)),
            ] {
                for position in positions {
                    let chance = (masses[ship][position.index()] * scale) as f32;
                    // Rounding leaves crumbs on positions that every cover blocks.
                    spread.ways[position.way()][position.start()] =
                        if chance > 1e-9 { chance } else { 0.0 };
                }
            }
        }
        // A contact draws every ship, though one is enough, so they are not in each other's way there.
        if view.contacts().next().is_none() {
            belief.allow_for_crowding();
        }
        Some(belief)
    }

    /// The untried cells that one and the same wounded ship is sure to cover. They must be called
    /// some time, and their answers are known.
    pub fn sure_hits(&self) -> CellSet {
        let mut sure = Plane::ZERO;
        for spread in &self.struck {
            sure.merge(&spread.through(), 0, |sure, chance| {
                sure + f32::from(chance > 0.9999)
            });
        }
        sure.support() - self.hits.support()
    }

    /// Shifts each hidden ship away from where the other hidden ships are likely to be.
    fn allow_for_crowding(&mut self) {
        let footprints = self.hidden.each_ref().map(Footprint::of);
        for (ship, spread) in self.hidden.iter_mut().enumerate() {
            let before = spread.sum();
            if before == 0.0 {
                continue;
            }
            let mut others = Footprint::EMPTY;
            for other in (0..Ship::COUNT).filter(|&other| other != ship) {
                others.add(&footprints[other]);
            }
            let mut thinned = spread.clone();
            for (way, starts) in thinned.ways.iter_mut().enumerate() {
                starts.merge(&others.overlaps(way, spread.length), 0, |chance, ships| {
                    // Near exp(-ships), the chance that none of them is in the way.
                    chance / (1.0 + ships * (1.0 + ships))
                });
            }
            *spread = Spread::empty(spread.length);
            spread.add(&thinned, before / thinned.sum());
        }
    }
}

/// Adds the weight of the fleets with each ship in each position, and returns that of all fleets.
/// Each is multiplied by `trust`.
fn weigh(
    mut clues: ClassicClues,
    prior: &Prior,
    trust: f64,
    masses: &mut ByShip<f64>,
    covers: &mut u32,
) -> f64 {
    clues.apart |= prior.apart;
    let weight = |ship: usize, position: Position| f64::from(prior.weights[ship][position.index()]);
    let weight_of = |ship: usize, positions: Positions| {
        let mut sum = 0.0;
        for position in positions {
            sum += weight(ship, position);
        }
        sum
    };
    let unhit = clues
        .positions
        .map(|positions| positions.avoiding(clues.closed_by(clues.hits)));
    let unhit_weights: [f64; Ship::COUNT] =
        std::array::from_fn(|ship| weight_of(ship, unhit[ship]));

    // By how many ships are hidden. Pairs that are not both hidden are checked, not estimated.
    let mut scales = [trust; Ship::COUNT + 1];
    for hidden in (0..Ship::COUNT).rev() {
        let clear = CLEAR[usize::from(clues.apart)];
        scales[hidden] = (0..hidden).fold(scales[hidden + 1], |scale, _| scale / clear);
    }

    // A cover blocks few positions, so it is quicker to credit all at the end and debit those now.
    let mut credits = [0.0; Ship::COUNT];
    let mut total = 0.0;
    let _ = clues.covers(&mut |cover| {
        *covers += 1;
        let mut blocked = unhit;
        let mut factors = [0.0; Ship::COUNT];
        let mut mass = 1.0;
        let mut hidden = 0;
        for ship in 0..Ship::COUNT {
            factors[ship] = match cover.placed[ship] {
                Some(position) => weight(ship, position),
                None => {
                    hidden += 1;
                    blocked[ship] = unhit[ship].meeting(cover.closed);
                    if unhit[ship].without(blocked[ship]).is_empty() {
                        return ControlFlow::Continue(());
                    }
                    unhit_weights[ship] - weight_of(ship, blocked[ship])
                }
            };
            mass *= factors[ship];
        }
        mass *= scales[hidden];
        total += mass;
        for ship in 0..Ship::COUNT {
            if let Some(position) = cover.placed[ship] {
                masses[ship][position.index()] += mass;
            } else {
                let others = mass / factors[ship];
                credits[ship] += others;
                for position in blocked[ship] {
                    masses[ship][position.index()] -= others * weight(ship, position);
                }
            }
        }
        ControlFlow::Continue(())
    });
    for ship in 0..Ship::COUNT {
        for position in unhit[ship] {
            masses[ship][position.index()] += credits[ship] * weight(ship, position);
        }
    }
    total
}

/// How many ships are expected on each cell, and on each link to the next cell across and down.
struct Footprint {
    cells: Plane,
    links: [Plane; 2],
}

impl Footprint {
    const EMPTY: Self = Self {
        cells: Plane::ZERO,
        links: [Plane::ZERO; 2],
    };

    fn of(spread: &Spread) -> Self {
        Self {
            cells: spread.through(),
            links: [0, 1].map(|way| spread.links(way)),
        }
    }

    fn add(&mut self, other: &Self) {
        self.cells.add(&other.cells, 1.0);
        for (ours, theirs) in self.links.iter_mut().zip(&other.links) {
            ours.add(theirs, 1.0);
        }
    }

    /// How many ships each position is expected to overlap: shared cells less shared links.
    fn overlaps(&self, way: usize, length: usize) -> Plane {
        let mut ships = self.cells.clone();
        for along in 1..length {
            let step = STEPS[way] as isize;
            ships.merge(&self.cells, along as isize * step, |a, b| a + b);
            ships.merge(&self.links[way], (along as isize - 1) * step, |a, b| a - b);
        }
        ships
    }
}
