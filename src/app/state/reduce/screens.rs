//! The reducer's part for going from screen to screen.

use super::Reducer;
use crate::app::{
    calendar::Day,
    format::{LoadError, Subject},
    progress::Listing,
    record::{Entry, Player, link},
    screens::{
        adviser::{Adviser, Board},
        practice::Practice,
        review::{Review, Source},
    },
    settings::SeaChoice,
    state::{Effect, Notice, RecordsTask, Route, Screen},
    table::{Table, daily::Daily, local::LocalGame},
};
use crate::rules::general::Setup;

impl Reducer<'_> {
    /// Shows a screen, or the nearest one that has something to show.
    pub(super) fn go(&mut self, route: Route) {
        self.stop_puzzle_clock();
        let state = &mut *self.state;
        (state.dialog, state.remark) = (None, None);
        let listing = std::mem::take(&mut state.screen).into_listing();
        match route {
            Route::Menu => {}
            Route::Game => {
                if let Some(game) = &mut state.games.local {
                    game.cover_secrets();
                    state.screen = Screen::Table(Table::Local);
                }
            }
            Route::History => {
                state.screen = Screen::History(listing);
                self.load_history();
            }
            Route::Rank => state.screen = Screen::Rank,
            Route::Voyage => state.screen = Screen::Voyage,
            Route::Mission => self.open_venture(),
            Route::Review(Source::Mission) => self.review_venture(),
            Route::Adviser => self.open_adviser(),
            Route::Daily(date) => self.open_daily(date),
            Route::NoSuchDay => {
                state.notify(Notice::NoSuchDay);
                self.open_daily(None);
            }
            Route::Practice => {
                let practice = Practice::new(&state.career, self.moment);
                state.screen = Screen::Practice(Box::new(practice));
            }
            Route::Review(Source::Daily(day)) => self.review_daily(day),
            Route::Puzzles(route) => self.go_to_puzzles(route),
            Route::Online(route) => self.go_online(route),
            Route::Challenge(route) => self.go_to_challenge(route),
            Route::Review(Source::Challenge(key, row)) => self.review_row(key, row),
            Route::Review(Source::Latest) => {
                match state.games.local.as_ref().and_then(LocalGame::entry) {
                    Some(entry) => self.open_review(Ok(entry), Source::Latest, listing),
                    None => self.go(Route::Game),
                }
            }
            Route::Review(Source::Filed(key)) => {
                state.screen = Screen::Opening(key.clone(), listing);
                self.effects.push(Effect::Records(RecordsTask::Fetch(key)));
            }
            Route::Review(Source::Link(code)) => {
                self.open_review(link::decode(&code), Source::Link(code), listing);
            }
        }
    }

    pub(super) fn open_review(
        &mut self,
        entry: Result<Entry, LoadError>,
        source: Source,
        listing: Listing,
    ) {
        let subject = match source {
            Source::Latest
            | Source::Filed(_)
            | Source::Daily(_)
            | Source::Challenge(..)
            | Source::Mission => Subject::FiledGame,
            Source::Link(_) => Subject::Link,
        };
        match entry.and_then(|entry| Review::new(entry, source)) {
            Ok(review) => self.state.screen = Screen::Review(Box::new(review), listing),
            Err(error) => self.state.notify(Notice::Unreadable(subject, error)),
        }
    }

    fn open_daily(&mut self, date: Option<Day>) {
        let (state, clock) = (&mut *self.state, self.moment.clock);
        let allowed = date.filter(|&day| state.games.dailies.may_open(day, clock));
        if allowed != date {
            state.notify(Notice::DailyNotYet);
        }
        let day = allowed.unwrap_or_else(|| state.games.dailies.current(clock));
        let daily = Daily::open(day, allowed.is_some(), &state.games.dailies, clock);
        state.screen = Screen::Table(Table::Daily(Box::new(daily)));
    }

    /// Opens the daily on screen anew if its day has gone by, and says whether it did.
    pub(super) fn renew_outdated_daily(&mut self) -> bool {
        match &self.state.screen {
            Screen::Table(Table::Daily(daily)) if daily.is_outdated(self.moment.clock) => {
                self.go(self.state.screen.route());
                true
            }
            _ => false,
        }
    }

    /// A daily that is not finished has no review, which would show its fleet.
    fn review_daily(&mut self, day: Day) {
        match Daily::open(day, true, &self.state.games.dailies, self.moment.clock)
            .solo
            .finished()
        {
            Some((hunt, fleet)) => {
                let review = Box::new(Review::solo(Source::Daily(day), Player::You, hunt, fleet));
                self.state.screen = Screen::Review(review, Listing::default());
            }
            None => self.go(Route::Daily(Some(day))),
        }
    }

    fn open_adviser(&mut self) {
        let Some(setup) = self.chosen_setup().map(Setup::unarmed) else {
            return;
        };
        let state = &mut *self.state;
        let any_chart = state.settings.choices.sea != SeaChoice::Custom;
        let board = state.boards.get(setup, any_chart).cloned();
        let board = board.unwrap_or_else(|| Board::new(setup, self.moment.seed as u32));
        state.boards.keep(&board);
        state.screen = Screen::Adviser(Box::new(Adviser::new(board)));
    }
}
