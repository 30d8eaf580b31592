//! Who plays each side.

use serde::{Deserialize, Serialize};

use super::Rival;
use crate::rules::general::Setup;
use crate::{
    ai::Level,
    app::format::{is_visible, shown_name},
    rules::Side,
};

/// Who the player is up against. On this device they hold [`Side::Two`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer(Level),
    Friend(Friends),
    Online(Remote),
}

/// How the people at the device share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// One person has it throughout.
    Alone,
    /// It changes hands behind a cover between turns.
    HandOver,
    /// Two look at it together, so no fleet shows in battle.
    FaceUp,
}

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// The reader, against the computer.
    You,
    Computer(Level),
    Rival(Rival),
    /// One of two people. The number, 1 or 2, stands in for a name or tells two equal ones apart.
    Friend {
        name: Option<String>,
        number: usize,
        other_name: Option<String>,
    },
    /// Whoever played the computer in a shared game, who is seldom the reader.
    Stranger,
    /// A friend on another device, with their name if they gave one.
    Remote(Option<String>),
}

impl Opponent {
    pub const fn seating(&self) -> Seating {
        match self {
            Self::Computer(_) | Self::Online(_) => Seating::Alone,
            Self::Friend(Friends { face_up: true, .. }) => Seating::FaceUp,
            Self::Friend(Friends { face_up: false, .. }) => Seating::HandOver,
        }
    }

    /// In the order of [`Side::ALL`].
    pub fn players(&self) -> [Player; 2] {
        match self {
            Self::Computer(level) => [Player::You, Player::Computer(*level)],
            Self::Online(remote) => Side::ALL.map(|side| match side == remote.own {
                true => Player::You,
                false => Player::Remote(remote.friend()),
            }),
            Self::Friend(friends) => Side::ALL.map(|side| Player::Friend {
                name: friends.name(side),
                number: side.index() + 1,
                other_name: friends.name(side.other()),
            }),
        }
    }

    /// The side of whoever keeps this device's history, or of the friend who placed first.
    pub const fn own_side(&self) -> Side {
        match self {
            Self::Computer(_) | Self::Friend(_) => Side::One,
            Self::Online(remote) => remote.own,
        }
    }

    /// Whose figures sum up a game. Between two on one device, they are the winner's.
    pub const fn side_shown(&self, winner: Side) -> Side {
        match self {
            Self::Computer(_) | Self::Online(_) => self.own_side(),
            Self::Friend(_) => winner,
        }
    }

    /// Whether a game bears on the rank. Between friends on one device, there is no telling which is
    /// the player.
    pub const fn is_rated(&self, setup: Setup, assisted: bool) -> bool {
        !assisted && !setup.arming.is_handicap() && !matches!(self, Self::Friend(_))
    }

    pub fn player(&self, side: Side) -> Player {
        self.players()[side.index()].clone()
    }
}

/// Two people on two devices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remote {
    /// Each side's, and empty where none was given.
    pub names: [String; 2],
    /// The side that was played on this device.
    pub own: Side,
}

impl Remote {
    pub fn friend(&self) -> Option<String> {
        shown_name(&self.names[self.own.other().index()])
    }
}

/// Two people on one device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friends {
    /// As typed, and empty where none was given.
    pub names: [String; 2],
    /// Only the target grids show, so no hand-over is needed in battle.
    pub face_up: bool,
}

impl Friends {
    pub fn name(&self, side: Side) -> Option<String> {
        shown_name(&self.names[side.index()])
    }

    /// Whether a reader could take one name for the other.
    pub fn look_alike(one: &str, other: &str) -> bool {
        let seen = |name: &str| name.replace(|c| !is_visible(c), "");
        seen(one).eq_ignore_ascii_case(&seen(other))
    }
}
