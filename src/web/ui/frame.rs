//! What surrounds every screen: the page hooks, the top bar and the notices.

use yew::prelude::*;

use super::{
    context::{Ui, use_ui},
    dialogs, online,
    parts::{Button, art::icon, name_style},
    screens::Shown,
};
use crate::app::{
    progress::percent,
    record::Seal,
    state::{Action, Dialog, ImportProgress, Notice, Route, Screen, State},
    table::online::Fairness,
    text::{Sentence, Text},
};

pub fn view(ui: &Ui, state: &State, offline_ready: bool) -> Html {
    let Shown {
        layout,
        screen,
        heading,
        phase,
        shots,
        seal,
        verdict,
    } = Shown::of(ui, state, offline_ready);
    html! {
        <div
            class={classes!("app", layout, (phase == "over").then_some("ended"))}
            data-phase={phase}
            data-shots={shots.to_string()}
            data-seal={seal.as_ref().map(|seal| seal.digest.clone())}
            data-sealed={seal.as_ref().and_then(|seal| seal.text.clone())}
            data-ensign={state.games.voyage.flown().map(|it| it.id)}
            data-verdict={verdict.map(Fairness::word)}
        >
            <div class="notices">
                <div role="alert">
                    for notice in &state.notices {
                        { notice_bar(ui, notice) }
                    }
                    { online::tidings(ui, &state.games.online) }
                </div>
                if let Some(progress) = state.importing {
                    { import_bar(&ui.text, progress) }
                }
            </div>
            if let Some((table, game)) = state.online_table() {
                { online::bar::view(ui, state, table, game) }
            }
            <div class="screen">
                <TopBar {heading} seal={seal.clone()} at_menu={state.screen == Screen::Menu} />
                { screen }
            </div>
            { dialogs::view(ui, state) }
        </div>
    }
}

fn notice_bar(ui: &Ui, notice: &Notice) -> Html {
    let good = notice.is_good();
    html! {
        <div class={classes!("notice", good.then_some("good"))}>
            { icon(if good { "check" } else { "warning" }) }
            <p>{ ui.text.notice(notice) }</p>
            if let Notice::OtherSite(link) = notice {
                <a href={link.clone()} rel="noreferrer">{ ui.text.open_it_there() }</a>
            }
            <Button class="icon-only" icon="close" label={ui.text.dismiss()} onclick={ui.on(Action::Dismiss(notice.clone()))} />
        </div>
    }
}

fn import_bar(text: &Text, progress: ImportProgress) -> Html {
    let done = percent(progress.done, progress.all);
    let label = text.importing(done);
    html! {
        <div class="importing">
            <p>{ label.clone() }</p>
            <progress max="100" value={done.to_string()} aria-label={label} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TopBarProps {
    heading: [Option<Sentence>; 2],
    seal: Option<Seal>,
    at_menu: bool,
}

/// A component of its own, so that a shot does not draw it again.
#[component]
fn TopBar(
    TopBarProps {
        heading,
        seal,
        at_menu,
    }: &TopBarProps,
) -> Html {
    let ui = use_ui();
    let (text, [opponents, setup]) = (&ui.text, heading.clone());
    let muted = !ui.settings.sound;
    html! {
        <header class="top-bar">
            <span class="wordmark" style={name_style(text)}>{ text.game_name() }</span>
            <div class="matchup">
                <p>{ opponents }</p>
                <p>{ setup }</p>
            </div>
            <nav>
                if let Some(seal) = seal {
                    // It gains its name once there is a sealed text to check.
                    <Button
                        class={if seal.text.is_some() { "shrinks" } else { "icon-only" }}
                        hook="seal"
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
                if !at_menu {
                    <Button class="shrinks" icon="menu" label={text.menu()} onclick={ui.on(Action::Go(Route::Menu))} />
                }
            </nav>
        </header>
    }
}
