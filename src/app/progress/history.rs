//! The list of finished games, and the part of it that is in view.

use std::{cmp::Reverse, rc::Rc};

use super::{HistoryRow, career::MOST_UNRATED};
use crate::{
    app::{
        format,
        record::{Entry, SetupName, Stored},
        settings::OpponentChoice,
    },
    rules::Rules,
};

/// How many games are listed at first, and how many more each time.
const PAGE: usize = 30;
/// Fewer games than this need no filter, and show no trend or habit on a chart.
pub const FEWEST_TO_COMPARE: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Newest first.
    pub rows: Vec<Rc<HistoryRow>>,
    /// How many stored games this release cannot open. They stay where they are.
    pub unreadable: usize,
}

impl History {
    /// None stands for a game that could not be read.
    pub fn new(games: Vec<Option<Rc<HistoryRow>>>) -> Self {
        let total = games.len();
        let mut rows: Vec<Rc<HistoryRow>> = games.into_iter().flatten().collect();
        rows.sort_unstable_by_key(|row| Reverse(row.ended));
        let unreadable = total - rows.len();
        Self { rows, unreadable }
    }

    /// The latest games that count towards the rank, out of those that the rows were read from.
    pub fn latest_for_the_rank(&self, games: &[Stored]) -> Vec<Entry> {
        let rated = (self.rows.iter()).filter(|row| row.opponent.is_rated(row.setup, row.assisted));
        let read = |row: &Rc<HistoryRow>| {
            format::read(&games.iter().find(|it| it.key == row.key)?.text).ok()
        };
        rated.take(MOST_UNRATED).filter_map(read).collect()
    }

    pub fn filter_choices(&self) -> FilterChoices {
        FilterChoices {
            opponents: self.kinds(|row| OpponentChoice::of(&row.opponent)),
            rules: self.kinds(|row| row.setup.rules),
            setups: self.kinds(|row| row.setup_name),
        }
    }

    fn kinds<T: PartialEq>(&self, of: fn(&HistoryRow) -> T) -> Vec<T> {
        let mut kinds = Vec::new();
        for kind in self.rows.iter().map(|row| of(row)) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        if kinds.len() < 2 || self.rows.len() < FEWEST_TO_COMPARE {
            kinds.clear();
        }
        kinds
    }
}

/// What has been played, the latest first. A list is empty while a filter on it would be of no use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FilterChoices {
    pub opponents: Vec<OpponentChoice>,
    pub rules: Vec<Rules>,
    pub setups: Vec<SetupName>,
}

/// Which games to look at. None lets all through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub opponent: Option<OpponentChoice>,
    pub rules: Option<Rules>,
    pub setup: Option<SetupName>,
}

impl Filter {
    fn admits(self, row: &HistoryRow) -> bool {
        (self.opponent).is_none_or(|opponent| opponent == OpponentChoice::of(&row.opponent))
            && self.rules.is_none_or(|rules| rules == row.setup.rules)
            && self.setup.is_none_or(|name| name == row.setup_name)
    }
}

/// The history screen's state. A review that was opened from it keeps it, for the way back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// None until it has loaded.
    pub history: Option<Rc<History>>,
    pub filter: Filter,
    more_pages: usize,
}

impl Listing {
    pub fn matches(&self) -> Vec<&HistoryRow> {
        let rows = self.history.iter().flat_map(|history| &history.rows);
        (rows.map(Rc::as_ref).filter(|row| self.filter.admits(row))).collect()
    }

    /// How many of the matches are listed.
    pub const fn length(&self) -> usize {
        (1 + self.more_pages) * PAGE
    }

    pub const fn show_more(&mut self) {
        self.more_pages += 1;
    }

    /// A filter that is no longer on offer would hide games, and could not be lifted.
    pub fn take(&mut self, history: Rc<History>) {
        let choices = history.filter_choices();
        (self.filter.opponent).take_if(|it| !choices.opponents.contains(it));
        (self.filter.rules).take_if(|it| !choices.rules.contains(it));
        (self.filter.setup).take_if(|it| !choices.setups.contains(it));
        self.history = Some(history);
    }
}
