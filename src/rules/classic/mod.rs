//! The released types for Classic's five ships on the open 10×10 sea.
//!
//! They hold no rule of their own. Each converts to its [`general`](super::general) counterpart,
//! asks that, and keeps any converted value that it lends out.

mod draft;
mod fleet;
mod game;
mod placement;
mod record;
mod ship;
mod shot;
mod view;

pub use draft::Draft;
pub use fleet::{Fleet, FleetError};
pub use game::{CallError, Game, Turn};
pub use placement::Placement;
pub use record::{Record, ReplayError};
pub use ship::Ship;
pub use shot::{Answer, Shot, ShotError};
pub use view::{TellError, View};
