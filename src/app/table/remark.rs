//! What the page says back to a move, so that no gesture silently does nothing.

use super::call::TypingError;
use crate::rules::{
    Cell, Orientation,
    general::{CallError, FleetError, Kind, Launch, Placement, Weapon},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Done(Confirmation),
    Refused(Refusal),
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Selected(Kind),
    Deselected(Kind),
    Placed(Placement),
    Turned { to: Placement, nudged: bool },
    TurnedInDock(Kind, Orientation),
    Docked(Kind),
    Shuffled,
    Completed,
    Cleared,
    LastFleetPlaced,
    Undone,
    Aimed { cell: Cell, left: usize },
    Unaimed(Cell),
    TakenUp(Weapon),
    PutDown,
    Sighted(Launch),
}

/// Why a move changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NothingSelected,
    NoRoomToTurn(Kind),
    /// A boat lies the same way however it is turned.
    BoatCannotTurn,
    MoveCancelled(Kind),
    AlreadyClear,
    NothingToUndo,
    NoRoomForTheRest,
    NoLastFleet,
    BadFleet(FleetError),

    BadCall(CallError),
    BadTyping(TypingError),
    SalvoFull(usize),
    OwnGrid,
    /// The weapon in hand has not been aimed.
    NotSighted,
    /// A sonar or a strike was typed with several cells.
    OneCentre,
}

impl From<FleetError> for Refusal {
    fn from(error: FleetError) -> Self {
        Self::BadFleet(error)
    }
}

impl From<CallError> for Refusal {
    fn from(error: CallError) -> Self {
        Self::BadCall(error)
    }
}
