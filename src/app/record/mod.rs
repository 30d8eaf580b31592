//! Who played what: the players, the seal, and a finished game as it is stored and shared.

mod entry;
pub mod link;
mod opponent;
mod played;
mod seal;
mod setup_name;

pub use entry::{Entry, Stored, Unfiled};
pub use opponent::{Friends, Opponent, Player, Remote, Seating};
pub use played::{OneSided, Played};
pub use seal::{Salt, Seal};
pub use setup_name::SetupName;
