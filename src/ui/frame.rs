//! What surrounds every screen: the page hooks, the top bar and the notices.

use yew::prelude::*;

use super::{
    adviser::AdviserScreen,
    battle::{BattleScreen, Sequels},
    context::Ui,
    dialogs, handover, history, menu, online,
    parts::{Button, art::icon},
    placing::PlacingScreen,
    review::ReviewScreen,
    snapshot::Snapshot,
};
use crate::{
    adviser::Adviser,
    app::{Action, Dialog, Notice, Progress, Route, Screen, State},
    history::percent,
    online::{IS_BUILT_IN, Verdict},
    play::{LocalGame, Phase},
    review::{Review, Source},
    text::Text,
};

pub fn view(ui: &Ui, state: &State, offline_ready: bool) -> Html {
    let seal = state.seal();
    let online_game = state.online_in_view();
    let verdict = online_game
        .and_then(|(_, game)| game.verdict())
        .filter(|_| state.phase() == Some(Phase::Over));
    let (layout, screen) = match (&state.screen, &state.game, online_game) {
        (.., Some((table, game))) => online::screen(ui, state, table, game),
        (Screen::Game, Some(game), _) => game_screen(ui, state, game),
        (Screen::Joining(link), ..) if IS_BUILT_IN => {
            ("cover", online::joining::view(ui, state, link))
        }
        (Screen::Menu | Screen::Game | Screen::Joining(_) | Screen::Online(_), ..) => {
            ("home", menu::view(ui, state, offline_ready))
        }
        (Screen::History(listing), ..) => {
            let busy = state.importing.is_some();
            ("page", history::view(ui, listing, busy))
        }
        (Screen::Opening(..), ..) => (
            "page",
            html! { <main class="loading">{ ui.text.loading() }</main> },
        ),
        (Screen::Review(review, _), ..) => (
            "page",
            html! { <ReviewScreen review={Snapshot::of(Review::clone(review))} /> },
        ),
        (Screen::Adviser(adviser), ..) => (
            "table",
            html! { <AdviserScreen adviser={Snapshot::of(Adviser::clone(adviser))} /> },
        ),
    };
    html! {
        <div
            class={classes!("app", layout)}
            data-phase={state.phase_word()}
            data-shots={state.shots_drawn().to_string()}
            data-seal={seal.as_ref().map(|seal| seal.digest.clone())}
            data-sealed={seal.and_then(|seal| seal.text)}
            data-verdict={verdict.map(Verdict::word)}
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
            if let Some((table, game)) = online_game {
                { online::bar(ui, state, table, game) }
            }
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
        let sequels = Sequels {
            rematch: Some(ui.on(Action::Rematch)),
            review: ui.on(Action::Go(Route::Review(Source::Latest))),
        };
        return (
            "table",
            html! { <BattleScreen battle={Snapshot::of(battle)} {remark} {sequels} /> },
        );
    }
    if let Some(placing) = game.placing() {
        let (ui, placing) = (ui.clone(), Snapshot::of(placing.clone()));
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
        Screen::Adviser(_) => Some(text.adviser()),
        _ => state.opponent_in_view().map(|it| text.opponents(&it)),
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
