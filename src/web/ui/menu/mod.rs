//! The first screen: what waits for the player, a game to play now, and the other ways in.

mod custom;
pub mod opponents;
mod rules;
mod seas;
mod today;

use yew::prelude::*;

use super::{
    challenge,
    context::Ui,
    online,
    parts::{Button, art::icon, name_style},
};
use crate::app::{
    record::Opponent,
    state::{Action, Route, State},
    table::local::LocalGame,
};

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
                <svg class="scenery" viewBox="0 0 800 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true"><use href="#scenery" /></svg>
            </div>
            if let Some(matchup) = resumes {
                <div class="panel resume">
                    <p>{ matchup }</p>
                    <Button class="primary" hook="continue" label={text.continue_game()} onclick={ui.on(Action::Go(Route::Game))} />
                </div>
            } else if let Some(game) = &state.games.local {
                { last_result(ui, game) }
            }
            { online::menu::games(ui, state) }
            { challenge::lists::waiting(text, &state.games) }
            <div class="panel setup">
                { opponents::view(ui) }
                <details class="folds">
                    <summary>{ text.change_the_game() }<small>{ text.setup(ui.settings.choices.setup(0)) }</small></summary>
                    { rules::modes(ui) }
                    { seas::view(ui) }
                    { rules::house_rules(ui) }
                </details>
                <div class="play"><Button {class} hook="play" {label} onclick={ui.on(Action::Play)} /></div>
            </div>
            { today::view(ui, state) }
            <div class="links">
                <Button class="quiet" hook="history" icon="chart" label={text.history()} onclick={ui.on(Action::Go(Route::History))} />
                <Button class="quiet" hook="adviser" icon="percent" label={text.adviser()} onclick={ui.on(Action::Go(Route::Adviser))} />
            </div>
            <p class="offline" role="status">
                if offline_ready {
                    { icon("check") }{ text.ready_offline() }
                }
            </p>
        </main>
    }
}

/// Two friends keep their score between games, and so does a series against the computer.
fn last_result(ui: &Ui, game: &LocalGame) -> Option<Html> {
    let (text, [one, two]) = (&ui.text, game.wins().map(usize::from));
    (matches!(game.opponent, Opponent::Friend(_)) || one + two > 1).then(|| html! {
        <div class="panel resume">
            <p>{ text.the_series(&game.opponent) }<b class="series">{ text.series_score(one, two) }</b></p>
            <Button hook="last-result" label={text.to_the_rematch()} onclick={ui.on(Action::Go(Route::Game))} />
        </div>
    })
}
