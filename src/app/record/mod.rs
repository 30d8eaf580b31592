//! Who played what: the players, the seal, and games and challenges as they are stored and shared.

pub mod challenge;
pub mod daily_sea;
mod entry;
pub mod link;
mod opponent;
mod packing;
mod played;
mod rival;
mod seal;
mod setup_name;

pub use entry::{Entry, Stored, Unfiled};
pub use opponent::{Friends, Opponent, Player, Remote, Seating};
pub use played::{OneSided, Played};
pub use rival::Rival;
pub use seal::{Salt, Seal};
pub use setup_name::SetupName;
