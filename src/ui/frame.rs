//! What surrounds every screen: the page hooks, the top bar and the notices.

use yew::prelude::*;

use super::{
    art::icon,
    battle::BattleScreen,
    controls::{Button, tag},
    dialogs, handover,
    history::HistoryScreen,
    menu,
    placing::PlacingScreen,
    review::ReviewScreen,
    scene::Scene,
};
use crate::table::{Action, Dialog, Notice, Phase, Route, Seal};

pub fn view(scene: &Scene, offline_ready: bool) -> Html {
    let (state, text) = (&scene.state, scene.text());
    let (phase, seal) = (state.phase(), state.seal());
    let (screen, content) = match (phase, &state.route) {
        (Phase::Handover, _) => ("cover", handover::view(scene)),
        (Phase::Placing, _) => ("table", html! { <PlacingScreen ..scene.clone() /> }),
        (Phase::Aiming | Phase::Waiting | Phase::Over, _) => {
            ("table", html! { <BattleScreen ..scene.clone() /> })
        }
        (Phase::Review, _) => ("page", html! { <ReviewScreen ..scene.clone() /> }),
        (Phase::Menu, Route::History) => ("page", html! { <HistoryScreen ..scene.clone() /> }),
        (Phase::Menu, Route::ReviewFiled(_)) => ("page", tag("main", "loading", text.loading())),
        (Phase::Menu, _) => ("home", menu::view(scene, offline_ready)),
    };
    html! {
        <div
            class={classes!("app", screen)}
            data-phase={phase.word()}
            data-shots={state.shots_drawn().to_string()}
            data-seal={seal.as_ref().map(|seal| seal.digest.clone())}
            data-sealed={seal.as_ref().and_then(|seal| seal.text.clone())}
        >
            <div class="notices" role="alert">
                { for state.notices.iter().map(|shown| notice(scene, shown)) }
            </div>
            <div class="screen">
                { top_bar(scene, seal.as_ref()) }
                { content }
            </div>
            { dialogs::view(scene) }
        </div>
    }
}

fn notice(scene: &Scene, notice: &Notice) -> Html {
    let text = scene.text();
    let good = matches!(notice, Notice::Imported { .. });
    html! {
        <div class={classes!("notice", good.then_some("good"))}>
            { icon(if good { "check" } else { "warning" }) }
            { tag("p", "", text.notice(notice)) }
            { Button::icon_only("close", text.dismiss()).sends(scene, Action::Dismiss(notice.clone())) }
        </div>
    }
}

fn top_bar(scene: &Scene, seal: Option<&Seal>) -> Html {
    let (state, text) = (&scene.state, scene.text());
    let context = match (state.in_view(), &state.review) {
        (Some(sitting), _) => text.matchup(sitting.rules(), &sitting.opponent),
        (None, Some(review)) => text.matchup(review.game.rules(), &review.entry.opponent),
        (None, None) => String::new(),
    };
    let opens =
        |icon, label, dialog| Button::icon_only(icon, label).sends(scene, Action::Open(dialog));
    // It gains its name once there is a sealed text to check.
    let fair_play = seal.map(|seal| {
        let class = if seal.text.is_some() {
            "shrinks"
        } else {
            "icon-only"
        };
        Button::new(text.fair_play())
            .icon("lock")
            .class(class)
            .sends(scene, Action::Open(Dialog::Seal))
    });
    let muted = !state.settings.sound;
    let mute = Button::icon_only(if muted { "muted" } else { "sound" }, text.mute())
        .hook("mute")
        .pressed(muted);
    let menu = Button::new(text.menu()).icon("menu").class("shrinks");
    html! {
        <header class="top-bar">
            { tag("span", "wordmark", "Battleship") }
            { tag("span", "matchup", context) }
            <nav>
                { for fair_play }
                { mute.sends(scene, scene.change(|settings| settings.sound ^= true)) }
                { opens("help", text.how_to_play(), Dialog::Help) }
                { opens("settings", text.settings(), Dialog::Settings) }
                { for (state.route != Route::Menu).then(|| menu.sends(scene, Action::Go(Route::Menu))) }
            </nav>
        </header>
    }
}
