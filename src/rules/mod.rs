//! The rules of Battleship, shared by the page, the computer and the tests.
//!
//! ```
//! use battleship::rules::{Answer, Fleet, Game, Rules, Ship, Side};
//!
//! let fleet: Fleet = "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9".parse()?;
//! let mut game = Game::new(Rules::CLASSIC, [fleet, fleet], Side::One)?;
//! let shots = game.call(Side::One, &["A-3".parse()?])?;
//! assert_eq!(shots[0].answer, Answer::Hit(Some(Ship::Carrier)));
//! assert_eq!(game.to_move(), Some(Side::Two));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod cell_set;
mod dice;
mod fleet;
mod game;
mod placement;
mod record;
mod rule_set;
mod ship;
mod shot;
pub(crate) mod spelled;
mod view;

pub use cell::{Cell, CellError};
pub use cell_set::CellSet;
pub use dice::Dice;
pub use fleet::{Draft, Fleet, FleetError};
pub use game::{CallError, Ending, Game, Outcome, Side, Turn};
pub use placement::{Orientation, Placement};
pub use record::{Record, ReplayError};
pub use rule_set::{Rule, Rules, RulesError};
pub use ship::Ship;
pub use shot::{Answer, Shot, ShotError};
pub use view::{TellError, View};
