//! The reducer's part for the daily challenge and the player's progress.

use super::Reducer;
use crate::{
    app::{Effect, Notice, RecordsTask, Route, Screen},
    career::Figures,
    daily::{Daily, Day, Outcome},
    history::{Entry, Listing, Row},
    play::{Change, Move},
    review::Review,
    rules::Side,
    worker::Assessment,
};

impl Reducer<'_> {
    pub(super) fn open_daily(&mut self, date: Option<Day>) {
        let (state, clock) = (&mut *self.state, self.moment.clock());
        let allowed = date.filter(|&day| state.dailies.may_open(day, clock));
        if allowed != date {
            state.notify(Notice::DailyNotYet);
        }
        let day = allowed.unwrap_or_else(|| state.dailies.current(clock));
        let daily = Daily::open(day, allowed.is_some(), &state.dailies, clock);
        state.screen = Screen::Daily(Box::new(daily));
    }

    /// A daily that is not finished has no review, which would show its fleet.
    pub(super) fn review_daily(&mut self, day: Day) {
        match Daily::open(day, true, &self.state.dailies, self.moment.clock()).finished() {
            Some((hunt, fleet)) => {
                let review = Box::new(Review::daily(day, hunt, fleet));
                self.state.screen = Screen::Review(review, Listing::default());
            }
            None => self.go(Route::Daily(Some(day))),
        }
    }

    pub(super) fn catch_up_daily(&mut self) {
        if let Screen::Daily(daily) = &mut self.state.screen {
            daily.catch_up(&self.state.dailies);
        }
    }

    pub(super) fn make_daily_move(&mut self, chosen: Move) {
        let (state, clock) = (&mut *self.state, self.moment.clock());
        let made = match (&mut state.screen, chosen) {
            (Screen::Daily(daily), Move::Target(target)) if !daily.is_finished() => {
                let made = daily.take(target, state.settings.aim_first, &mut state.dailies, clock);
                if let Some((hunt, _)) = daily.finished() {
                    state
                        .career
                        .note_hunt(daily.day.to_string(), clock.now, hunt);
                }
                made
            }
            (Screen::Daily(daily), Move::ClearAim) => return daily.aimed = None,
            _ => return,
        };
        self.take_outcome(made.map(|outcome| match outcome {
            Outcome::Aimed(report) => Change::Reported(report),
            Outcome::Fired(shot) => Change::Shot(Side::One, shot),
        }));
    }

    /// Sends a game that has just ended on its way to the history, and to the coach.
    pub(super) fn keep(&mut self, entry: Entry) {
        let state = &mut *self.state;
        state.career.note_game(&entry);
        if let Ok(row) = Row::read(&entry.stored()) {
            state.career.note_result(&row);
        }
        state.unfiled.games.push(entry);
        if !state.career.knows_bests() {
            let task = RecordsTask::Load(state.unfiled.stored());
            self.effects.push(Effect::Records(task));
        }
        self.file();
    }

    pub(super) fn take_assessment(&mut self, assessment: Assessment) {
        let state = &mut *self.state;
        if let Some(hunt) = state.casual_hunt_due() {
            state.casual_figures = Some((hunt, Figures::of(&assessment)));
        } else if let Some(rating) = state.career.take_assessment(assessment)
            && let Some(attempt) =
                (rating.key.parse().ok()).and_then(|day| state.dailies.get_mut(day))
        {
            attempt.figures = Some(rating.figures);
        }
    }
}
