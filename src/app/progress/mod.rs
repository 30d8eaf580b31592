//! What a player's games add up to: the history, the rank, the dailies, and the backup of them all.

mod assessing;
mod attempts;
pub mod backup;
mod career;
mod history;
mod rank;
mod row;
mod statistics;

pub use assessing::Assessing;
pub use attempts::{Attempt, Attempts};
pub use career::{Career, Figures, is_telling};
pub use history::{Filter, History, Listing};
pub use rank::Rank;
pub use row::HistoryRow;
pub use statistics::{Shooting, Statistics, hit_rate, online_figures, percent};
