//! The reasons to come back: today's challenge, and the player's rank.

use yew::prelude::*;

use crate::{
    app::{
        progress::Rank,
        state::{Action, Route, State},
        text::{Sentence, Text},
    },
    web::ui::{context::Ui, parts::art::icon},
};

pub fn view(ui: &Ui, state: &State) -> Html {
    let (text, streak) = (&ui.text, state.games.dailies.streak(state.clock));
    let attempt = state
        .games
        .dailies
        .get(state.games.dailies.current(state.clock));
    let standing = match attempt {
        Some(it) if it.finished => match it.figures {
            Some(figures) => text.against_par(it.calls.len(), figures.par),
            None => text.all_sunk(it.calls.len()),
        },
        Some(it) => text.daily_under_way(it.calls.len()),
        None if streak > 0 => Sentence::default(),
        None => text.daily_hint(),
    };
    let facts = [standing]
        .into_iter()
        .chain((streak > 0).then(|| text.days_in_a_row(streak)));
    let facts = facts.filter(|it| *it != Sentence::default());
    html! {
        <div class="today">
            <button type="button" class="panel" data-action="daily" onclick={ui.on(Action::Go(Route::Daily(None)))}>
                { icon(if attempt.is_some_and(|it| it.finished) { "check" } else { "island" }) }
                <strong>{ text.daily() }</strong>
                <small>{ Sentence::join(facts, " · ") }</small>
            </button>
            if let Some(form) = state.career.form() {
                <button type="button" class="panel" data-action="rank" onclick={ui.on(Action::Go(Route::History))}>
                    { rank(text, form) }
                </button>
            }
        </div>
    }
}

fn rank(text: &Text, form: f64) -> Html {
    let (rank, next) = (Rank::of(form), Rank::next(form));
    let way = next.map_or(100, |(_, way)| (way * 100.0) as usize);
    html! {
        <>
            <span class="stripes" style={format!("--stripes:{}", rank as usize)} />
            <strong>{ text.your_rank(&text.rank(rank)) }</strong>
            <small style={format!("--way:{way}%")}>
                { next.map_or_else(|| text.top_rank(), |(next, _)| text.next_rank(&text.rank(next))) }
            </small>
        </>
    }
}
