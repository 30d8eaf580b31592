//! A game between two devices, as one seat knows it. `docs/online.md` describes the protocol.
//!
//! Nothing here touches a network or a cipher. The games say what they want carried, as [`Wanted`],
//! and the courier answers with [`News`].

mod finished;
mod game;
mod games;
mod hex;
mod letter;
mod link;
mod referee;
mod secrets;
mod verdict;
mod visit;
mod wire;

pub use finished::Finished;
pub use game::{Delivery, Move, MoveError, OnlineGame, Rematch, Stage, Stop, Waiting};
pub use games::{OnlineGames, StartError};
pub use hex::Hex;
pub use letter::{Emote, Letter, Standing, Unreadable};
pub use link::LinkKind;
pub use secrets::{Entropy, GameId, PublicKey, Secret};
pub use verdict::{Foul, Lie, Verdict};
pub use visit::{Visit, VisitState};
pub use wire::{Connection, News, Post, QrCode, Report, Request, Room, Wanted, listed_relays};
