//! Chooses the screen for a state, and gives it only what it may show.

use yew::prelude::*;

use super::{
    adviser::AdviserScreen,
    battle::{BattleScreen, Finale},
    context::Ui,
    daily::{DailyScreen, DailyView},
    handover, history, menu, online,
    placing::PlacingScreen,
    practice,
    review::ReviewScreen,
    snapshot::Snapshot,
};
use crate::{
    adviser::Adviser,
    app::{Action, Route, Screen, State},
    online::Verdict,
    play::{LocalGame, Phase, Seal},
    review::{Review, Source},
    text::Sentence,
};

/// A screen, and what the frame says of it.
pub struct Shown {
    /// The class that chooses the page's layout.
    pub layout: &'static str,
    pub screen: Html,
    /// The top bar's two lines: who plays, and what.
    pub heading: [Option<Sentence>; 2],
    pub phase: &'static str,
    pub shots: usize,
    pub seal: Option<Seal>,
    pub verdict: Option<Verdict>,
}

impl Shown {
    pub fn of(ui: &Ui, state: &State, offline_ready: bool) -> Self {
        let (text, (layout, screen)) = (&ui.text, screen(ui, state, offline_ready));
        let opponents = match &state.screen {
            Screen::Adviser(_) => Some(text.adviser()),
            Screen::Daily(_) => Some(text.daily()),
            Screen::Practice(_) => Some(text.practice()),
            _ => state.opponent_in_view().map(|it| text.opponents(&it)),
        };
        let verdict = state.online_in_view().and_then(|(_, game)| game.verdict());
        Self {
            layout,
            screen,
            heading: [opponents, state.setup_in_view().map(|it| text.setup(it))],
            phase: state.phase_word(),
            shots: state.shots_drawn(),
            seal: state.seal(),
            verdict: verdict.filter(|_| state.phase() == Some(Phase::Over)),
        }
    }
}

fn screen(ui: &Ui, state: &State, offline_ready: bool) -> (&'static str, Html) {
    match (&state.screen, &state.game, state.online_in_view()) {
        (.., Some((table, game))) => online::screen(ui, state, table, game),
        (Screen::Game, Some(game), _) => game_screen(ui, state, game),
        (Screen::Joining(link), ..) => ("cover", online::joining::view(ui, state, link)),
        (Screen::Menu | Screen::Game | Screen::Online(_), ..) => {
            ("home", menu::view(ui, state, offline_ready))
        }
        (Screen::History(listing), ..) => ("page", history::view(ui, state, listing)),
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
        (Screen::Daily(daily), ..) => (
            "table",
            html! { <DailyScreen key={daily.day.number()} shown={Snapshot::of(DailyView::of(state, daily))} /> },
        ),
        (Screen::Practice(practice), ..) => ("table", practice::view(ui, practice)),
    }
}

/// Each of the game's screens is given only what the seated player may see.
fn game_screen(ui: &Ui, state: &State, game: &LocalGame) -> (&'static str, Html) {
    let remark = state.remark.clone();
    if let Some(battle) = game.battle() {
        let finale = battle.outcome().and_then(|_| game.entry()).map(|entry| {
            let review = ui.on(Action::Go(Route::Review(Source::Latest)));
            Snapshot::of(Finale::of(
                state,
                &entry,
                Some(ui.on(Action::Rematch)),
                review,
            ))
        });
        return (
            "table",
            html! { <BattleScreen battle={Snapshot::of(battle)} {remark} {finale} /> },
        );
    }
    if let Some(placing) = game.placing() {
        let has_last_fleet = state.last_fleets.get(game.setup()).is_some();
        let (ui, placing) = (ui.clone(), Snapshot::of(placing.clone()));
        let player = game.opponent.player(game.seat());
        return (
            "table",
            html! { <PlacingScreen {ui} {placing} {player} {has_last_fleet} {remark} /> },
        );
    }
    let cover = game
        .handover()
        .map(|handover| handover::view(ui, &handover, &game.opponent));
    ("cover", cover.unwrap_or_default())
}
