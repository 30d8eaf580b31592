//! The menu's parts for online play.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    app::{
        state::{Action, OnlineAction, Route, State},
        table::online::{OnlineGame, Rematch},
        text::{Sentence, Text},
    },
    rules::Rule,
    web::{
        browser::{address, relay},
        ui::{
            context::{Ui, use_ui},
            menu::opponents,
            parts::art::icon,
        },
    },
};

/// The games that are going on, the player's own moves first.
pub fn games(ui: &Ui, state: &State) -> Html {
    let (text, listed) = (&ui.text, state.games.online.listed(state.clock.now));
    html! {
        if !listed.is_empty() {
            <ul class="open-games" aria-label={text.online_games()}>
                for game in listed {
                    <li key={game.id().to_string()}>{ row(text, game) }</li>
                }
            </ul>
        }
    }
}

/// The time and the shots tell two games with one friend apart.
fn row(text: &Text, game: &OnlineGame) -> Html {
    let is_due =
        game.is_my_move() || game.has_unseen_ending() || game.rematch() == Rematch::FriendOffers;
    let shots = game
        .seat()
        .map(|seat| text.shot_count(seat.exchange().view(seat.side()).stroke_count()));
    let facts = [
        Some(text.setup(game.setup())),
        shots,
        Some(text.last_move(&text.date(game.changed()))),
    ];
    html! {
        <a class={classes!("panel", is_due.then_some("due"))} href={Route::of_online_game(game.id()).fragment()}>
            <strong>{ text.player(&game.friend()) }</strong>
            if let Some(series) = text.series(game) {
                <b class="series">{ series }</b>
            }
            <span class="how">{ text.standing_in_brief(game) }</span>
            <small>{ Sentence::join(facts.into_iter().flatten(), " · ") }</small>
            { icon("next") }
        </a>
    }
}

/// Where a link is pasted. An installed app has no address bar for it.
pub fn link_field(ui: &Ui, label: Sentence) -> Html {
    let open = ui.send.reform(|field: HtmlInputElement| {
        Action::Online(OnlineAction::Paste {
            text: field.value(),
            here: address::page(),
        })
    });
    let onchange = open.reform(|event: Event| event.target_unchecked_into());
    let oninput = move |event: InputEvent| {
        if event.input_type() == "insertFromPaste" {
            open.emit(event.target_unchecked_into());
        }
    };
    html! {
        <label class="field">
            { label }
            <input type="text" name="link" inputmode="url" autocomplete="off" placeholder={ui.text.paste_it_here()} {oninput} {onchange} />
        </label>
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
    html! {
        <div class="friends">
            { name_field(&ui) }
            { link_field(&ui, ui.text.have_a_link()) }
            <div class="relay" role="status">
                if *missing {
                    <p class="aside">{ ui.text.links_need_no_relay() }</p>
                } else if !ui.settings.choices.rules.has(Rule::Salvo) {
                    <p class="aside">{ ui.text.salvo_is_quicker() }</p>
                }
            </div>
        </div>
    }
}
