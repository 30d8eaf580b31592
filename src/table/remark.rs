use super::call::TypingError;
use crate::rules::{CallError, Cell, FleetError, Orientation, Placement, Ship};

/// What the page says back to a move, so that no gesture silently does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Selected(Ship),
    Deselected(Ship),
    Placed(Placement),
    Turned { to: Placement, nudged: bool },
    TurnedInDock(Ship, Orientation),
    Shuffled,
    Cleared,
    LastFleetPlaced,
    Aimed { cell: Cell, left: usize },
    Unaimed(Cell),
    Assisted,

    NothingSelected,
    NoRoomToTurn(Ship),
    OffGrid(Ship),
    MoveCancelled(Ship),
    AlreadyClear,
    NoLastFleet,
    BadFleet(FleetError),
    LastFleetBreaksRules(FleetError),
    BadCall(CallError),
    BadTyping(TypingError),
    SalvoFull(usize),
    OwnGrid,
}

impl Remark {
    /// Whether the move was turned down.
    pub const fn is_refusal(&self) -> bool {
        !matches!(
            self,
            Self::Selected(_)
                | Self::Deselected(_)
                | Self::Placed(_)
                | Self::Turned { .. }
                | Self::TurnedInDock(..)
                | Self::Shuffled
                | Self::Cleared
                | Self::LastFleetPlaced
                | Self::Aimed { .. }
                | Self::Unaimed(_)
                | Self::Assisted
        )
    }
}
