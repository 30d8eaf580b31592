//! The rank: its badge on the menu, and the page that explains it.

use yew::prelude::*;

use super::{
    context::Ui,
    parts::{Button, title},
};
use crate::app::{
    progress::{GAMES_FOR_A_RANK, RECENT, Rank, Ranking, classic_shots},
    state::{Action, Route},
    text::Text,
};

pub fn stripes(rank: Option<Rank>) -> Html {
    let style = format!("--stripes:{}", rank.map_or(0, |rank| rank as usize));
    html! { <span class={classes!("stripes", rank.is_none().then_some("unearned"))} {style} /> }
}

/// The rank, and how far off the next is.
pub fn badge(text: &Text, ranking: &Ranking) -> Html {
    html! {
        <>
            { stripes(ranking.rank) }
            <strong>{ text.rank_held(ranking) }</strong>
            <small class="way" style={format!("--way:{}%", (ranking.way() * 100.0) as usize)}>{ text.climb(ranking.climb()) }</small>
        </>
    }
}

pub fn view(ui: &Ui, ranking: &Ranking) -> Html {
    let text = &ui.text;
    html! {
        <main class="rank">
            <div class="page-head">{ title(text.rank_title(), true) }</div>
            <section class="panel own-rank">
                { badge(text, ranking) }
                if let Some(form) = ranking.form {
                    <p>{ text.your_average(&text.decimal(classic_shots(form))) }</p>
                }
            </section>
            <section class="panel">
                <h2>{ text.the_ranks() }</h2>
                <ol class="ladder">
                    for rank in Rank::all().rev() {
                        { rung(text, rank, ranking) }
                    }
                </ol>
            </section>
            <section class="panel">
                <h2>{ text.how_rank_works() }</h2>
                <p>{ text.rank_by_skill(RECENT) }</p>
                <p>{ text.rank_by_steps() }</p>
                <p>{ text.rank_counts() }</p>
                <p>{ text.rank_ignores() }</p>
                <Button hook="practice" icon="crosshair" label={text.practice()} onclick={ui.on(Action::Go(Route::Practice))} />
            </section>
        </main>
    }
}

fn rung(text: &Text, rank: Rank, ranking: &Ranking) -> Html {
    let takes = match rank.limit() {
        Some(limit) => text.rank_limit(&text.decimal(classic_shots(limit))),
        None => text.rank_entry(GAMES_FOR_A_RANK),
    };
    html! {
        <li aria-current={(ranking.rank == Some(rank)).then_some("true")}>
            { stripes(Some(rank)) }
            <strong>{ text.rank(rank) }</strong>
            <small>{ takes }</small>
        </li>
    }
}
