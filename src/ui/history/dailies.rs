use yew::prelude::*;

use crate::{
    app::Route,
    daily::{Attempt, Attempts},
    text::{Sentence, Text},
};

const MOST_LISTED: usize = 7;

/// The daily challenges that were finished last.
pub fn view(text: &Text, attempts: &Attempts) -> Option<Html> {
    let latest: Vec<_> = attempts.finished().rev().take(MOST_LISTED).collect();
    (!latest.is_empty()).then(|| {
        html! {
            <section class="panel listing">
                <h2>{ text.daily() }</h2>
                <ul class="dailies">{ for latest.into_iter().map(|it| row(text, it)) }</ul>
            </section>
        }
    })
}

fn row(text: &Text, attempt: &Attempt) -> Html {
    let shots = attempt.calls.len();
    let figures = attempt.figures.into_iter().flat_map(|it| {
        [
            text.against_par(shots, it.par),
            text.luck_free_is(it.skill.round() as usize),
        ]
    });
    html! {
        <li>
            <a href={Route::Daily(Some(attempt.day)).fragment()}>
                <strong>{ text.day(attempt.day) }</strong>
                <small>{ Sentence::join([text.shot_count(shots)].into_iter().chain(figures), " · ") }</small>
            </a>
        </li>
    }
}
