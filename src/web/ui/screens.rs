//! Chooses the screen for a state, and gives it only what it may show.

use yew::prelude::*;

use super::{
    adviser::AdviserScreen,
    battle::{BattleScreen, Finale},
    challenge,
    context::Ui,
    daily, handover, history, menu, online,
    placing::PlacingScreen,
    practice, puzzle, rank,
    review::ReviewScreen,
    snapshot::Snapshot,
    voyage,
};
use crate::app::{
    record::Seal,
    screens::{adviser::Adviser, review::Review},
    state::{Screen, State},
    table::{Phase, Scene, Table, TableView, online::Fairness},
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
    pub verdict: Option<Fairness>,
}

impl Shown {
    pub fn of(ui: &Ui, state: &State, offline_ready: bool) -> Self {
        let (text, (layout, screen)) = (&ui.text, screen(ui, state, offline_ready));
        let opponents = match &state.screen {
            _ if let Some(venture) = state.venture() => {
                Some(text.numbered_mission(venture.mission))
            }
            Screen::Adviser(_) => Some(text.adviser()),
            Screen::Table(Table::Daily(_)) => Some(text.daily()),
            Screen::Table(Table::Hiding(_) | Table::Challenge(_)) => Some(text.challenge()),
            Screen::Practice(_) => Some(text.practice()),
            Screen::Puzzles(_) => state
                .puzzle_in_play()
                .map(|kept| puzzle::subject(text, kept)),
            _ => state.opponent_in_view().map(|it| text.opponents(&it)),
        };
        let verdict = state.online_table().and_then(|(_, game)| game.verdict());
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
    match &state.screen {
        Screen::Menu => ("home", menu::view(ui, state, offline_ready)),
        Screen::Table(_) => state
            .table()
            .map(|table| table_screen(ui, state, table))
            .unwrap_or_default(),
        Screen::Joining(link) => ("cover", online::joining::view(ui, state, link)),
        Screen::History(listing) => ("page", history::view(ui, state, listing)),
        Screen::Voyage => ("page", voyage::chart::view(ui, &state.games.voyage)),
        Screen::Rank => (
            "page",
            rank::view(ui, &state.career.ranking(state.clock.now)),
        ),
        Screen::Opening(..) => (
            "page",
            html! { <main class="loading">{ ui.text.loading() }</main> },
        ),
        Screen::Review(review, _) => (
            "page",
            html! { <ReviewScreen review={Snapshot::of(Review::clone(review))} result={state.result_under_review()} /> },
        ),
        Screen::Adviser(adviser) => (
            "table",
            html! { <AdviserScreen adviser={Snapshot::of(Adviser::clone(adviser))} /> },
        ),
        Screen::Practice(practice) => ("table", practice::view(ui, practice)),
        Screen::Puzzles(screen) => puzzle::view(ui, state, screen),
    }
}

fn table_screen(ui: &Ui, state: &State, table: TableView<'_>) -> (&'static str, Html) {
    let remark = state.remark.clone();
    let screen = match table.scene {
        Scene::Handover(handover) => {
            return (
                "cover",
                table
                    .opponent
                    .map(|friends| handover::view(ui, &handover, &friends))
                    .unwrap_or_default(),
            );
        }
        Scene::Lobby(game) => return ("cover", online::lobby(ui, state, game)),
        Scene::Placing(placing, player) => {
            let has_last_fleet = state.last_fleets.get(table.setup).is_some();
            let orders = state
                .venture()
                .map(|it| ui.text.mission_briefing(it.mission));
            let (ui, placing) = (ui.clone(), Snapshot::of(placing.clone()));
            html! { <PlacingScreen {ui} {placing} {player} {has_last_fleet} {remark} {orders} hides_only={table.opponent.is_none()} prospect={state.prospect()} /> }
        }
        Scene::Battle(battle) => {
            let finale = table
                .aftermath
                .map(|it| Snapshot::of(Finale::of(state, &it)));
            let ended = state
                .venture()
                .filter(|_| state.phase() == Some(Phase::Over));
            let card = ended
                .map(|venture| voyage::card::view(ui, &state.games.voyage, venture, Some(&battle)));
            html! { <BattleScreen battle={Snapshot::of(*battle)} {remark} {finale} {card} /> }
        }
        Scene::Mission(venture) => voyage::venture::view(ui, state, venture),
        Scene::Daily(daily) => daily::view(ui, state, daily),
        Scene::Challenge(shown) => challenge::view(ui, state, &shown),
    };
    ("table", screen)
}
