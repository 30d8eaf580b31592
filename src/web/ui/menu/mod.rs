//! The first screen: what to play, and against whom.

mod custom;
pub mod opponents;
mod rules;
mod seas;
mod today;

use yew::prelude::*;

use super::{
    context::Ui,
    online,
    parts::{Button, art::icon, name_style},
};
use crate::app::state::{Action, Route, State};

pub fn view(ui: &Ui, state: &State, offline_ready: bool) -> Html {
    let text = &ui.text;
    let resumes = (state.open_game()).map(|it| text.matchup(it.setup(), &it.opponent));
    let (class, label) = match resumes {
        Some(_) if ui.settings.choices.local_opponent().is_some() => ("", text.new_game()),
        _ => ("primary", text.play()),
    };
    html! {
        <main class="menu">
            <div class="hero">
                <h1 tabindex="-1" data-home="" style={name_style(text)}>{ text.game_name() }</h1>
                <p class="tagline">{ text.tagline() }</p>
                <svg class="scenery" viewBox="0 0 800 400" aria-hidden="true"><use href="#scenery" /></svg>
            </div>
            if let Some(matchup) = resumes {
                <div class="panel resume">
                    <p>{ matchup }</p>
                    <Button class="primary" hook="continue" label={text.continue_game()} onclick={ui.on(Action::Go(Route::Game))} />
                </div>
            }
            { online::menu::games(ui, &state.games.online) }
            <div class="panel setup">
                { rules::modes(ui) }
                { opponents::view(ui) }
                <div class="folds">
                    { seas::view(ui) }
                    { rules::house_rules(ui) }
                </div>
                <Button {class} hook="play" {label} onclick={ui.on(Action::Play)} />
            </div>
            { today::view(ui, state) }
            <div class="links">
                <Button class="quiet" hook="practice" icon="crosshair" label={text.practice()} onclick={ui.on(Action::Go(Route::Practice))} />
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
