//! The reasons to come back: today's challenge, and the player's rank.

use yew::prelude::*;

use crate::{
    app::{
        state::{Action, Route, State},
        text::Sentence,
    },
    web::ui::{context::Ui, parts::art::icon, rank},
};

pub fn view(ui: &Ui, state: &State) -> Html {
    let (text, streak) = (&ui.text, state.games.dailies.streak(state.clock));
    let attempt = state
        .games
        .dailies
        .get(state.games.dailies.current(state.clock));
    let standing = match attempt {
        Some(it) if it.finished => text.all_sunk(it.calls.len()),
        Some(it) => text.daily_under_way(it.calls.len()),
        None if streak > 0 => Sentence::default(),
        None => text.daily_hint(),
    };
    let facts = [standing]
        .into_iter()
        .chain((streak > 0).then(|| text.days_in_a_row(streak)));
    let facts = facts.filter(|it| *it != Sentence::default());
    let ranking = state.career.ranking(state.clock.now);
    html! {
        <div class="today">
            <button type="button" class="panel" data-action="daily" onclick={ui.on(Action::Go(Route::Daily(None)))}>
                { icon(if attempt.is_some_and(|it| it.finished) { "check" } else { "island" }) }
                <strong>{ text.daily() }</strong>
                <small>{ Sentence::join(facts, " · ") }</small>
            </button>
            if ranking.games > 0 {
                <button type="button" class="panel" data-action="rank" onclick={ui.on(Action::Go(Route::Rank))}>
                    { rank::badge(text, &ranking) }
                </button>
            }
        </div>
    }
}
