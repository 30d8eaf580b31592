//! The reducer.

mod game;
mod history;

use std::rc::Rc;

use super::{
    Action, Dialog, Event, Moment, Notice, Phase, Question, Review, Route, Settings, State,
    history::{Entry, link},
    store::{LoadError, Subject},
};

impl State {
    /// Opens the page at `route`. A plain visit goes straight to a game in progress.
    pub fn arrive(&mut self, route: Route) -> Vec<Event> {
        let mut events = Vec::new();
        self.file(&mut events);
        let resume = route == Route::Menu && self.game_in_progress().is_some();
        self.go(if resume { Route::Game } else { route }, &mut events);
        events
    }

    pub fn apply(&mut self, action: Action, moment: Moment) -> Vec<Event> {
        let mut events = Vec::new();
        let before = self.phase();
        self.reduce(action, moment, &mut events);
        self.settle(moment, &mut events);
        match self.phase() {
            Phase::Aiming
                if before != Phase::Aiming
                    || events.iter().any(|event| matches!(event, Event::Shot(..))) =>
            {
                events.push(Event::YourTurn)
            }
            Phase::Over if matches!(before, Phase::Aiming | Phase::Waiting) => {
                self.dialog
                    .take_if(|dialog| matches!(dialog, Dialog::Ask(Question::Resign(_))));
                events.push(Event::GameOver);
            }
            _ => {}
        }
        events
    }

    fn reduce(&mut self, action: Action, moment: Moment, events: &mut Vec<Event>) {
        match action {
            Action::Go(route) => {
                self.drop_passing_notices();
                self.go(route, events);
            }
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::Close => self.dialog = None,
            Action::Confirm => {
                if let Some(Dialog::Ask(question)) = self.dialog.take() {
                    self.confirm(question, moment, events);
                }
            }
            Action::Notify(notice) => self.notify(notice),
            Action::Dismiss(notice) => self.notices.retain(|shown| *shown != notice),
            Action::Configure(settings) => self.configure(settings),
            Action::ForgetHabits => self.memory = Rc::default(),
            Action::Play => self.play(moment, events),
            Action::Rematch => self.rematch(moment, events),
            Action::Move(step) => self.make_move(step, moment, events),
            Action::Beat => self.beat(events),
            Action::Replied(job, reply) => self.take_reply(&job, reply),
            Action::Review(action) => {
                if let Some(review) = &mut self.review {
                    review.apply(action);
                }
            }
            Action::History(action) => self.reduce_history(action, events),
        }
    }

    fn confirm(&mut self, question: Question, moment: Moment, events: &mut Vec<Event>) {
        match question {
            Question::Resign(side) => self.resign(side, moment, events),
            Question::NewGame => {
                if let Some(seat) = self.sitting.as_ref().map(|sitting| sitting.seat) {
                    self.resign(seat, moment, events);
                }
                self.sitting = None;
                self.play(moment, events);
            }
            Question::DeleteGame(key) => {
                self.unfile(Some(&key));
                events.push(Event::Delete(Some(key)));
            }
            Question::DeleteEverything => {
                self.memory = Rc::default();
                self.last_fleet = None;
                self.unfile(None);
                self.sitting.take_if(|sitting| sitting.is_finished());
                events.push(Event::Delete(None));
            }
        }
    }

    fn configure(&mut self, settings: Settings) {
        if self.settings.admiral_learns && !settings.admiral_learns {
            self.memory = Rc::default();
        }
        self.settings = settings;
    }

    /// Shows a screen, or the nearest one that has something to show.
    fn go(&mut self, route: Route, events: &mut Vec<Event>) {
        (self.dialog, self.remark, self.review, self.history) = (None, None, None, None);
        self.route = route.clone();
        match route {
            Route::Menu => {}
            Route::Game => match &mut self.sitting {
                Some(sitting) => sitting.cover_secrets(),
                None => self.route = Route::Menu,
            },
            Route::History => events.push(Event::LoadHistory),
            Route::ReviewLatest => {
                match self.sitting.as_ref().and_then(|sitting| sitting.entry()) {
                    Some(entry) => self.open_review(Ok(entry), Subject::FiledGame, events),
                    None => self.go(Route::Game, events),
                }
            }
            Route::ReviewFiled(key) => events.push(Event::Fetch(key)),
            Route::Shared(code) => self.open_review(link::decode(&code), Subject::Link, events),
        }
    }

    fn open_review(
        &mut self,
        entry: Result<Entry, LoadError>,
        subject: Subject,
        events: &mut Vec<Event>,
    ) {
        match entry.and_then(Review::new) {
            Ok(review) => self.review = Some(review),
            Err(error) => {
                self.notify(Notice::Unreadable(subject, error));
                self.go(Route::Menu, events);
            }
        }
    }
}
