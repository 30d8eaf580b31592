//! The hunt in one sentence, and until then how far the grading has come.

use yew::prelude::*;

use crate::{
    ai::coach::Summary,
    app::{
        progress::Figures,
        screens::review::{Review, ReviewAction},
        state::Action,
    },
    web::ui::{context::Ui, parts::Button},
};

pub fn view(ui: &Ui, review: &Review, summary: Option<&Summary>) -> Html {
    let text = &ui.text;
    html! {
        <section class="coach">
            if let Some(summary) = summary {
                <h2>{ text.hunt_in_short(&review.player(review.side), Figures::of(&summary.account)) }</h2>
            } else if review.strokes() == 0 {
                <p>{ text.no_shots() }</p>
            } else {
                { grading(ui, review) }
            }
        </section>
    }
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
