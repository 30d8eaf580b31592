use super::{Career, Figures, HistoryRow};
use crate::{
    app::record::{Opponent, SetupName},
    rules::{
        Cell, Ending, Side,
        general::{Arming, Sea, View},
    },
};

/// `part` of `whole` in percent, to the nearest, and 0 of nothing.
pub fn percent(part: usize, whole: usize) -> usize {
    (200 * part + whole).checked_div(2 * whole).unwrap_or(0)
}

/// The share of a view's shots that hit, in percent.
pub fn hit_rate(view: &View) -> usize {
    percent(view.hits().len(), view.shots().len())
}

/// The figures of the online games that have been rated, oldest first. The rows are newest first.
pub fn online_figures(rows: &[&HistoryRow], career: &Career) -> Vec<Figures> {
    (rows.iter().rev())
        .filter(|row| matches!(row.opponent, Opponent::Online(_)))
        .filter_map(|row| Some(career.rating(&row.key)?.figures))
        .collect()
}

/// The player's record against the computer. Games between friends do not count.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    pub games: usize,
    pub wins: usize,
    /// Wins in a row, up to the latest game. An assisted win is passed over, and any loss ends it.
    pub streak: usize,
    pub best_streak: usize,
    pub assisted: usize,
    pub shooting: SetupRecord,
}

/// The figures that mean something only within one setup, for that of the latest game.
#[derive(Clone, Debug, PartialEq)]
pub struct SetupRecord {
    pub setup: SetupName,
    pub sea: Sea,
    pub arming: Arming,
    pub games: usize,
    /// The shots taken in each unassisted game that was won by sinking the fleet.
    pub winning_shots: Vec<usize>,
    /// Those of each game that has been rated, oldest first.
    pub figures: Vec<Figures>,
    /// In how many games the player had a ship on each cell.
    pub ship_cells: [usize; Cell::COUNT],
}

impl Statistics {
    /// The rows are newest first. There are no statistics without a game against the computer.
    pub fn of(rows: &[&HistoryRow], career: &Career) -> Option<Self> {
        let mut rows = rows.iter().filter(|row| match row.opponent {
            Opponent::Computer(_) => true,
            Opponent::Friend(_) | Opponent::Online(_) => false,
        });
        let latest = rows.clone().next()?;
        let mut all = Self {
            games: 0,
            wins: 0,
            streak: 0,
            best_streak: 0,
            assisted: 0,
            shooting: SetupRecord {
                setup: latest.setup_name,
                sea: latest.setup.sea,
                arming: latest.setup.arming,
                games: 0,
                winning_shots: Vec::new(),
                figures: Vec::new(),
                ship_cells: [0; Cell::COUNT],
            },
        };
        while let Some(row) = rows.next_back() {
            all.add(row, career);
        }
        Some(all)
    }

    fn add(&mut self, row: &HistoryRow, career: &Career) {
        let won = row.outcome.winner == Side::One;
        self.games += 1;
        self.wins += usize::from(won);
        self.assisted += usize::from(row.assisted);
        self.streak = match won {
            true => self.streak + usize::from(!row.assisted),
            false => 0,
        };
        self.best_streak = self.best_streak.max(self.streak);
        if (row.setup_name, row.setup.arming) == (self.shooting.setup, self.shooting.arming) {
            self.shooting.add(row, won);
            (self.shooting.figures).extend(career.rating(&row.key).map(|it| it.figures));
        }
    }
}

impl SetupRecord {
    fn add(&mut self, row: &HistoryRow, won: bool) {
        let shots = row.shots[Side::One.index()];
        self.games += 1;
        for cell in row.fleet.iter() {
            self.ship_cells[cell.index()] += 1;
        }
        if won && !row.assisted && row.outcome.ending == Ending::Sunk {
            self.winning_shots.push(shots);
        }
    }
}
