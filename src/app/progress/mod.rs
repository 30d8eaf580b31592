//! What a player's games add up to: the history, the rank, the dailies, the challenges, and the backup of them all.

mod assessing;
mod attempts;
pub mod backup;
mod career;
pub mod challenges;
mod figures;
mod history;
mod mistakes;
mod puzzle_record;
mod rank;
mod ranking;
mod row;
mod statistics;
mod voyage;

pub use assessing::{Assessing, Assessment};
pub use attempts::{Attempt, Attempts};
pub use career::{Career, is_telling};
pub use figures::Figures;
pub use history::{FEWEST_TO_COMPARE, Filter, FilterChoices, History, Listing};
pub use mistakes::Mistakes;
pub use puzzle_record::{PuzzleRecord, SolvedDay};
pub use rank::Rank;
pub use ranking::{Climb, GAMES_FOR_A_RANK, RECENT, Ranking, classic_shots};
pub use row::HistoryRow;
pub use statistics::{SetupRecord, Statistics, hit_rate, online_figures, percent};
pub use voyage::{MOST_STARS, Voyage};
