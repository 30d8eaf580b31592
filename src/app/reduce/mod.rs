//! The reducer.

mod coach;
mod game;
mod history;
mod online;
mod screens;

use std::rc::Rc;

use super::{
    Action, Dialog, Effect, Moment, News, Notice, OnlineAction, Question, Route, Screen, State,
};
use crate::{
    adviser::AdviserAction,
    ai::Memory,
    online::Move as OnlineMove,
    play::{LocalGame, Phase},
    worker::{Job, Reply},
};

/// One action on its way through the state.
struct Reducer<'a> {
    state: &'a mut State,
    moment: Moment,
    effects: Vec<Effect>,
}

impl State {
    pub fn apply(&mut self, action: Action, moment: Moment) -> Vec<Effect> {
        self.clock = moment.clock();
        // A page that has just loaded is read from its top, and has no news.
        let (before, arriving) = (self.phase(), matches!(action, Action::Arrive(_)));
        let mut reducer = Reducer {
            state: self,
            moment,
            effects: Vec::new(),
        };
        reducer.catch_up_daily();
        reducer.reduce(action);
        reducer.settle();
        if !arriving {
            reducer.announce_turn(before);
        }
        reducer.effects
    }
}

impl Reducer<'_> {
    fn reduce(&mut self, action: Action) {
        let state = &mut *self.state;
        match action {
            Action::Arrive(route) => {
                let resume = route == Route::Menu && state.open_game().is_some();
                self.file();
                self.go(if resume { Route::Game } else { route });
            }
            Action::Go(route) => {
                state.drop_passing_notices();
                self.go(route);
            }
            Action::Leave => state.game.iter_mut().for_each(LocalGame::cover_secrets),
            Action::Synchronise => {}
            Action::Open(dialog) => state.dialog = Some(dialog),
            Action::Close => state.dialog = state.dialog.as_ref().and_then(Dialog::parent),
            Action::Confirm => {
                if let Some(dialog @ Dialog::Ask(question)) = &state.dialog.take() {
                    state.dialog = dialog.parent();
                    self.confirm(question);
                }
            }
            Action::WorkerFailed => {
                state.worker_failed = true;
                state.notify(Notice::WorkerFailed);
            }
            Action::WorkerRecovered => {
                state.worker_failed = false;
                state.withdraw(&Notice::WorkerFailed);
            }
            Action::Notify(notice) => state.notify(notice),
            Action::Dismiss(notice) => state.withdraw(&notice),
            Action::Configure(settings) => state.configure(*settings),
            Action::Play => self.play(),
            Action::Rematch => self.rematch(),
            Action::Move(chosen) if state.online_in_view().is_some() => {
                self.make_online_move(chosen)
            }
            Action::Move(chosen) if matches!(state.screen, Screen::Daily(_)) => {
                self.make_daily_move(chosen)
            }
            Action::Move(chosen) => self.make_move(chosen),
            Action::ToggleOdds => self.toggle_odds(),
            Action::Beat => self.beat(),
            Action::Hurry => self.skip_pauses(),
            Action::Replied(job, reply) => self.take_reply(*job, reply),
            Action::Review(action) => {
                if let Screen::Review(review, _) = &mut state.screen {
                    review.apply(action);
                }
            }
            Action::Adviser(action) => {
                if let Screen::Adviser(adviser) = &mut state.screen {
                    adviser.apply(action);
                    state.boards.keep(&adviser.board);
                    self.tell(News::Prompt);
                }
            }
            Action::Practice(action) => {
                if let Screen::Practice(practice) = &mut state.screen {
                    practice.apply(action, &mut state.career, self.moment.seed);
                }
            }
            Action::History(action) => self.reduce_history(action),
            Action::Online(action) => self.reduce_online(action),
        }
    }

    fn confirm(&mut self, question: &Question) {
        match question {
            Question::Resign(_) if self.state.online_in_view().is_some() => {
                self.reduce_online(OnlineAction::Play(OnlineMove::Resign))
            }
            Question::LeaveOnline => self.reduce_online(OnlineAction::Play(OnlineMove::Leave)),
            Question::Resign(side) => self.resign(*side),
            Question::RestartAdviser => self.reduce(Action::Adviser(AdviserAction::Restart)),
            Question::NewGame => self.abandon_and_play(),
            Question::ShowOdds => self.state.game.iter_mut().for_each(LocalGame::toggle_odds),
            Question::ForgetHabits => self.state.habits = Memory::default(),
            Question::DeleteGame(key) => self.delete_game(key),
            Question::DeleteEverything => self.delete_everything(),
            Question::UseSettings(settings) => self.state.settings.clone_from(settings),
        }
    }

    /// Takes a reply, unless it is for a game or a turn that has been left behind.
    fn take_reply(&mut self, job: Job, reply: Reply) {
        let state = &mut *self.state;
        let due = state.job().as_ref() == Some(&job);
        match (&mut state.screen, &mut state.game, job, reply) {
            (Screen::Game, Some(game), Job::Move { .. }, Reply::Call(cells)) if due => {
                // A refused call leaves the job due, and so it is asked again.
                state.following &= !game.take_call(&cells);
            }
            (Screen::Game, Some(game), Job::Odds(view), Reply::Odds(odds)) => {
                game.take_odds(view, Rc::from(odds));
            }
            (.., Reply::Assessed(assessment)) if due => self.take_assessment(assessment),
            (Screen::Review(review, _), .., reply) if due => review.take_reply(reply),
            (Screen::Practice(practice), .., reply) if due => practice.take_reply(reply),
            (Screen::Daily(daily), .., Reply::Par(par)) if due => daily.par = Some(par),
            (Screen::Adviser(adviser), _, job, Reply::Advice(odds, call)) if due => {
                adviser.take_advice(job, Rc::from(odds), call);
                self.tell(News::Advice);
            }
            _ => {}
        }
    }

    fn tell(&mut self, news: News) {
        self.effects.push(Effect::Tell(news));
    }

    fn announce_turn(&mut self, before: Option<Phase>) {
        let fired = (self.effects.iter()).any(|it| matches!(it, Effect::Tell(News::Shot(..))));
        match (before, self.state.phase()) {
            (Some(Phase::Aiming), Some(Phase::Aiming)) if !fired => {}
            (_, Some(Phase::Aiming)) => self.tell(News::YourTurn),
            (Some(Phase::Aiming | Phase::Waiting), Some(Phase::Over)) => {
                (self.state.dialog).take_if(|dialog| dialog.asks_about_the_game());
                self.tell(News::GameOver);
            }
            _ => {}
        }
    }
}
