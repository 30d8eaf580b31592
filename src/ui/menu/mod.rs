//! The first screen: what to play, and against whom.

mod custom;
mod opponents;
mod rules;
mod seas;

use yew::prelude::*;

use super::{
    context::Ui,
    parts::{Button, art::icon},
};
use crate::{
    app::{Action, Dialog, Route},
    text::Sentence,
};

/// `resumes` describes the game that can be continued.
pub fn view(ui: &Ui, resumes: Option<Sentence>, offline_ready: bool) -> Html {
    let text = &ui.text;
    let (class, label) = match resumes {
        Some(_) => ("", text.new_game()),
        None => ("primary", text.play()),
    };
    html! {
        <main class="menu">
            <div class="hero">
                <h1 tabindex="-1" data-home="" translate="no">{ "Battleship" }</h1>
                <p class="tagline">{ text.tagline() }</p>
                <svg class="scenery" viewBox="0 0 800 400" aria-hidden="true"><use href="#scenery" /></svg>
            </div>
            if let Some(matchup) = resumes {
                <div class="panel resume">
                    <p>{ matchup }</p>
                    <Button class="primary" hook="continue" label={text.continue_game()} onclick={ui.on(Action::Go(Route::Game))} />
                </div>
            }
            <div class="panel setup">
                { rules::modes(ui) }
                { opponents::view(ui) }
                <div class="folds">
                    { seas::view(ui) }
                    { rules::house_rules(ui) }
                </div>
                <Button {class} hook="play" {label} onclick={ui.on(Action::Play)} />
            </div>
            <div class="links">
                <Button class="quiet" icon="help" label={text.how_to_play()} onclick={ui.on(Action::Open(Dialog::Help))} />
                <Button class="quiet" hook="adviser" icon="percent" label={text.adviser()} onclick={ui.on(Action::Go(Route::Adviser))} />
                <Button class="quiet" hook="history" icon="chart" label={text.history()} onclick={ui.on(Action::Go(Route::History))} />
            </div>
            <p class="offline" role="status">
                if offline_ready {
                    { icon("check") }{ text.ready_offline() }
                }
            </p>
        </main>
    }
}
