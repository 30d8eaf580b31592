//! A game between two devices, as one seat knows it. `docs/online.md` describes the protocol.
//!
//! Nothing here touches a network or a cipher. The games say what they want carried, as [`Wanted`],
//! and the courier answers with [`RoomNews`].

mod finished;
mod game;
mod games;
mod link;
mod opened_link;
mod referee;
mod secrets;
mod table;
mod verdict;
mod wording;

pub use finished::Finished;
pub use game::{MoveError, OnlineGame, OnlineMove, OnlineStage, Rematch, Stop, Tiding, Waiting};
pub use games::{OnlineGames, StartError};
pub use link::LinkKind;
pub use opened_link::{LinkState, OpenedLink};
pub use secrets::Entropy;
pub use table::OnlineTable;
pub use verdict::{Fairness, Foul, Lie};
