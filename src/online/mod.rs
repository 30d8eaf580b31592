//! A game between two devices, as one seat knows it. `docs/online.md` describes the protocol.
//!
//! Nothing here touches a network or a cipher. The games say what they want carried, as [`Wanted`],
//! and the courier answers with [`News`].

mod finished;
mod game;
mod games;
mod link;
mod name;
mod referee;
mod secrets;
mod verdict;
mod visit;

pub use finished::Finished;
pub use game::{Delivery, Move, MoveError, OnlineGame, Rematch, Stage, Stop, Waiting};
pub use games::{OnlineGames, StartError};
pub use link::LinkKind;
pub use secrets::Entropy;
pub use verdict::{Foul, Lie, Verdict};
pub use visit::{Visit, VisitState};

pub use crate::mail::{
    Connection, Emote, GameId, Hex, News, Post, PublicKey, QrCode, Report, Request, Room,
    Unreadable, Wanted,
};
use crate::mail::{Farewell, Letter, Secret};
