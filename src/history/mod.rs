//! Finished games: the list, its statistics, links and backups.

pub mod backup;
mod entry;
pub mod link;
mod list;
mod played;
mod statistics;

pub use entry::{Entry, Stored, Unfiled};
pub use list::{Filter, History, Listing, Row};
pub use played::{OneSided, Played};
pub use statistics::{Shooting, Statistics, hit_rate, online_figures, percent};
