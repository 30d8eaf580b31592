use super::{Fleet, Placement, Ship, Shot};
use crate::rules::{
    Cell, CellSet, Rules,
    general::{self, Setup},
};

/// All that a player knows of the enemy's fleet: the rules, and the answers to their own shots.
///
/// It holds no fleet, so whoever is given only a view cannot look at one.
///
/// ```
/// use battleship::rules::{Rules, Ship, View};
///
/// let mut view = View::new(Rules::CLASSIC);
/// view.tell("A1 hit destroyer".parse()?)?;
/// assert_eq!(view.positions(Ship::Destroyer).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    general: general::View,
    shots: Vec<Shot>,
}

/// Why a view cannot take an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TellError {
    /// The cell has been answered before.
    #[error("{0} has already been answered")]
    Repeated(Cell),
    /// These rules name the ship on every hit.
    #[error("a hit must name its ship under these rules")]
    NameMissing,
    /// These rules name a ship only when it sinks.
    #[error("a hit names no ship under unnamed")]
    NameGiven,
    /// The ship has sunk before.
    #[error("the {0} is already sunk")]
    AlreadySunk(Ship),
}

impl View {
    /// The view before the first shot.
    pub fn new(rules: Rules) -> Self {
        Self {
            general: general::View::new(Setup::classic(rules)),
            shots: Vec::new(),
        }
    }

    /// Adds an answer, after checking its form. Whether any fleet fits it is not checked.
    pub fn tell(&mut self, shot: Shot) -> Result<(), TellError> {
        use general::TellError::*;
        self.general
            .tell(shot.general())
            .map_err(|error| match error {
                // Classic's sea is the whole grid, and its fleet has every `Ship`.
                Repeated(cell) | OffSea(cell) | Land(cell) | OutOfReach(cell) => {
                    TellError::Repeated(cell)
                }
                AlreadySunk(kind) | NotInFleet(kind) => TellError::AlreadySunk(Ship::of(kind)),
                NameMissing => TellError::NameMissing,
                NameGiven => TellError::NameGiven,
            })?;
        self.shots.push(shot);
        Ok(())
    }

    /// Adds an answer that is known to be sound.
    pub(super) fn note(&mut self, shot: Shot) {
        self.general.note(shot.general());
        self.shots.push(shot);
    }

    /// The same view, for what takes any setup.
    #[doc(hidden)]
    pub const fn general(&self) -> &general::View {
        &self.general
    }

    /// The view as it was after its first `shots` shots.
    #[must_use]
    pub fn rewound(&self, shots: usize) -> Self {
        Self {
            general: self.general.rewound(shots),
            shots: self.shots.iter().copied().take(shots).collect(),
        }
    }

    /// The rules in play.
    pub const fn rules(&self) -> Rules {
        self.general.setup().rules
    }

    /// The shots so far, in order.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The cells that have been called.
    pub const fn tried(&self) -> CellSet {
        self.general.tried()
    }

    /// The cells where a ship was hit.
    pub const fn hits(&self) -> CellSet {
        self.general.hits()
    }

    /// The cells whose answer named this ship.
    pub const fn hits_on(&self, ship: Ship) -> CellSet {
        self.general.hits_on(ship.kind())
    }

    /// Whether this ship has sunk.
    pub const fn is_sunk(&self, ship: Ship) -> bool {
        self.general.sunk(ship.kind()) > 0
    }

    /// The ships that have not sunk.
    pub fn afloat(&self) -> impl Iterator<Item = Ship> + '_ {
        self.general.afloat().map(Ship::of)
    }

    /// Every place where the answers allow this ship, leaving aside where the others could go.
    pub fn positions(&self, ship: Ship) -> impl Iterator<Item = Placement> + use<> {
        self.general.positions(ship.kind()).map(Placement)
    }

    /// The sunk ships whose place is plain to see.
    ///
    /// Under `unnamed` that takes one position being left for the ship, on cells hit by
    /// the time it sank and not taken by another wreck.
    pub fn wrecks(&self) -> Vec<Placement> {
        self.general.wrecks().into_iter().map(Placement).collect()
    }

    /// The untried cells beside a wreck, which `apart` leaves empty.
    pub fn known_water(&self) -> CellSet {
        self.general.known_water()
    }

    /// Whether this fleet is legal, and would have given every answer so far.
    pub fn fits(&self, fleet: &Fleet) -> bool {
        self.general.fits(&fleet.general(Rules::CLASSIC))
    }
}
