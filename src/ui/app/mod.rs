//! The one component with a life of its own: it holds the state, and ties it to the browser.

mod announce;
mod attention;
mod online;
pub mod records;

use std::rc::Rc;

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, window},
};
use yew::prelude::*;

use self::attention::Attention;
use super::{
    context::Ui,
    frame,
    input::{keys, tap_guard},
};
use crate::{
    app::{Action, Dialog, Effect, HistoryAction, News, Notice, OnlineAction, Route, State},
    browser::{
        self, LocalStorage, address,
        audio::Speaker,
        courier::{self, Courier},
        engine::{self, Engine},
        language,
        offline::{self, Offline},
        page,
        sounds::Sound,
    },
    online::IS_BUILT_IN,
    play::{Beat, Phase},
    settings::Language,
    storage::Persistence,
    text::Text,
    worker::Job,
};

/// How long a tab leaves the computer's reply to the tab that made the last move.
const FOLLOWER_DELAY_MS: u32 = 1_000;

/// The pause since the last thing shown.
const fn pause_ms(beat: Beat) -> f64 {
    match beat {
        Beat::CoinLands => 1_400.0,
        Beat::NewTurn => 560.0,
        Beat::SameSalvo => 240.0,
        Beat::ChangeSeat => 900.0,
    }
}

pub enum Message {
    Act(Action),
    Beat,
    AddressChanged,
    VisibilityChanged,
    NetworkReturned,
    Gesture,
    ListKeys,
    Play(Sound),
    Catalogue(Language, Option<Text>),
    Engine(engine::Signal),
    Offline(offline::News),
    Courier(courier::Signal),
}

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub text: Text,
}

pub struct App {
    state: State,
    persistence: Persistence<LocalStorage>,
    text: Text,
    /// The last language that was asked for, whether or not it came.
    language_asked: Language,
    engine: Engine,
    courier: Option<Courier>,
    /// The page is about to be replaced by the one with online play.
    reloading: bool,
    speaker: Speaker,
    offline: Offline,
    attention: Attention,
    send: Callback<Action>,
    play: Callback<Sound>,
    /// Held, because a forgotten timer is never freed.
    sound: Option<Timeout>,
    beat: Option<Timeout>,
    last_shown_at: f64,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = AppProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (link, text) = (ctx.link(), ctx.props().text.clone());
        let mut state = State::default();
        let mut persistence = Persistence::open(LocalStorage, &mut state);
        let asked = address::route();
        let effects =
            persistence.apply(&mut state, Action::Arrive(asked.clone()), browser::moment());
        address::take_over_scrolling();
        let mut app = Self {
            attention: Attention::new(&state),
            state,
            persistence,
            language_asked: text.language,
            text,
            engine: Engine::new(link.callback(Message::Engine)),
            courier: IS_BUILT_IN.then(|| Courier::new(link.callback(Message::Courier))),
            reloading: false,
            speaker: Speaker::default(),
            offline: Offline::start(link.callback(Message::Offline)),
            send: link.callback(Message::Act),
            play: link.callback(Message::Play),
            sound: None,
            beat: None,
            last_shown_at: page::clock(),
            _listeners: listeners(ctx),
        };
        app.carry_out(effects);
        // From a resumed game, Back leads to the menu.
        app.follow_route(asked == Route::Menu);
        app.plan(ctx);
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        self.attention.before_change();
        match message {
            Message::Act(action) => self.act(action),
            Message::Beat => {
                self.beat = None;
                self.act(Action::Beat);
                self.last_shown_at = page::clock();
            }
            Message::AddressChanged => {
                self.reduce(Action::Go(address::route()));
                self.follow_route(false);
            }
            Message::VisibilityChanged if document().hidden() => self.act(Action::Leave),
            Message::VisibilityChanged => self.act(Action::Synchronise),
            Message::NetworkReturned => self.language_asked = self.text.language,
            Message::Gesture => {
                if self.state.settings.sound && self.state.phase().is_some() {
                    self.speaker.unlock();
                }
                return false;
            }
            Message::ListKeys if !self.state.settings.shortcuts => return false,
            Message::ListKeys => self.act(Action::Open(Dialog::Keys)),
            Message::Play(sound) => {
                self.speaker.play(sound);
                return false;
            }
            Message::Catalogue(language, _) if language != self.language_asked => return false,
            Message::Catalogue(_, Some(text)) => self.text = text,
            Message::Catalogue(_, None) => self.act(Action::Notify(Notice::LanguageUnavailable)),
            Message::Engine(signal) => {
                let news = self.engine.hear(signal);
                if news.is_empty() {
                    return false;
                }
                news.into_iter()
                    .for_each(|news| self.act(engine_action(news)));
            }
            Message::Offline(news) => self.offline.hear(news),
            Message::Courier(signal) => match (self.courier.as_mut().filter(|_| IS_BUILT_IN))
                .and_then(|courier| courier.hear(signal))
            {
                Some(report) => self.act(Action::Online(OnlineAction::Report(report))),
                None => return false,
            },
        }
        self.plan(ctx);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let ui = Ui {
            text: self.text.clone(),
            settings: Rc::new(self.state.settings.clone()),
            send: self.send.clone(),
        };
        html! {
            <ContextProvider<Ui> context={ui.clone()}>
                { frame::view(&ui, &self.state, self.offline.is_ready()) }
            </ContextProvider<Ui>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.engine.start();
        self.attention.after_drawing(&self.state);
    }
}

