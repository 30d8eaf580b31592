use std::fmt;

use super::{Fleet, FleetError, Makeup, Placement, Setup, ShipId, drawing};
use crate::rules::{CellSet, Dice, spelled::join};

/// A fleet being placed. Some ships may be missing, and the others obey the setup.
///
/// ```
/// use battleship::rules::{Dice, general::{Draft, Preset}};
///
/// let draft = Draft::parse(Preset::Pond.setup(0), "A1:A3 - -")?;
/// let fleet = draft.completed(&mut Dice::new(7)).ok_or("no room")?;
/// assert!(fleet.to_string().starts_with("A1:A3 "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draft {
    setup: Setup,
    placed: [Option<Placement>; Makeup::MOST_SHIPS],
}

impl Draft {
    /// A draft with no ship placed.
    pub const fn new(setup: Setup) -> Self {
        Self {
            setup,
            placed: [None; Makeup::MOST_SHIPS],
        }
    }

    /// For the Classic front, whose ships know no rules until they are asked to obey some.
    pub(in crate::rules) fn unchecked(setup: Setup, placed: &[Option<Placement>]) -> Self {
        let mut draft = Self::new(setup);
        draft.placed[..placed.len()].copy_from_slice(placed);
        draft
    }

    /// Reads the two ends of each ship in order, or `-` for one that is not placed.
    pub fn parse(setup: Setup, text: &str) -> Result<Self, FleetError> {
        let mut draft = Self::new(setup);
        let mut words = text.split_whitespace();
        for (ship, kind) in setup.makeup.ships() {
            let word = words.next().ok_or(FleetError::Missing(kind))?;
            if word != "-" {
                let placement = word.split_once(':').and_then(|(one, other)| {
                    Placement::between(kind, one.parse().ok()?, other.parse().ok()?)
                });
                draft.place(ship, placement.ok_or(FleetError::BadEnds(kind))?)?;
            }
        }
        words.next().map_or(Ok(draft), |_| Err(FleetError::TooMany))
    }

    /// The setup that it is for.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// Where this ship lies, if it is placed.
    pub const fn get(&self, ship: ShipId) -> Option<Placement> {
        self.placed[ship.index()]
    }

    /// The ships that are placed.
    pub fn placements(&self) -> impl Iterator<Item = (ShipId, Placement)> + Clone + use<> {
        let ships = (0..).map(ShipId).zip(self.placed);
        ships.filter_map(|(ship, at)| Some((ship, at?)))
    }

    /// The cells that the placed ships cover.
    pub fn cells(&self) -> CellSet {
        self.placements()
            .fold(CellSet::EMPTY, |all, (_, at)| all | at.cells())
    }

    /// Whether this ship may lie here, given the sea and the other ships.
    pub fn check(&self, ship: ShipId, placement: Placement) -> Result<(), FleetError> {
        let Setup {
            rules, sea, makeup, ..
        } = self.setup;
        let (kind, cells) = (makeup.kind(ship), placement.cells());
        let other_on = |cells: CellSet| {
            self.placements()
                .find(|&(other, at)| other != ship && at.cells().meets(cells))
        };
        if ship.index() >= makeup.len() {
            Err(FleetError::TooMany)
        } else if placement.kind() != kind {
            Err(FleetError::BadEnds(kind))
        } else if !sea.cells().covers(cells) {
            Err(FleetError::OffSea(kind))
        } else if sea.land().meets(cells) {
            Err(FleetError::OnLand(kind))
        } else if let Some((_, other)) = other_on(cells) {
            Err(FleetError::Overlap(kind, other.kind()))
        } else if let Some((_, other)) = other_on(rules.closed_by(cells)) {
            Err(FleetError::Touch(kind, other.kind()))
        } else {
            Ok(())
        }
    }

    /// Places or moves a ship. A refusal changes nothing.
    pub fn place(&mut self, ship: ShipId, placement: Placement) -> Result<(), FleetError> {
        self.check(ship, placement)?;
        self.placed[ship.index()] = Some(placement);
        Ok(())
    }

    /// Takes a ship off the sea.
    pub const fn remove(&mut self, ship: ShipId) {
        self.placed[ship.index()] = None;
    }

    /// The water that the other ships deny this one: their cells, and under `apart` those around.
    pub fn closed_to(&self, ship: ShipId) -> CellSet {
        let mut others = *self;
        others.remove(ship);
        self.setup.rules.closed_by(others.cells()) & self.setup.sea.water()
    }

    /// The finished fleet.
    pub fn fleet(&self) -> Result<Fleet, FleetError> {
        let mut ships = self.setup.makeup.ships();
        match ships.find(|&(ship, _)| self.get(ship).is_none()) {
            Some((_, kind)) => Err(FleetError::Missing(kind)),
            None => Ok(Fleet(*self)),
        }
    }

    /// The placed ships, and the others drawn evenly from the ways that they can lie. There is no
    /// fleet if a search of a few milliseconds finds no room for them.
    pub fn completed(&self, dice: &mut Dice) -> Option<Fleet> {
        drawing::complete(self, CellSet::ALL, dice)
    }
}

/// As a [`Fleet`] is spelled, with `-` for a ship that is not placed.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships = self.placed.iter().take(self.setup.makeup.len());
        let words = ships.map(|at| at.map_or("-".into(), |at| at.to_string()));
        f.write_str(&join(words, " "))
    }
}
