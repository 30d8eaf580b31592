//! A game between two devices, as one seat knows it. `docs/online.md` describes the protocol.
//!
//! Nothing here touches a network or a cipher. The games say what they want carried, as [`Wanted`],
//! and the courier answers with [`News`].

mod finished;
mod game;
mod games;
mod link;
mod opened_link;
mod referee;
mod secrets;
mod table;
mod verdict;

pub use finished::Finished;
pub use game::{Delivery, Move, MoveError, OnlineGame, Rematch, Stage, Stop, Waiting};
pub use games::{OnlineGames, StartError};
pub use link::LinkKind;
pub use opened_link::{LinkState, OpenedLink};
pub use secrets::Entropy;
pub use table::OnlineTable;
pub use verdict::{Foul, Lie, Verdict};

pub use crate::mail::{
    Connection, Emote, GameId, Hex, News, Post, PublicKey, QrCode, Report, Request, Room,
    Unreadable, Wanted,
};
use crate::mail::{Farewell, Letter, Secret};
