//! The one component with a life of its own: it holds the state, and ties it to the browser.

use std::rc::Rc;

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use yew::prelude::*;

use super::{effects, frame, grid, keys, scene::Scene};
use crate::{
    browser::{
        self, LocalShelf, address,
        audio::{Sound, Speaker},
        engine::{self, Engine, Signal},
        offline::{News, Offline},
        page,
    },
    rules::Side,
    table::{Action, Beat, Dialog, Event, Notice, Phase, Route, State, store::Keeper},
    text::Text,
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
    StorageChanged,
    Gesture,
    ListKeys,
    Play(Sound),
    Engine(Signal),
    Catalogue,
    Offline(News),
}

pub struct App {
    state: Rc<State>,
    keeper: Keeper<LocalShelf>,
    engine: Engine,
    catalogue: &'static str,
    speaker: Speaker,
    offline: Offline,
    send: Callback<Action>,
    play: Callback<Sound>,
    /// Held, because a forgotten timer is never freed.
    sound: Option<Timeout>,
    beat: Option<Timeout>,
    last_shown_at: f64,
    /// The screen that the focus was last settled on.
    screen: Screen,
    had_focus: bool,
    _listeners: [EventListener; 6],
}

/// Enough of the state to tell when the focus should move to the top of a new screen.
#[derive(PartialEq)]
struct Screen {
    route: Route,
    phase: Phase,
    /// Who is seated, and whether they are due to hand over.
    seat: Option<(Side, bool)>,
}

