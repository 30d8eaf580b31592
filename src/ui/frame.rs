//! What surrounds every screen: the page hooks, the top bar and the notices.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    adviser::AdviserScreen,
    battle::BattleScreen,
    context::Ui,
    dialogs, handover, history, menu,
    parts::{Button, art::icon},
    placing::PlacingScreen,
    review::ReviewScreen,
};
use crate::{
    app::{Action, Dialog, Notice, Progress, Route, Screen, State},
    history::percent,
    play::LocalGame,
    text::Text,
};

pub fn view(ui: &Ui, state: &State, offline_ready: bool) -> Html {
    let seal = state.seal();
    let (layout, screen) = match (&state.screen, &state.game) {
        (Screen::Game, Some(game)) => game_screen(ui, state, game),
        (Screen::Menu | Screen::Game, _) => {
            let resumes = state
                .open_game()
                .map(|it| ui.text.matchup(it.setup(), &it.opponent));
            ("home", menu::view(ui, resumes, offline_ready))
        }
        (Screen::History(listing), _) => {
            let busy = state.importing.is_some();
            ("page", history::view(ui, listing, busy))
        }
        (Screen::Opening(..), _) => (
            "page",
            html! { <main class="loading">{ ui.text.loading() }</main> },
        ),
        (Screen::Review(review, _), _) => (
            "page",
            html! { <ReviewScreen review={Rc::from(review.clone())} /> },
        ),
        (Screen::Adviser(adviser), _) => (
            "table",
            html! { <AdviserScreen adviser={adviser.clone()} /> },
        ),
    };
    html! {
        <div
            class={classes!("app", layout)}
            data-phase={state.phase_word()}
            data-shots={state.shots_drawn().to_string()}
            data-seal={seal.as_ref().map(|seal| seal.digest.clone())}
            data-sealed={seal.and_then(|seal| seal.text)}
        >
            <div class="notices">
                <div role="alert">
                    for notice in &state.notices {
                        { notice_bar(ui, notice) }
                    }
                </div>
                if let Some(progress) = state.importing {
                    { import_bar(&ui.text, progress) }
                }
            </div>
            <div class="screen">
                { top_bar(ui, state) }
                { screen }
            </div>
            { dialogs::view(ui, state) }
        </div>
    }
}

/// Each of the game's screens is given only what the seated player may see.
fn game_screen(ui: &Ui, state: &State, game: &LocalGame) -> (&'static str, Html) {
    let remark = state.remark.clone();
    if let Some(battle) = game.battle() {
        return (
            "table",
            html! { <BattleScreen battle={Rc::new(battle)} {remark} /> },
        );
    }
    if let Some(placing) = game.placing() {
        let (ui, placing) = (ui.clone(), Rc::new(placing.clone()));
        let player = game.opponent.player(game.seat());
        return (
            "table",
            html! { <PlacingScreen {ui} {placing} {player} {remark} /> },
        );
    }
    let cover = game
        .handover()
        .map(|handover| handover::view(ui, &handover));
    ("cover", cover.unwrap_or_default())
}

fn notice_bar(ui: &Ui, notice: &Notice) -> Html {
    let good = matches!(notice, Notice::Imported { .. });
    html! {
        <div class={classes!("notice", good.then_some("good"))}>
            { icon(if good { "check" } else { "warning" }) }
            <p>{ ui.text.notice(notice) }</p>
            <Button class="icon-only" icon="close" label={ui.text.dismiss()} onclick={ui.on(Action::Dismiss(notice.clone()))} />
        </div>
    }
}

fn import_bar(text: &Text, progress: Progress) -> Html {
    let done = percent(progress.done, progress.all);
    let label = text.importing(done);
    html! {
        <div class="importing">
            <p>{ label.clone() }</p>
            <progress max="100" value={done.to_string()} aria-label={label} />
        </div>
    }
}

fn top_bar(ui: &Ui, state: &State) -> Html {
    let text = &ui.text;
    let opponents = match &state.screen {
        Screen::Review(review, _) => Some(text.opponents(&review.entry.opponent)),
        Screen::Adviser(_) => Some(text.adviser()),
        _ => (state.game_in_view()).map(|game| text.opponents(&game.opponent)),
    };
    let muted = !ui.settings.sound;
    html! {
        <header class="top-bar">
            <span class="wordmark" translate="no">{ "Battleship" }</span>
            <div class="matchup">
                <p>{ opponents }</p>
                <p>{ state.setup_in_view().map(|setup| text.setup(setup)) }</p>
            </div>
            <nav>
                if let Some(seal) = state.seal() {
                    // It gains its name once there is a sealed text to check.
                    <Button
                        class={if seal.text.is_some() { "shrinks" } else { "icon-only" }}
                        icon="lock"
                        label={text.fair_play()}
                        onclick={ui.on(Action::Open(Dialog::Seal))}
                    />
                }
                <Button
                    class="icon-only"
                    hook="mute"
                    icon={if muted { "muted" } else { "sound" }}
                    label={text.mute()}
                    pressed={muted}
                    onclick={ui.on(ui.change(|settings| settings.sound ^= true))}
                />
                <Button class="icon-only" icon="help" label={text.how_to_play()} onclick={ui.on(Action::Open(Dialog::Help))} />
                <Button class="icon-only" icon="settings" label={text.settings()} onclick={ui.on(Action::Open(Dialog::Settings))} />
                if !matches!(state.screen, Screen::Menu) {
                    <Button class="shrinks" icon="menu" label={text.menu()} onclick={ui.on(Action::Go(Route::Menu))} />
                }
            </nav>
        </header>
    }
}
