use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use super::{Fleet, View, Weapon};
use crate::rules::Side;

/// How many sets of weapons each side starts with. A set is one use of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arming([u8; 2]);

impl Arming {
    /// The printed game.
    pub const NONE: Self = Self([0; 2]);
    /// One set each.
    pub const EVEN: Self = Self([1; 2]);
    /// How many sets a side may have.
    pub const MOST_SETS: u8 = 3;

    /// So many sets for each of [`Side::ALL`], unless that is too many.
    pub fn new(sets: [u8; 2]) -> Option<Self> {
        (sets.iter().all(|&sets| sets <= Self::MOST_SETS)).then_some(Self(sets))
    }

    /// How many sets this side has.
    pub const fn sets(self, side: Side) -> u8 {
        self.0[side.index()]
    }

    /// Whether either side has any.
    pub fn is_armed(self) -> bool {
        self != Self::NONE
    }

    /// Whether one side has more than the other.
    pub const fn is_handicap(self) -> bool {
        self.0[0] != self.0[1]
    }

    /// The same, with this side as side one.
    #[must_use]
    pub const fn led_by(self, side: Side) -> Self {
        Self([self.sets(side), self.sets(side.other())])
    }
}

/// `armed`, or `armed=2,0`.
impl fmt::Display for Arming {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::EVEN => f.write_str("armed"),
            Self([one, two]) => write!(f, "armed={one},{two}"),
        }
    }
}

/// How many uses a player has of each weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Arsenal([u8; Weapon::COUNT]);

impl Arsenal {
    /// No weapon.
    pub const EMPTY: Self = Self::of_sets(0);

    /// So many uses of each.
    pub const fn of_sets(sets: u8) -> Self {
        Self([sets; Weapon::COUNT])
    }

    /// The uses that this gives for each weapon.
    pub fn from_fn(uses: impl FnMut(Weapon) -> u8) -> Self {
        Self(Weapon::ALL.map(uses))
    }

    /// What is left of so many sets to the player with this view, if none has gone down with a ship.
    pub fn unspent(sets: u8, own: &View) -> Self {
        Self::of_sets(sets) - own.uses().iter().map(|it| it.launch.weapon()).collect()
    }

    /// Those whose ships are afloat, in the view that the opponent has of them.
    #[must_use]
    pub fn afloat(self, opponents: &View) -> Self {
        let is_afloat =
            |weapon: Weapon| opponents.left(weapon.borne_by(opponents.setup().makeup)) > 0;
        Self::from_fn(|weapon| self.uses(weapon) * u8::from(is_afloat(weapon)))
    }

    /// How many uses this weapon has.
    pub const fn uses(self, weapon: Weapon) -> u8 {
        self.0[weapon.index()]
    }

    /// The weapons that have any.
    pub fn weapons(self) -> impl Iterator<Item = Weapon> + Clone {
        (Weapon::ALL.into_iter()).filter(move |&weapon| self.uses(weapon) > 0)
    }

    /// Whether none has.
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }
}

/// One use for each time that a weapon is named.
impl FromIterator<Weapon> for Arsenal {
    fn from_iter<I: IntoIterator<Item = Weapon>>(weapons: I) -> Self {
        let mut uses = [0_u8; Weapon::COUNT];
        for weapon in weapons {
            uses[weapon.index()] = uses[weapon.index()].saturating_add(1);
        }
        Self(uses)
    }
}

impl ops::Sub for Arsenal {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|weapon| self.uses(weapon).saturating_sub(other.uses(weapon)))
    }
}

/// How near each of a player's weapons is to going down. It says nothing of where a ship lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Danger([Option<u8>; Weapon::COUNT]);

impl Danger {
    /// As the owner of this fleet knows it, from the view that the opponent has of it.
    pub fn to(fleet: &Fleet, opponents: &View) -> Self {
        Self(Weapon::ALL.map(|weapon| {
            let kind = weapon.borne_by(fleet.setup().makeup);
            let bearers = fleet.placements().filter(|(_, at)| at.kind() == kind);
            let whole: Vec<u8> =
                (bearers.map(|(_, at)| (at.cells() - opponents.hits()).len() as u8)).collect();
            let are_found = whole.iter().all(|&cells| cells < kind.length());
            Some(whole.iter().sum()).filter(|&hits| are_found && hits > 0)
        }))
    }

    /// How many more hits take this weapon down, once every ship that bears it has been hit.
    pub const fn hits_left(self, weapon: Weapon) -> Option<u8> {
        self.0[weapon.index()]
    }
}