fn listeners(ctx: &Context<App>) -> Vec<EventListener> {
    let link = ctx.link();
    let listen = |name, message: fn() -> Message| {
        let link = link.clone();
        EventListener::new(&window(), name, move |_| link.send_message(message()))
    };
    let history_changed = || Message::Act(Action::History(HistoryAction::Changed));
    let mut listeners = Vec::from(tap_guard::start());
    listeners.extend([
        keys::stop_stray_enter(),
        keys::on_question_mark(link.callback(|()| Message::ListKeys)),
        listen("hashchange", || Message::AddressChanged),
        listen("storage", || Message::Act(Action::Synchronise)),
        listen("visibilitychange", || Message::VisibilityChanged),
        // A page in the back-forward cache comes back as it was left, and has missed all news.
        listen("pagehide", || Message::Act(Action::Leave)),
        listen("pageshow", history_changed),
        listen("online", || Message::NetworkReturned),
        listen("click", || Message::Gesture),
        listen("keyup", || Message::Gesture),
    ]);
    listeners.extend(records::on_change(
        link.callback(move |()| history_changed()),
    ));
    listeners
}

fn engine_action(news: engine::News) -> Action {
    match news {
        engine::News::Replied(job, reply) => Action::Replied(Box::new(job), reply),
        engine::News::Failed => Action::Notify(Notice::WorkerFailed),
        engine::News::Recovered => Action::Dismiss(Notice::WorkerFailed),
    }
}

impl App {
    fn act(&mut self, action: Action) {
        let route = self.state.screen.route();
        // A screen that turns out to have nothing to show must not leave a step for Back.
        let new_step = !matches!(action, Action::History(_) | Action::Online(_));
        self.reduce(action);
        if self.state.screen.route() != route {
            self.follow_route(new_step);
        }
    }

    fn follow_route(&self, new_step: bool) {
        if self.reloading {
            return;
        }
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
            page::hush();
        }
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut loudest = None;
        for effect in effects {
            match effect {
                Effect::Records(task) => records::run(task, self.send.clone()),
                Effect::LoadOnline(route) => {
                    self.reloading = true;
                    address::reload_at(&Route::Online(route));
                }
                Effect::Tell(News::OnlineTurn(id)) if IS_BUILT_IN => {
                    online::notify(id, &self.state, &self.text)
                }
                Effect::Tell(news) => {
                    if matches!(news, News::Shot(..) | News::CoinFlipped(_)) {
                        self.last_shown_at = page::clock();
                    }
                    announce::speak(&news, &self.state, &self.text);
                    loudest = loudest.max(announce::sound(&news, &self.state));
                }
            }
        }
        if let Some(sound) = loudest.filter(|_| self.state.settings.sound) {
            // Building a sound takes as long as drawing the shot, which comes first.
            let play = self.play.clone();
            self.sound = Some(Timeout::new(0, move || play.emit(sound)));
        }
    }

    /// Starts whatever the state is waiting for.
    fn plan(&mut self, ctx: &Context<Self>) {
        self.plan_language(ctx);
        if let Some(courier) = self.courier.as_mut().filter(|_| IS_BUILT_IN) {
            courier.want(online::wanted(&self.state));
        }
        let state = &self.state;
        let title = self.text.page_title(state);
        page::set_language_theme_and_title(self.text.language, state.settings.theme, &title);
        let job = state.job();
        let held_back = state.following && job.as_ref().is_some_and(Job::is_move);
        (self.engine).want(job, if held_back { FOLLOWER_DELAY_MS } else { 0 });
        self.beat = state.next_beat().map(|beat| {
            let wait = self.last_shown_at + pause_ms(beat) - page::clock();
            let link = ctx.link().clone();
            Timeout::new(wait as u32, move || link.send_message(Message::Beat))
        });
        if state.is_between_games() && !self.reloading {
            self.offline.take_up_release();
        }
    }

    fn plan_language(&mut self, ctx: &Context<Self>) {
        let wanted = language::wanted(&self.state.settings);
        let is_new = std::mem::replace(&mut self.language_asked, wanted) != wanted;
        if wanted == self.text.language {
            if self.state.notices.contains(&Notice::LanguageUnavailable) {
                self.reduce(Action::Dismiss(Notice::LanguageUnavailable));
            }
        } else if is_new {
            let loading = async move { Message::Catalogue(wanted, language::load(wanted).await) };
            ctx.link().send_future(loading);
        }
    }
}
