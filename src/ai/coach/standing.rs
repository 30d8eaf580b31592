//! Says why a fleet lasts as long as it does. It is plain geometry, fit for a page's own thread.
//!
//! Only traits that change a fleet's life in simulated games are named. Whether ships touch is not
//! among them: in Classic it makes no difference to the Admiral that can be measured.

use serde::{Deserialize, Serialize};

use super::rim::rim;
use crate::rules::{
    CellSet, Rule,
    general::{Fleet, Kind},
};

/// A lifetime within this share of par needs no explaining. It is about twice a lifetime's error.
const USUAL: f64 = 0.03;
/// Where ships lie apart and fill more of the water than this, any fleet has many on the edge.
const CROWDED: f64 = 0.25;

/// The main reason why a fleet outlasts par, or falls short of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// It lasts longer: over two thirds of the ships touch the edge, which is searched last.
    OnTheEdge,
    /// It lasts longer: the shortest ships, which are the hardest to find, all touch the edge.
    ShortestOnTheEdge,
    /// It sinks sooner: at most a quarter of the ships touch the edge, and the middle is searched first.
    InTheMiddle,
    /// It sinks sooner: none of the shortest ships touches the edge.
    ShortestInTheOpen,
    /// It lasts about as long as any, or none of the above is true of it.
    NothingSpecial,
}

impl Standing {
    /// The reason for a fleet with this [`lifetime`](super::lifetime()), on a setup with this
    /// [`par`](super::par()).
    pub fn of(fleet: &Fleet, lifetime: f64, par: f64) -> Self {
        let explains = |standing: &Self| match standing.lasts_longer() {
            true => lifetime > par * (1.0 + USUAL),
            false => lifetime < par * (1.0 - USUAL),
        };
        let mut traits = Self::traits(fleet).into_iter();
        traits.find(explains).unwrap_or(Self::NothingSpecial)
    }

    /// All that is true of a fleet and matters on its setup, the most telling first.
    pub fn traits(fleet: &Fleet) -> Vec<Self> {
        let setup = fleet.setup();
        let filled = fleet.cells().len() as f64 / setup.sea.water().len() as f64;
        let is_crowded = setup.rules.has(Rule::Apart) && filled > CROWDED;
        // The hunt for a boat goes everywhere, so the edge hides nothing.
        if is_crowded || setup.makeup.count(Kind::Boat) > 0 {
            return Vec::new();
        }
        let rim = rim(setup.sea);
        let ships: Vec<CellSet> = fleet.placements().map(|(_, at)| at.cells()).collect();
        let on_edge = ships.iter().filter(|ship| ship.meets(rim)).count();
        let least = ships.iter().map(|ship| ship.len()).min();
        let shortest = || ships.iter().filter(|ship| Some(ship.len()) == least);
        let traits = [
            (Self::OnTheEdge, 3 * on_edge > 2 * ships.len()),
            (
                Self::ShortestOnTheEdge,
                shortest().all(|ship| ship.meets(rim)),
            ),
            (Self::InTheMiddle, 4 * on_edge <= ships.len()),
            (
                Self::ShortestInTheOpen,
                !shortest().any(|ship| ship.meets(rim)),
            ),
        ];
        let held = traits.into_iter().filter(|&(_, holds)| holds);
        held.map(|(standing, _)| standing).collect()
    }

    /// Whether it is a reason for outlasting par.
    pub const fn lasts_longer(self) -> bool {
        matches!(self, Self::OnTheEdge | Self::ShortestOnTheEdge)
    }
}
