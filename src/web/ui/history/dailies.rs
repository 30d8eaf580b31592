use yew::prelude::*;

use super::skill;
use crate::app::{
    progress::{Attempt, Attempts},
    state::Route,
    text::{Sentence, Text},
};

const MOST_LISTED: usize = 7;

/// The daily challenges that were finished last, and a chart of them all.
pub fn view(text: &Text, attempts: &Attempts) -> Option<Html> {
    let finished = attempts.finished();
    let figures: Vec<_> = finished.iter().filter_map(|it| it.figures).collect();
    (!finished.is_empty()).then(|| {
        html! {
            <section class="panel listing">
                <h2>{ text.daily() }</h2>
                { skill::view(text, &figures) }
                <ul class="dailies">{ for finished.iter().rev().take(MOST_LISTED).map(|it| row(text, it)) }</ul>
            </section>
        }
    })
}

fn row(text: &Text, attempt: &Attempt) -> Html {
    let shots = attempt.calls.len();
    let figures = attempt
        .figures
        .map(|it| text.luck_free_is(&text.decimal(it.skill)));
    html! {
        <li>
            <a href={Route::Daily(Some(attempt.day)).fragment()}>
                <strong>{ text.day(attempt.day) }</strong>
                <small>{ Sentence::join([text.shot_count(shots)].into_iter().chain(figures), " · ") }</small>
            </a>
        </li>
    }
}
