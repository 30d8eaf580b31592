//! Yew components. They draw the state and send actions, and know no rule.

mod adviser;
mod app;
mod battle;
mod context;
mod daily;
mod dialogs;
mod frame;
mod handover;
mod history;
mod input;
mod menu;
mod online;
mod parts;
mod placing;
mod practice;
mod review;
mod screens;
mod sentence;
mod snapshot;

use wasm_bindgen_futures::spawn_local;

use self::app::{App, AppProps};
use crate::{
    browser::{LocalStorage, language, page},
    settings::Language,
    storage::stored_settings,
};

/// Replaces the shell in `index.html` with the app, once there are words to show it in.
pub fn mount() {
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
