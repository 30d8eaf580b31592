//! Battleship solitaire: a known fleet, a number by each line, and one solution. Internal to this
//! project.
//!
//! One set of [`Technique`]s grades a puzzle, makes one and explains it. A separate [`search`] solves
//! and counts.
//!
//! ```
//! use battleship::puzzle::{Grade, Graded, Puzzle, spell_fleet};
//!
//! let puzzle: Puzzle = "battleship/6/6/g12h2g30g3gk0r3w//c".parse()?;
//! let graded = Graded::of(puzzle, &mut || true)?;
//! assert_eq!(spell_fleet(graded.solution), "E4:E6 D1:D2 A3:B3 B1:B1 B6:B6 F1:F1");
//! assert!(graded.grade > Some(Grade::Easy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![doc(hidden)]

mod breach;
mod clues;
pub mod daily;
pub mod geometry;
mod grading;
mod hint;
mod making;
mod marks;
pub mod search;
mod ships;
mod spelling;
mod supposition;
mod survey;
mod techniques;

pub use breach::{Breach, Fault};
pub use clues::{Piece, Puzzle};
pub use geometry::Line;
pub use grading::{Flaw, Grade, Graded};
pub use hint::{Hint, hint};
pub use making::{Size, make};
pub use marks::{Mark, Marks};
pub use ships::{Ships, kind_of_length, placement, spell_fleet};
pub use spelling::{SpellingError, find_spelling};
pub use supposition::{Reach, Supposition};
pub use survey::Survey;
pub use techniques::{Reason, Step, Technique};
