//! The reasons to come back: the voyage, today's challenge and puzzle, and the player's rank.

use yew::prelude::*;

use crate::{
    app::{
        screens::puzzles::{PuzzleRoute, Standing},
        state::{Action, Route, State},
        text::{Sentence, Text},
    },
    web::ui::{context::Ui, parts::art::icon, rank},
};

/// What a tile says, and where it leads.
struct Tile {
    hook: &'static str,
    icon: &'static str,
    name: Sentence,
    facts: Vec<Sentence>,
    route: Route,
}

pub fn view(ui: &Ui, state: &State) -> Html {
    let (text, ranking) = (&ui.text, state.career.ranking(state.clock.now));
    html! {
        <div class="today">
            for tile in [voyage, daily, puzzle].map(|tile| tile(text, state)) {
                <button type="button" class="panel" data-action={tile.hook} onclick={ui.on(Action::Go(tile.route))}>
                    { icon(tile.icon) }
                    <strong>{ tile.name }</strong>
                    <small>{ Sentence::join(tile.facts, " · ") }</small>
                </button>
            }
            if ranking.games > 0 {
                <button type="button" class="panel" data-action="rank" onclick={ui.on(Action::Go(Route::Rank))}>
                    { rank::badge(text, &ranking) }
                </button>
            }
        </div>
    }
}

fn voyage(text: &Text, state: &State) -> Tile {
    let (voyage, venture) = (&state.games.voyage, state.games.venture.as_ref());
    let under_way = venture.filter(|it| it.is_under_way()).map(|it| it.mission);
    let next = under_way.or(voyage.reached().filter(|_| voyage.total() > 0));
    Tile {
        hook: "voyage",
        icon: "anchor",
        name: next.map_or_else(|| text.voyage(), |_| text.carry_on_the_voyage()),
        facts: vec![next.map_or_else(|| text.voyage_hint(), |it| text.numbered_mission(it))],
        route: under_way.map_or(Route::Voyage, |_| Route::Mission),
    }
}

fn daily(text: &Text, state: &State) -> Tile {
    let dailies = &state.games.dailies;
    let (attempt, streak) = (
        dailies.get(dailies.current(state.clock)),
        dailies.streak(state.clock),
    );
    let standing = match attempt {
        Some(it) if it.finished => Some(text.all_sunk(it.calls.len())),
        Some(it) => Some(text.daily_under_way(it.calls.len())),
        None => (streak == 0).then(|| text.daily_hint()),
    };
    Tile {
        hook: "daily",
        icon: if attempt.is_some_and(|it| it.finished) {
            "check"
        } else {
            "island"
        },
        name: text.daily(),
        facts: with_streak(text, standing, streak),
        route: Route::Daily(None),
    }
}

fn puzzle(text: &Text, state: &State) -> Tile {
    let today = state.todays_puzzle();
    let standing = match today.standing {
        Standing::Solved => Some(text.todays_is_solved()),
        Standing::Begun | Standing::NotBegun => {
            Some(text.puzzles_hint()).filter(|_| today.streak == 0)
        }
    };
    Tile {
        hook: "puzzles",
        icon: if today.standing == Standing::Solved {
            "check"
        } else {
            "puzzle"
        },
        name: text.puzzles(),
        facts: with_streak(text, standing, today.streak),
        route: Route::Puzzles(PuzzleRoute::List),
    }
}

fn with_streak(text: &Text, standing: Option<Sentence>, streak: usize) -> Vec<Sentence> {
    (standing.into_iter())
        .chain((streak > 0).then(|| text.days_in_a_row(streak)))
        .collect()
}