impl Screen {
    fn of(state: &State) -> Self {
        let phase = match state.phase() {
            Phase::Waiting => Phase::Aiming,
            phase => phase,
        };
        Self {
            route: state.route.clone(),
            phase,
            seat: state
                .in_view()
                .map(|sitting| (sitting.seat, sitting.awaits_pass())),
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link();
        let mut state = State {
            browser_language: page::browser_language(),
            ..State::default()
        };
        let keeper = Keeper::open(LocalShelf, &mut state);
        let asked = address::route();
        let events = state.arrive(asked.clone());
        // From a resumed game, Back leads to the menu.
        address::show(&state.route, asked == Route::Menu);
        let listen = |name, message: fn() -> Message| {
            let link = link.clone();
            EventListener::new(&window(), name, move |_| link.send_message(message()))
        };
        let mut app = Self {
            screen: Screen::of(&state),
            state: Rc::new(state),
            keeper,
            engine: Engine::new(link.callback(Message::Engine)),
            catalogue: "",
            speaker: Speaker::default(),
            offline: Offline::start(link.callback(Message::Offline)),
            send: link.callback(Message::Act),
            play: link.callback(Message::Play),
            sound: None,
            beat: None,
            last_shown_at: page::clock(),
            had_focus: false,
            _listeners: [
                listen("hashchange", || Message::AddressChanged),
                listen("storage", || Message::StorageChanged),
                listen("click", || Message::Gesture),
                listen("keyup", || Message::Gesture),
                keys::stop_held_enter(),
                keys::on_question_mark(link.callback(|()| Message::ListKeys)),
            ],
        };
        app.carry_out(events);
        app.plan(ctx);
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        self.had_focus = page::focused().is_some();
        match message {
            Message::Act(action) => self.act(action, false),
            Message::Beat => {
                self.beat = None;
                self.act(Action::Beat, false);
                self.last_shown_at = page::clock();
            }
            Message::AddressChanged => self.act(Action::Go(address::route()), true),
            Message::StorageChanged => {
                let phase = self.state.phase();
                self.keeper.pull(Rc::make_mut(&mut self.state));
                self.forget_speech_since(phase);
            }
            Message::Gesture => {
                if self.state.settings.sound && self.state.in_view().is_some() {
                    self.speaker.unlock();
                }
                return false;
            }
            Message::ListKeys if !self.state.settings.shortcuts => return false,
            Message::ListKeys => self.act(Action::Open(Dialog::Keys), false),
            Message::Play(sound) => {
                self.speaker.play(sound);
                return false;
            }
            Message::Catalogue => {}
            Message::Engine(signal) => {
                let news = self.engine.hear(signal);
                if news.is_empty() {
                    return false;
                }
                for news in news {
                    let action = match news {
                        engine::News::Replied(job, reply) => Action::Replied(job, reply),
                        engine::News::Failed => Action::Notify(Notice::WorkerFailed),
                        engine::News::Recovered => Action::Dismiss(Notice::WorkerFailed),
                    };
                    self.act(action, false);
                }
            }
            Message::Offline(news) => self.offline.hear(news),
        }
        self.plan(ctx);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let scene = Scene {
            state: Rc::clone(&self.state),
            send: self.send.clone(),
        };
        frame::view(&scene, self.offline.is_ready())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.engine.start();
        let screen = Screen::of(&self.state);
        let lost = self.had_focus && page::focused().is_none();
        if screen.route != self.screen.route {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if (lost || screen != self.screen)
            && !page::focus("dialog[open] h2")
            && !page::focus("[data-home]")
        {
            grid::focus("target");
        }
        self.screen = screen;
    }
}

impl App {
    /// `by_address` says that the address has changed already, and the state is to follow it.
    fn act(&mut self, action: Action, by_address: bool) {
        let (route, phase) = (self.state.route.clone(), self.state.phase());
        // A screen that turns out to have nothing to show must not leave a step for Back.
        let new_step = !by_address && !matches!(action, Action::History(_));
        let events = self
            .keeper
            .apply(Rc::make_mut(&mut self.state), action, browser::moment());
        self.forget_speech_since(phase);
        if self.state.route != route || by_address {
            address::show(&self.state.route, new_step);
            if self.state.route == Route::Menu {
                self.offline.look_for_release();
            }
        }
        self.carry_out(events);
    }

    /// What was read aloud may tell where a fleet lies, and must go when the fleet does.
    fn forget_speech_since(&self, before: Phase) {
        let now = self.state.phase();
        if now != before
            && (before == Phase::Placing || matches!(now, Phase::Handover | Phase::Menu))
        {
            page::hush();
        }
    }

    fn carry_out(&mut self, events: Vec<Event>) {
        if events
            .iter()
            .any(|event| matches!(event, Event::Shot(..) | Event::CoinFlipped(_)))
        {
            self.last_shown_at = page::clock();
        }
        let sound = events
            .iter()
            .filter_map(|event| effects::sound(event, &self.state))
            .max();
        if let Some(sound) = sound.filter(|_| self.state.settings.sound) {
            // Building a sound takes as long as drawing the shot, which comes first.
            let play = self.play.clone();
            self.sound = Some(Timeout::new(0, move || play.emit(sound)));
        }
        for event in events {
            effects::speak(&event, &self.state);
            effects::archive(event, &self.send);
        }
    }

    /// Starts whatever the state is waiting for.
    fn plan(&mut self, ctx: &Context<Self>) {
        let state = &self.state;
        page::dress(
            state.language(),
            state.settings.theme,
            &Text(state.language()).page_title(state),
        );
        let tag = state.language().tag();
        if std::mem::replace(&mut self.catalogue, tag) != tag {
            ctx.link().send_future(async move {
                browser::assets::fetch_text(&format!("locales/{tag}.json")).await;
                Message::Catalogue
            });
        }
        self.engine.want(
            state.job(),
            if state.following && state.in_view().is_some() {
                FOLLOWER_DELAY_MS
            } else {
                0
            },
        );
        self.beat = state.next_beat().map(|beat| {
            let wait = self.last_shown_at + pause_ms(beat) - page::clock();
            let link = ctx.link().clone();
            Timeout::new(wait as u32, move || link.send_message(Message::Beat))
        });
        if self.is_between_games() {
            self.offline.take_up_release();
        }
    }

    /// Whether a reload would go unnoticed.
    fn is_between_games(&self) -> bool {
        let state = &self.state;
        let idle = match (&state.route, state.game_in_progress()) {
            (Route::Menu, None) => true,
            (Route::Game, Some(sitting)) => {
                !sitting.is_worth_keeping() && sitting.opponent.level().is_some()
            }
            _ => false,
        };
        idle && state.dialog.is_none() && !state.notices.contains(&Notice::NotSaving)
    }
}
