//! The facts that say why one cell was worse than another.

use serde::{Deserialize, Serialize};

use super::Lesson;

/// Why a shot was an error. Each is true of the position, and of the better cell that goes with it.
/// A `length` is a ship's, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Why {
    /// The cell is well away from a wounded ship, and none can reach it. The better cell goes after
    /// that ship, and is likelier.
    LeftAlone,
    /// The same, but the cell is only two steps from the ship's hits, so it may have been meant for it.
    OutOfReach,
    /// A wounded ship could reach the cell, but the better cell is nearer to its hits, and likelier.
    TooFar {
        /// The steps to the nearest hit, 2 or more.
        distance: u8,
    },
    /// The cell tries a hit one way. The better cell lies the other way, and is likelier.
    WrongWay {
        /// Whether the better way is along the row, and not the column.
        across: bool,
    },
    /// The gap is too small for any ship afloat.
    NoFit {
        /// The shortest of them.
        length: u8,
    },
    /// A ship there would touch one that is hit, which the rules forbid.
    WouldTouch,
    /// There is room, but the answers put every ship afloat elsewhere.
    RuledOut,
    /// A sonar has found the cell empty.
    Cleared,
    /// A sonar has made contact round the better cell, which is likelier, and not round this one.
    Contact,
    /// A ship afloat can lie through the cell in fewer ways than through the better one.
    Cramped {
        /// The shortest ship of which that is so.
        length: u8,
        /// Its ways through the cell.
        ways: u8,
        /// Its ways through the better cell.
        best_ways: u8,
        /// What is in its way.
        by: Hem,
    },
    /// The better cell is on the diagonals searched most, and the cell is not.
    OffPattern {
        /// The pattern has one cell in so many along each row and column. That is the length of the
        /// shortest ship not yet hit, boats aside, which cannot slip through it.
        spacing: u8,
    },
}

/// What hems a cell in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hem {
    /// Misses, other ships, the water that wrecks have cleared, or land.
    Obstacles,
    /// The edge. The better cell is not on it.
    Edge,
    /// Both of those. The better cell is not on the edge.
    ObstaclesAndEdge,
    /// A corner. The better cell is on the edge, but further along it.
    Corner,
}

impl Why {
    /// The kind of error that this is a case of.
    pub const fn lesson(self) -> Lesson {
        match self {
            Self::LeftAlone | Self::OutOfReach | Self::TooFar { .. } | Self::Contact => {
                Lesson::WoundedShip
            }
            Self::WrongWay { .. } => Lesson::WrongWay,
            Self::NoFit { .. } | Self::WouldTouch | Self::RuledOut | Self::Cleared => {
                Lesson::NoRoom
            }
            Self::Cramped { .. } => Lesson::NearMisses,
            Self::OffPattern { .. } => Lesson::OffPattern,
        }
    }
}
