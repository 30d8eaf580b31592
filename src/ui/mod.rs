//! Yew components. They draw the state and send actions, and know no rule.

mod app;
mod art;
mod battle;
mod chart;
mod controls;
mod dialogs;
mod effects;
mod frame;
mod grid;
mod handover;
mod history;
mod keys;
mod menu;
mod placing;
mod review;
mod scene;

use crate::browser::page;

/// Replaces the shell in `index.html` with the app.
pub fn mount() {
    if let Some(root) = page::find("#root") {
        yew::Renderer::<app::App>::with_root(root.into()).render();
    }
}
