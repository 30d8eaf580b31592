//! The menu's parts for online play.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    app::{
        state::{Action, Notice, OnlineRoute, Route},
        table::online::{OnlineGame, OnlineGames},
        text::Sentence,
    },
    web::{
        browser::relay,
        ui::{
            context::{Ui, use_ui},
            menu::opponents,
        },
    },
};

/// The games that are going on, the player's own moves first.
pub fn games(ui: &Ui, games: &OnlineGames) -> Html {
    let (text, listed) = (&ui.text, games.listed());
    let result = |game: &OnlineGame| match game.outcome()?.winner == game.side() {
        true => Some(text.victory()),
        false => Some(text.defeat()),
    };
    html! {
        if !listed.is_empty() {
            <ul class="panel games online-games" aria-label={text.online_games()}>
                for game in listed {
                    <li key={game.id().to_string()}>
                        <a href={Route::Online(OnlineRoute::Game(game.id().to_string())).fragment()}>
                            <strong>{ text.matchup(game.setup(), &game.opponent()) }</strong>
                            if game.is_my_move() {
                                <small class="due">{ text.your_move() }</small>
                            } else {
                                <small>{ Sentence::join(result(game).into_iter().chain([text.standing(game)]), " · ") }</small>
                            }
                        </a>
                    </li>
                }
            </ul>
        }
    }
}

pub fn name_field(ui: &Ui) -> Html {
    opponents::name_field(ui, ui.text.your_name(), |choices| &mut choices.name)
}

/// What shows once a friend online is chosen. Only then does the page look for a relay.
#[component]
pub fn OnlineChoice() -> Html {
    let (ui, missing) = (use_ui(), use_state_eq(|| false));
    use_effect_with(missing.setter(), |missing| {
        let missing = missing.clone();
        spawn_local(async move { missing.set(!relay::is_there().await) });
    });
    let open = ui.send.reform(
        |field: HtmlInputElement| match Route::parse(&field.value()) {
            Route::Menu => Action::Notify(Notice::NotALink),
            route => Action::Go(route),
        },
    );
    let onchange = open.reform(|event: Event| event.target_unchecked_into());
    let oninput = move |event: InputEvent| {
        if event.input_type() == "insertFromPaste" {
            open.emit(event.target_unchecked_into());
        }
    };
    html! {
        <div class="friends">
            { name_field(&ui) }
            <label class="field">
                { ui.text.have_a_link() }
                <input type="text" name="link" inputmode="url" autocomplete="off" placeholder={ui.text.paste_it_here()} {oninput} {onchange} />
            </label>
            <div class="relay" role="status">
                if *missing {
                    <p class="refusal">{ ui.text.no_relay() }</p>
                }
            </div>
        </div>
    }
}
