//! The one component with a life of its own: it holds the state, and ties it to the browser.

mod announce;
mod attention;
mod listeners;
mod messages;
mod online;
mod show;

use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use self::{attention::Attention, show::Show};
use crate::{
    app::{
        settings::Language,
        state::{Action, Persistence, State, stored_settings},
        text::Text,
    },
    web::{
        browser::{
            self, LocalStorage, address,
            courier::{CourierSignal, CourierWorker},
            engine::{EngineSignal, EngineWorker},
            language,
            offline::{Offline, OfflineSignal},
            page,
        },
        ui::{context::Ui, frame},
    },
};

/// Replaces the shell in `index.html` with the app, once there are words to show it in.
pub fn start() {
    // Set through Yew, which would otherwise replace it with its own.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
    spawn_local(async {
        let wanted = language::wanted(&stored_settings(&LocalStorage));
        // If that one cannot be had, another language is better than no game.
        for language in [wanted].into_iter().chain(Language::ALL) {
            if let Some((text, root)) = language::load(language).await.zip(page::find("#root")) {
                let props = AppProps { text };
                yew::Renderer::<App>::with_root_and_props(root.into(), props).render();
                return;
            }
        }
        page::give_up_loading();
    });
}

enum Message {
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
    Engine(EngineSignal),
    Offline(OfflineSignal),
    Courier(CourierSignal),
}

#[derive(PartialEq, Properties)]
struct AppProps {
    text: Text,
}

struct App {
    state: State,
    persistence: Persistence<LocalStorage>,
    text: Text,
    /// The last language that was asked for, whether or not it came.
    language_asked: Language,
    engine: EngineWorker,
    courier: CourierWorker,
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
        state.clock = browser::moment().clock;
        address::take_over_scrolling();
        let mut app = Self {
            persistence: Persistence::open(LocalStorage, &mut state),
            attention: Attention::default(),
            state,

            language_asked: text.language,
            text,
            engine: EngineWorker::new(link.callback(Message::Engine)),
            courier: CourierWorker::new(link.callback(Message::Courier)),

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
