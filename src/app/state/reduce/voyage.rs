//! The reducer's part for the voyage.

use super::{Reducer, progress::study};
use crate::{
    ai::Level,
    app::{
        missions::Mission,
        progress::Listing,
        record::{Opponent, Player},
        screens::review::{Review, ReviewAction, Source},
        state::{Route, Screen},
        table::{Table, mission::Venture},
    },
};

impl Reducer<'_> {
    /// Goes on with this mission if it is under way, and else begins it with a new fleet.
    pub(super) fn set_sail(&mut self, mission: &'static Mission) {
        let games = &mut self.state.games;
        if !games.voyage.is_open(mission) {
            return;
        }
        if !(games.venture.as_ref()).is_some_and(|it| it.mission == mission && it.is_under_way()) {
            games.venture = Venture::begin(mission, self.moment);
        }
        self.go(Route::Mission);
    }

    pub(super) fn open_venture(&mut self) {
        self.state.screen = match self.state.games.venture {
            Some(_) => Screen::Table(Table::Mission),
            None => Screen::Voyage,
        };
    }

    /// It opens on the stroke that cost most towards the stars.
    pub(super) fn review_venture(&mut self) {
        let venture = self.state.games.venture.as_ref();
        let Some((hunt, fleet)) = venture.and_then(Venture::finished) else {
            return self.open_venture();
        };
        let mut review = Review::solo(Source::Mission, Player::You, hunt, fleet);
        if let Some(worst) = venture.and_then(|it| it.marking()?.worst) {
            review.apply(ReviewAction::Seek(worst));
        }
        self.state.screen = Screen::Review(Box::new(review), Listing::default());
    }

    /// Stars are given while their mission is on screen, so that deleted progress stays deleted.
    pub(super) fn award_stars(&mut self) {
        let state = &mut *self.state;
        let (Screen::Table(Table::Mission), Some(venture)) =
            (&state.screen, &mut state.games.venture)
        else {
            return;
        };
        if let Some(entry) = venture.conclude(self.moment.clock.now)
            && state.settings.admiral_learns
            && entry.opponent == Opponent::Computer(Level::Admiral)
        {
            study(&mut state.habits, &entry);
        }
        if venture.stars() > 0 {
            state.games.voyage.award(venture.mission, venture.stars());
        }
    }
}
