//! Grades shots, takes the luck out of a game, and sets practice. `docs/review.md` gives the method.
//!
//! [`summarise`], [`mistakes`], [`tells_skill`] and [`Standing::of`] are quick and small enough for a
//! page's own thread. The other functions belong in a worker.
//!
//! ```
//! use battleship::ai::coach::{self, Lesson};
//! use battleship::rules::general::{Setup, View};
//!
//! let mut view = View::new(Setup::CLASSIC);
//! view.tell("A2 miss".parse()?)?;
//! view.tell("B1 miss".parse()?)?;
//! let grade = coach::judge(&view, &["A1".parse()?], &[]).grades[0];
//! assert_eq!(grade.cost, 1.0);
//! assert_eq!(grade.reason.map(|reason| reason.lesson), Some(Lesson::NoRoom));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod aim;
mod case;
pub(crate) mod costs;
mod drill;
pub(crate) mod forecast;
mod grade;
mod greedy_hunt;
mod habit;
mod judge;
pub(crate) mod luck;
mod par;
mod prices;
mod reasons;
mod rim;
mod standing;
mod summary;
pub(crate) mod survey;
mod telling;
mod unused;
pub(crate) mod weights;
mod why;
pub(crate) mod wire;

pub use account::{Account, Cause, Fortune, Line, Shooting, Tenths};
pub use case::Case;
pub use drill::{Drill, as_drill, drill, mistakes};
pub use grade::{Aim, Grade, Judgement, Lesson, Reason, Verdict};
pub use habit::{Habit, noticed_habit};
pub use judge::judge;
pub use par::{lifetime, par};
pub use standing::Standing;
pub use summary::{Summary, summarise};
pub use telling::{tells_skill, tells_skill_at_par};
pub use unused::Unused;
pub use why::{Hem, Why};
