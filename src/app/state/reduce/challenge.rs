//! The reducer's part for challenges by link.

use super::Reducer;
use crate::{
    app::{
        format::{LoadError, Subject},
        progress::{Listing, challenges::Kept},
        record::challenge::{Dare, Origin, link::ChallengeLink},
        screens::review::{Review, Source},
        state::{ChallengeRoute, Notice, Route, Screen},
        table::{
            Table,
            challenge::{ChallengeTable, Hiding},
        },
    },
    rules::{
        Rule, Side,
        general::{Draft, Hunt, Setup},
    },
};

impl Reducer<'_> {
    pub(super) fn go_to_challenge(&mut self, route: ChallengeRoute) {
        match route {
            ChallengeRoute::New => {
                if let Some(setup) = self.chosen_setup() {
                    self.hide_for_anybody(Draft::new(setup));
                }
            }
            ChallengeRoute::Answer(key) => self.answer(key),
            ChallengeRoute::Kept(key) => self.open_kept(&key),
            ChallengeRoute::Link(code) => {
                if let Err(error) = self.open_challenge_link(code) {
                    self.state.notify(Notice::Unreadable(Subject::Link, error));
                }
            }
        }
    }

    /// Salvo depends on the other side's shots, so it cannot be played apart. The hunter, who is
    /// the opponent in the draft, becomes side one.
    pub(super) fn hide_for_anybody(&mut self, draft: Draft) {
        let rules = draft.setup().rules;
        if rules.has(Rule::Salvo) {
            self.state.notify(Notice::NoSalvoByLink);
        }
        let setup = Setup {
            rules: rules.without(Rule::Salvo),
            ..draft.setup().led_by(Side::Two)
        };
        self.hide(
            Draft::parse(setup, &draft.to_string()).unwrap_or(Draft::new(setup)),
            None,
        );
    }

    /// A fleet that was left half hidden is taken up again.
    fn hide(&mut self, draft: Draft, answers: Option<String>) {
        let state = &mut *self.state;
        let is_blank = draft.placements().next().is_none();
        let resumes = |it: &Hiding| is_blank && it.answers == answers && it.is_like(draft.setup());
        if !state.games.hiding.as_ref().is_some_and(resumes) {
            state.games.hiding = Some(Hiding::new(draft, answers.clone()));
        }
        state.screen = Screen::Table(Table::Hiding(answers));
    }

    fn answer(&mut self, key: String) {
        let challenges = &self.state.games.challenges;
        let answered = challenges.get(&key).filter(|kept| kept.may_be_answered());
        let sent = answered.and_then(|kept| challenges.get(kept.answer.as_deref()?));
        match (answered, sent) {
            (Some(kept), None) => self.hide(
                Draft::new(kept.challenge.quarry.fleet.setup().led_by(Side::Two)),
                Some(key),
            ),
            (_, sent) => self.open_kept(&sent.map_or(key, |it| it.key().into())),
        }
    }

    fn open_kept(&mut self, key: &str) {
        let state = &mut *self.state;
        let Some(kept) = state.games.challenges.get(key).cloned() else {
            return state.notify(Notice::GameNotFound);
        };
        let link = state
            .games
            .challenges
            .link(&kept, &state.settings.choices.name);
        self.seat_at(&kept, link.code());
    }

    fn open_challenge_link(&mut self, code: String) -> Result<(), LoadError> {
        let link = ChallengeLink::read(&code)?;
        link.challenge.quarry.fleet.setup().check()?;
        let kept = self
            .state
            .games
            .challenges
            .open_link(link, self.moment.occasion())
            .clone();
        self.seat_at(&kept, code);
        Ok(())
    }

    fn seat_at(&mut self, kept: &Kept, code: String) {
        match kept.challenge.origin {
            Origin::Daily(day) => {
                let is_current = day == self.state.games.dailies.current(self.moment.clock);
                self.go(Route::Daily((!is_current).then_some(day)));
            }
            Origin::Dare | Origin::Hidden(_) => {
                self.state.screen =
                    Screen::Table(Table::Challenge(Box::new(ChallengeTable::open(kept, code))));
            }
        }
    }

    pub(super) fn dare(&mut self, dare: Dare) {
        let key = self
            .state
            .games
            .challenges
            .dare(dare, self.moment.occasion())
            .key()
            .into();
        self.go(Route::Challenge(ChallengeRoute::Kept(key)));
    }

    /// A hunt that may not be seen yet leads to its challenge.
    pub(super) fn review_row(&mut self, key: String, id: u32) {
        let games = &self.state.games;
        let table = games
            .challenges
            .get(&key)
            .map(|kept| kept.standings(&kept.own_calls(&games.dailies)));
        let row = table.into_iter().flatten().find(|row| row.id == id);
        match row.and_then(|row| Some((row.fleet()?, row))) {
            Some((fleet, row)) => {
                let review = Review::solo(
                    Source::Challenge(key, id),
                    row.player,
                    Hunt::solo(row.view),
                    fleet,
                );
                self.state.screen = Screen::Review(Box::new(review), Listing::default());
            }
            None => self.open_kept(&key),
        }
    }

    /// A finished daily needs a table for its link to carry.
    pub(super) fn lay_daily_table(&mut self) {
        if let Screen::Table(Table::Daily(daily)) = &self.state.screen
            && daily.solo.view().is_all_sunk()
        {
            (self.state.games.challenges).open_day(daily.day, self.moment.occasion());
        }
    }
}
