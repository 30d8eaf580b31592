//! The rules for any fleet on any sea. Each is written here once, and the Classic types in
//! [`rules`](super) are a front over them.
//!
//! A [`Setup`] says what is played. An [`Exchange`] is all that both players know, a [`Seat`] adds
//! one's own fleet, and a [`Game`] has both fleets. A [`SoloHunt`] has one fleet and no opponent.
//!
//! ```
//! use battleship::rules::Side;
//! use battleship::rules::general::{Answer, Fleet, Game, Kind, Setup};
//!
//! let setup: Setup = "sea=5x6 land=C3 fleet=destroyer,boat*2".parse()?;
//! let fleet = Fleet::parse(setup, "A1:A2 C4:C4 E6:E6")?;
//! let mut game = Game::new([fleet, fleet], Side::One)?;
//! let shots = game.call(Side::One, &"C4".parse()?)?;
//! assert_eq!(shots[0].answer, Answer::Sunk(Kind::Boat));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arsenal;
mod call;
mod draft;
mod drawing;
mod due;
mod exchange;
mod fleet;
mod game;
mod hunt;
pub(crate) mod islands;
mod kind;
mod makeup;
pub(crate) mod packing;
mod placement;
pub(crate) mod positions;
mod preset;
mod record;
mod sea;
mod seat;
mod setup;
mod shot;
mod solo_hunt;
mod strokes;
mod told;
mod view;
mod weapon;

pub use arsenal::{Arming, Arsenal, Danger};
pub use call::{Call, Response};
pub use draft::Draft;
pub use due::Due;
pub use exchange::{AnswerError, CallError, Exchange, Turn};
pub use fleet::{Fleet, FleetError};
pub use game::Game;
pub use hunt::Hunt;
pub use kind::Kind;
pub use makeup::{Makeup, ShipId};
pub use placement::Placement;
pub use preset::Preset;
pub use record::{Record, ReplayError};
pub use sea::Sea;
pub use seat::Seat;
pub use setup::{Setup, SetupError, SetupTextError};
pub use shot::{Answer, Shot};
pub use solo_hunt::SoloHunt;
pub use strokes::{Statement, Stroke, Use};
pub use view::{TellError, View};
pub use weapon::{Heading, Launch, Ping, Weapon};
