//! What travels between two devices. It uses nothing of the page's, so a change to the page does not
//! rebuild the courier.
#![doc(hidden)]

#[cfg(feature = "courier")]
pub mod courier;
mod hex;
mod letter;
mod wire;

pub use hex::Hex;
pub use letter::{Emote, Farewell, Letter, Standing, Unreadable};
pub use wire::{
    Connection, CourierReport, Post, QrCode, Request, Room, RoomNews, Wanted, listed_relays,
};

/// A room's, which both players know, or a seat's.
pub type Secret = Hex<16>;
/// A seat's key, which only the courier can work out.
pub type PublicKey = Hex<32>;
/// Names a game on this device and in its address, and gives no secret away.
pub type GameId = Hex<8>;
