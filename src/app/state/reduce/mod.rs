//! The reducer.

mod challenge;
mod history;
mod online;
mod progress;
mod puzzles;
mod screens;
mod table;
mod voyage;

use std::rc::Rc;

use super::{Action, Dialog, Effect, News, Notice, OnlineAction, Question, Route, Screen, State};
use crate::{
    ai::Memory,
    app::{
        screens::adviser::AdviserAction,
        table::{Moment, Move, Phase, online::OnlineMove},
    },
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
        self.clock = moment.clock;
        // A page that has just loaded is read from its top, and has no news.
        let (before, arriving) = (self.phase(), matches!(action, Action::Arrive(_)));
        let mut reducer = Reducer {
            state: self,
            moment,
            effects: Vec::new(),
        };

        // A tap on yesterday's sea was not meant for today's.
        if !(reducer.renew_outdated_daily() && matches!(action, Action::Move(_))) {
            reducer.reduce(action);
        }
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
            Action::Leave => {
                if let Some(game) = &mut state.games.local {
                    game.cover_secrets();
                }
                self.stop_puzzle_clock();
            }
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
            Action::Configure(settings) => {
                (state.notices).retain(|notice| !matches!(notice, Notice::Unplayable(_)));
                state.settings = *settings;
            }
            Action::Play => self.play(),
            Action::Move(chosen) => self.make_move(chosen),
            Action::Dare(dare) => self.dare(*dare),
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
                    practice.apply(action, &mut state.career, self.moment);
                }
            }
            Action::Puzzles(action) => self.reduce_puzzles(action),
            Action::History(action) => self.reduce_history(action),
            Action::Online(action) => self.reduce_online(action),
            Action::SetSail(mission) => self.set_sail(mission),
            Action::ToggleEnsign(chapter) => state.games.voyage.toggle_ensign(chapter),
        }
    }

    fn confirm(&mut self, question: &Question) {
        match question {
            Question::LeaveOnline => self.reduce_online(OnlineAction::Play(OnlineMove::Leave)),
            Question::ForgetOnline => self.forget_online(),
            Question::Resign(side) => self.make_move(Move::Resign(*side)),
            Question::RestartAdviser => self.reduce(Action::Adviser(AdviserAction::Restart)),
            Question::NewGame => self.abandon_and_play(),
            Question::ShowOdds => self.make_move(Move::ToggleOdds),
            Question::ForgetHabits => self.state.habits = Memory::default(),
            Question::DeleteGame(key) => self.delete_game(key),
            Question::DeleteEverything => self.delete_everything(),
            Question::UseSettings(settings) => self.state.settings.clone_from(settings),
        }
    }

    /// Takes a reply, unless it is for a game or a turn that has been left behind.
    fn take_reply(&mut self, job: Job, reply: Reply) {
        let state = &mut *self.state;
        if state.job().as_ref() != Some(&job) {
            return;
        }
        if state.screen_job().is_none() {
            return self.go_on_assessing(reply);
        }
        if let Some(fleet) = state.placed_fleet() {
            return state.prospects.take_reply(fleet, &reply);
        }
        state.following &= !job.is_move();
        match (&mut state.screen, reply) {
            (Screen::Table(table), reply) => table.take_reply(&mut state.games, reply),
            (Screen::Review(review, _), reply) => review.take_reply(reply),
            (Screen::Practice(practice), reply) => practice.take_reply(reply),
            (Screen::Puzzles(_), reply) => self.take_puzzle_reply(reply),
            (Screen::Adviser(adviser), Reply::Advice(odds, call)) => {
                adviser.take_advice(job, Rc::from(odds), call);
                self.tell(News::Advice);
            }
            _ => {}
        }
    }

    /// What follows from any action: pauses that are turned off, and the end of a game.
    fn settle(&mut self) {
        self.keep_finished_games();
        self.pass_on_ratings();
        self.follow_link();
        self.fall_back_on_a_link();
        self.catch_up_table();
        if self.state.settings.instant && self.state.next_beat().is_some() {
            self.skip_pauses();
            self.catch_up_table();
        }
        self.award_stars();
        self.lay_daily_table();
        self.note_menu_seen();
        self.leave_lost_puzzle();
        if self.state.unfiled.games.is_empty() {
            self.state.withdraw(&Notice::NotFiled);
        }
    }

    fn tell(&mut self, news: News) {
        self.effects.push(Effect::Tell(news));
    }

    fn announce_turn(&mut self, before: Option<Phase>) {
        let fired = (self.effects.iter())
            .any(|it| matches!(it, Effect::Tell(News::Shot(..) | News::Launch(..))));
        match (before, self.state.phase()) {
            (Some(Phase::Aiming), Some(Phase::Aiming)) if !fired => {}
            (_, Some(Phase::Aiming)) => self.tell(News::YourTurn),
            (Some(Phase::Aiming | Phase::Waiting | Phase::Solving), Some(Phase::Over)) => {
                (self.state.dialog).take_if(|dialog| dialog.asks_about_the_game());
                self.tell(News::GameOver);
            }
            _ => {}
        }
    }
}
