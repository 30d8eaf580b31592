//! What opens over a screen.

mod copy;
mod help;
mod log;
mod modal;
mod question;
mod settings;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    copy::{SealProof, ShareLink},
    help::{HowToPlay, KeyLists},
    log::Log,
    modal::Modal,
    settings::SettingsForm,
};
use super::{context::use_ui, frame::FrameProps};
use crate::{
    app::{Dialog, Route, Screen},
    browser::address,
    history::link,
    review::Source,
};

#[component]
pub fn Dialogs(FrameProps { state, .. }: &FrameProps) -> Html {
    let ui = use_ui();
    let text = &ui.text;
    let (title, body) = match &state.dialog {
        None => return Html::default(),
        Some(Dialog::Help) => {
            let setup = (state.setup_in_view()).unwrap_or_else(|| state.settings.choices.setup(0));
            (text.how_to_play(), html! { <HowToPlay {setup} /> })
        }
        Some(Dialog::Keys) => (text.keys(), html! { <KeyLists /> }),
        Some(Dialog::Settings) => (
            text.settings(),
            html! { <SettingsForm remembered={state.habits.games()} /> },
        ),
        Some(Dialog::Log) => (
            text.log(),
            html! {
                if let Some(battle) = state.battle_in_view() {
                    <Log battle={Rc::new(battle)} />
                }
            },
        ),
        Some(Dialog::Seal) => (
            text.fair_play(),
            html! {
                if let Some(seal) = state.seal() {
                    <SealProof {seal} />
                }
            },
        ),
        Some(Dialog::Share) => (
            text.share(),
            html! {
                if let Screen::Review(review, _) = &state.screen {
                    <ShareLink url={address::url(&Route::Review(Source::Link(link::encode(&review.entry))))} />
                }
            },
        ),
        Some(Dialog::Ask(question)) => question::ask(&ui, question, state),
    };
    html! { <Modal {title}>{ body }</Modal> }
}
