//! The one component with a life of its own: it holds the state, and ties it to the browser.

mod announce;
mod attention;
mod listeners;
mod online;
pub mod records;
mod show;
mod steps;

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use self::{attention::Attention, show::Show};
use super::{context::Ui, frame};
use crate::{
    app::{Action, State},
    browser::{
        self, LocalStorage, address,
        courier::{self, Courier},
        engine::{self, Engine},
        offline::{self, Offline},
    },
    settings::Language,
    storage::Persistence,
    text::Text,
};

pub enum Message {
    Act(Action),
    Beat,
    Cue,
    AddressChanged,
    VisibilityChanged,
    NetworkReturned,
    /// A click, before any control has had it.
    TapBegins,
    /// A click or a key, once it has been dealt with.
    Gesture,
    ListKeys,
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
    courier: Courier,
    /// The click that is under way came during a pause, which it cuts short.
    hurrying: bool,
    show: Show,
    offline: Offline,
    attention: Attention,
    send: Callback<Action>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = AppProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (link, text) = (ctx.link(), ctx.props().text.clone());
        let (mut state, messages) = (State::default(), link.callback(std::convert::identity));
        state.clock = browser::moment().clock();
        address::take_over_scrolling();
        let mut app = Self {
            persistence: Persistence::open(LocalStorage, &mut state),
            attention: Attention::default(),
            state,

            language_asked: text.language,
            text,
            engine: Engine::new(link.callback(Message::Engine)),
            courier: Courier::new(link.callback(Message::Courier)),

            hurrying: false,
            offline: Offline::start(link.callback(Message::Offline)),
            send: link.callback(Message::Act),
            _listeners: listeners::start(&messages),
            show: Show::new(messages),
        };
        app.arrive(ctx);
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        self.attention.before_change();
        let changed = self.take(message);
        if changed {
            self.plan(ctx);
        }
        changed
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
