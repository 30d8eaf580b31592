use super::Row;
use crate::{
    ai::Level,
    rules::{Cell, Ending, Rules, Side, View},
};

/// `part` of `whole` in percent, to the nearest, and 0 of nothing.
pub fn percent(part: usize, whole: usize) -> usize {
    (200 * part + whole).checked_div(2 * whole).unwrap_or(0)
}

/// The share of a view's shots that hit, in percent.
pub fn hit_rate(view: &View) -> usize {
    percent(view.hits().len(), view.shots().len())
}

/// Which games to look at. None lets all through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// The inner None stands for games between friends.
    pub level: Option<Option<Level>>,
    pub rules: Option<Rules>,
}

impl Filter {
    pub fn admits(self, row: &Row) -> bool {
        self.level.is_none_or(|level| level == row.opponent.level())
            && self.rules.is_none_or(|rules| rules == row.rules)
    }
}

/// The player's record against the computer. Games between friends do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub games: usize,
    pub wins: usize,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    pub best_streak: usize,
    /// The shots taken in each game won by sinking the fleet.
    pub winning_shots: Vec<usize>,
    /// Each game's share of hits in percent, oldest first, where the player fired at all.
    pub hit_rates: Vec<usize>,
    /// In how many games the player had a ship on each cell.
    pub ship_cells: [usize; Cell::COUNT],
}

impl Statistics {
    /// The rows are newest first.
    pub fn of(rows: &[&Row]) -> Self {
        let mut all = Self {
            games: 0,
            wins: 0,
            streak: 0,
            best_streak: 0,
            winning_shots: Vec::new(),
            hit_rates: Vec::new(),
            ship_cells: [0; Cell::COUNT],
        };
        for row in rows
            .iter()
            .rev()
            .filter(|row| row.opponent.level().is_some())
        {
            let (won, shots) = (
                row.outcome.winner == Side::One,
                row.shots[Side::One.index()],
            );
            all.games += 1;
            all.wins += usize::from(won);
            all.streak = if won { all.streak + 1 } else { 0 };
            all.best_streak = all.best_streak.max(all.streak);
            if won && row.outcome.ending == Ending::Sunk {
                all.winning_shots.push(shots);
            }
            if shots > 0 {
                all.hit_rates.push(percent(row.hits, shots));
            }
            row.fleet
                .iter()
                .for_each(|cell| all.ship_cells[cell.index()] += 1);
        }
        all
    }
}
