//! What the app does with each message.

use gloo::utils::document;
use yew::prelude::*;

use super::{App, Message, announce, attention::Attention, online};
use crate::{
    app::{
        state::{Action, Dialog, Effect, News, Notice, OnlineAction, Route},
        table::{Move, Phase},
    },
    web::browser::{self, address, language, page, records},
    worker::{Job, supervisor::EngineNews},
};

/// How long a tab leaves the computer's reply to the tab that made the last move.
const FOLLOWER_DELAY_MS: u32 = 1_000;

impl App {
    /// Opens the screen that the address names.
    pub(super) fn arrive(&mut self, ctx: &Context<Self>) {
        let asked = address::route();
        self.reduce(Action::Arrive(asked.clone()));
        // From a resumed game, Back leads to the menu.
        self.follow_route(asked == Route::Menu);
        self.attention = Attention::new(&self.state);
        self.plan(ctx);
    }

    /// Says whether there is anything new to draw.
    pub(super) fn take(&mut self, message: Message) -> bool {
        match message {
            Message::Act(Action::Move(Move::Target(_))) if self.hurrying => return false,
            Message::Act(action) => self.act(action),
            Message::Beat => {
                self.show.note_beat();
                self.act(Action::Beat);
            }
            Message::Cue => {
                self.show.play_cues(&self.state);
                return false;
            }
            Message::AddressChanged => {
                self.reduce(Action::Go(address::route()));
                self.follow_route(false);
            }
            Message::VisibilityChanged if document().hidden() => self.act(Action::Leave),
            Message::VisibilityChanged => {
                online::clear_notifications(&self.state);
                self.act(Action::Synchronise);
            }
            Message::NetworkReturned => self.language_asked = self.text.language,
            Message::TapBegins => {
                self.hurrying = self.state.next_beat().is_some() && self.state.dialog.is_none();
                return false;
            }
            Message::Gesture => {
                self.show.note_gesture(&self.state);
                if !std::mem::take(&mut self.hurrying) {
                    return false;
                }
                self.act(Action::Hurry);
            }
            Message::ListKeys if !self.state.settings.shortcuts => return false,
            Message::ListKeys => self.act(Action::Open(Dialog::Keys)),
            Message::Catalogue(language, _) if language != self.language_asked => return false,
            Message::Catalogue(_, Some(text)) => self.text = text,
            Message::Catalogue(_, None) => self.act(Action::Notify(Notice::LanguageUnavailable)),
            Message::Engine(signal) => {
                let (news, in_background) =
                    (self.engine.hear(signal), self.state.screen_job().is_none());
                let is_quiet = news.iter().all(|it| matches!(it, EngineNews::Replied(..)));
                if news.is_empty() {
                    return false;
                }
                (news.into_iter()).for_each(|news| self.act(engine_action(news)));
                // A step of an assessment changes nothing on screen.
                if in_background && is_quiet && self.state.assessing.is_under_way() {
                    self.engine.want(self.state.job(), 0);
                    return false;
                }
            }
            Message::Offline(news) => self.offline.hear(news),
            Message::Courier(signal) => match self.courier.hear(signal) {
                Some(report) => self.act(Action::Online(OnlineAction::Report(report))),
                None => return false,
            },
        }
        true
    }

    fn act(&mut self, action: Action) {
        let route = self.state.screen.route();
        // A screen that turns out to have nothing to show must not leave a step for Back.
        let new_step = matches!(action, Action::Online(OnlineAction::Paste { .. }))
            || !matches!(action, Action::History(_) | Action::Online(_));
        self.reduce(action);
        if self.state.screen.route() != route {
            self.follow_route(new_step);
        }
    }

    fn follow_route(&self, new_step: bool) {
        let route = self.state.screen.route();
        address::show(&route, new_step);
        if route == Route::Menu {
            self.offline.look_for_release();
        }
    }

    fn reduce(&mut self, action: Action) {
        let before = self.state.phase();
        let state = &mut self.state;
        let effects = self.persistence.apply(state, action, browser::moment());
        let now = state.phase();
        // What was read aloud may tell where a fleet lies, and must go when the fleet does.
        if now != before
            && (before == Some(Phase::Placing) || matches!(now, None | Some(Phase::Handover)))
        {
            self.show.hush();
        }
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut told = Vec::new();
        for effect in effects {
            match effect {
                Effect::Records(task) => records::run(task, self.send.clone()),
                Effect::KeepStorage => records::keep_storage(),
                Effect::Tell(news) => {
                    if let News::Online(id, tiding) = news {
                        online::notify(id, tiding, &self.state, &self.text);
                    }
                    self.show
                        .say(announce::sentence(&news, &self.state, &self.text));
                    told.push(news);
                }
            }
        }
        if !told.is_empty() {
            self.show.hear(&told, &self.state);
        }
    }

    fn ask_for_language(&mut self, ctx: &Context<Self>) {
        let wanted = language::wanted(&self.state.settings);
        let is_new = std::mem::replace(&mut self.language_asked, wanted) != wanted;
        if is_new && wanted != self.text.language {
            let loading = async move { Message::Catalogue(wanted, language::load(wanted).await) };
            ctx.link().send_future(loading);
        }
    }

    /// Starts whatever the state is waiting for.
    pub(super) fn plan(&mut self, ctx: &Context<Self>) {
        self.ask_for_language(ctx);
        if self.language_asked == self.text.language
            && self.state.notices.contains(&Notice::LanguageUnavailable)
        {
            self.reduce(Action::Dismiss(Notice::LanguageUnavailable));
        }
        self.courier.want(online::wanted(&self.state));
        let state = &self.state;
        page::describe(
            self.text.language,
            &state.settings,
            &self.text.page_title(state),
        );
        let job = state.job();
        let held_back = state.following && job.as_ref().is_some_and(Job::is_move);
        (self.engine).want(job, if held_back { FOLLOWER_DELAY_MS } else { 0 });
        self.show.plan_beat(state);
        if state.is_between_games() {
            self.offline.take_up_release();
        }
    }
}

fn engine_action(news: EngineNews) -> Action {
    match news {
        EngineNews::Replied(job, reply) => Action::Replied(Box::new(job), reply),
        EngineNews::Failed => Action::WorkerFailed,
        EngineNews::Recovered => Action::WorkerRecovered,
    }
}
