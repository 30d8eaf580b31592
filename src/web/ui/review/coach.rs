//! What the review opens on: the verdict, one lesson and the worst shot.

use yew::prelude::*;

use super::go_to;
use crate::{
    ai::coach::Summary,
    app::{
        screens::review::{Review, ReviewAction},
        state::Action,
    },
    web::ui::{
        context::Ui,
        parts::{Button, art},
    },
};

pub fn view(ui: &Ui, review: &Review, summary: Option<&Summary>) -> Html {
    let text = &ui.text;
    html! {
        <section class="panel coach">
            if let Some((summary, par)) = summary.zip(review.par()) {
                <h2>{ text.plays_like(&review.player(review.side), summary.skill.round() as usize, par.round() as usize) }</h2>
                if let Some(lesson) = summary.lesson {
                    <p>{ text.lesson_is(&text.advice_on(lesson)) }</p>
                } else {
                    <p>{ text.nothing_to_learn() }</p>
                }
                { summary.costliest.first().and_then(|&step| worst_shot(ui, &review.at(step))) }
            } else if review.shots().is_empty() {
                <p>{ text.no_shots() }</p>
            } else {
                { grading(ui, review) }
            }
        </section>
    }
}

fn worst_shot(ui: &Ui, there: &Review) -> Option<Html> {
    let (text, grade) = (&ui.text, there.grade()?);
    Some(html! {
        <button type="button" class="worst" data-action="worst" onclick={go_to(ui, ReviewAction::Seek(there.step))}>
            { art::thumbnail(&there.waters()) }
            <strong>{ text.worst_shot(there.step + 1, grade.cell) }</strong>
            <small>{ text.grade(&grade, there.odds_are_exact()) }</small>
            { art::icon("next") }
        </button>
    })
}

fn grading(ui: &Ui, review: &Review) -> Html {
    let grades = review.grades();
    let (graded, all) = (grades.iter().flatten().count(), grades.len());
    let label = ui.text.graded_count(graded, all);
    html! {
        <div class="progress">
            { label.clone() }
            <progress max={all.to_string()} value={graded.to_string()} aria-label={label} />
            <Button
                hook="analyse"
                label={if review.analysing { ui.text.cancel() } else { ui.text.resume() }}
                onclick={ui.on(Action::Review(ReviewAction::Analyse(!review.analysing)))}
            />
        </div>
    }
}
