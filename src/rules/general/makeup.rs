use super::{Kind, SetupError};

/// One ship of a fleet, by its place in the order that the fleet is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShipId(pub(in crate::rules) u8);

impl ShipId {
    /// Its place, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How many ships of each kind a fleet has: from 1 to 12 in all.
///
/// ```
/// use battleship::rules::general::{Kind, Makeup};
///
/// let makeup = Makeup::CLASSIC.with(Kind::Boat, 2)?;
/// assert_eq!(makeup.len(), 7);
/// assert_eq!(makeup.ships().last().map(|(_, kind)| kind), Some(Kind::Boat));
/// # Ok::<(), battleship::rules::general::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Makeup(pub(super) [u8; Kind::COUNT]);

impl Makeup {
    /// One of each kind but the boat.
    pub const CLASSIC: Self = Self([1, 1, 1, 1, 1, 0]);
    /// How many ships a fleet may have.
    pub const MOST_SHIPS: usize = 12;

    /// So many of each kind, in the order of [`Kind::ALL`].
    pub fn new(counts: [u8; Kind::COUNT]) -> Result<Self, SetupError> {
        match Self(counts).len() {
            0 => Err(SetupError::NoShips),
            1..=Self::MOST_SHIPS => Ok(Self(counts)),
            _ => Err(SetupError::TooManyShips),
        }
    }

    /// How many ships are of this kind.
    pub const fn count(self, kind: Kind) -> u8 {
        self.0[kind.index()]
    }

    /// The same, but with so many of this kind.
    pub fn with(mut self, kind: Kind, count: u8) -> Result<Self, SetupError> {
        self.0[kind.index()] = count;
        Self::new(self.0)
    }

    /// How many ships there are.
    #[expect(clippy::len_without_is_empty, reason = "a fleet is never empty")]
    pub fn len(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// The kind of this ship. A ship of some larger fleet counts as a boat.
    pub fn kind(self, ship: ShipId) -> Kind {
        let found = self.ships().nth(ship.index());
        found.map_or(Kind::Boat, |(_, kind)| kind)
    }

    /// The kinds of which there is at least one ship.
    pub fn kinds(self) -> impl Iterator<Item = Kind> + Clone {
        Kind::ALL
            .into_iter()
            .filter(move |&kind| self.count(kind) > 0)
    }

    /// Every ship, in the order that a fleet is spelled.
    pub fn ships(self) -> impl Iterator<Item = (ShipId, Kind)> + Clone {
        let kinds = Kind::ALL
            .into_iter()
            .flat_map(move |kind| std::iter::repeat_n(kind, self.count(kind).into()));
        (0..).map(ShipId).zip(kinds)
    }
}
