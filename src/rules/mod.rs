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
mod classic;
mod dice;
#[doc(hidden)]
pub mod general;
mod orientation;
mod rule_set;
mod side;
pub(crate) mod spelled;

pub use cell::{Cell, CellError};
pub use cell_set::CellSet;
pub use classic::{
    Answer, CallError, Draft, Fleet, FleetError, Game, Placement, Record, ReplayError, Ship, Shot,
    ShotError, TellError, Turn, View,
};
pub use dice::Dice;
pub use orientation::Orientation;
pub use rule_set::{Rule, Rules, RulesError};
pub use side::{Ending, Outcome, Side};
