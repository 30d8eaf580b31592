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
    app::{Action, Route, State},
    browser::{
        self, LocalStorage, address,
        courier::{self, Courier},
        engine::{self, Engine},
        language, late,
        offline::{self, Offline},
        page,
    },
    online::IS_BUILT_IN,
    settings::Language,
    storage::{self, Persistence},
    text::Text,
};

pub enum Message {
    /// Whether the late half of the code has come.
    Loaded(bool),
    Act(Action),
    Beat,
    /// The frame that acknowledges a shot is on screen.
    Painted,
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
    /// The late half of the code is here already.
    pub whole: bool,
}

pub struct App {
    state: State,
    persistence: Persistence<LocalStorage>,
    /// Until the late half of the code has come, all that the menu cannot do by itself.
    waiting: Option<Vec<Message>>,
    text: Text,
    /// The last language that was asked for, whether or not it came.
    language_asked: Language,
    engine: Engine,
    courier: Option<Courier>,
    /// The page is about to be replaced by the one with online play.
    reloading: bool,
    /// The click that is under way came during a pause, which it cuts short.
    hurrying: bool,
    show: Show,
    offline: Offline,
    attention: Attention,
    send: Callback<Action>,
    _listeners: Vec<EventListener>,
}

/// Whether the page is sure to open at the menu, and so can show before the late code has come.
pub fn opens_at_the_menu() -> bool {
    !IS_BUILT_IN && address::route() == Route::Menu && !storage::has_game(&LocalStorage)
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
            waiting: Some(Vec::new()),
            language_asked: text.language,
            text,
            engine: Engine::new(link.callback(Message::Engine)),
            courier: IS_BUILT_IN.then(|| Courier::new(link.callback(Message::Courier))),
            reloading: false,
            hurrying: false,
            offline: Offline::start(link.callback(Message::Offline)),
            send: link.callback(Message::Act),
            _listeners: listeners::start(&messages),
            show: Show::new(messages),
        };
        if ctx.props().whole {
            late::run(|| app.arrive(ctx));
        } else {
            link.send_future(async { Message::Loaded(late::load().await) });
            app.plan_menu(ctx);
        }
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match (message, &mut self.waiting) {
            (message, None) => return late::run(|| self.hear(ctx, message)),
            (Message::Loaded(true), _) => late::run(|| self.arrive(ctx)),
            (Message::Loaded(false), _) => page::give_up_loading(),
            (Message::Act(Action::Configure(settings)), _) => {
                self.persistence.configure(&mut self.state, *settings);
                self.plan_menu(ctx);
            }
            (message, Some(waiting)) => {
                // Drawing between a radio button's click and its change would undo the choice.
                waiting.push(message);
                return false;
            }
        }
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
        if self.waiting.is_none() {
            late::run(|| {
                self.engine.start();
                self.attention.after_drawing(&self.state);
            });
        }
    }
}

impl App {
    fn plan_menu(&mut self, ctx: &Context<Self>) {
        page::describe(
            self.text.language,
            &self.state.settings,
            &self.text.game_name().plain(),
        );
        self.ask_for_language(ctx);
    }

    fn ask_for_language(&mut self, ctx: &Context<Self>) {
        let wanted = language::wanted(&self.state.settings);
        let is_new = std::mem::replace(&mut self.language_asked, wanted) != wanted;
        if is_new && wanted != self.text.language {
            let loading = async move { Message::Catalogue(wanted, language::load(wanted).await) };
            ctx.link().send_future(loading);
        }
    }
}
