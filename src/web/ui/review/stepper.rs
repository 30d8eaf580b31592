//! Moving through the shots, and what is said of the one in view.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{badge, tone};
use crate::{
    app::{
        screens::review::{Review, ReviewAction, Trial},
        state::Action,
        text::Sentence,
    },
    web::ui::{context::Ui, parts::Button},
};

pub fn steps(ui: &Ui, review: &Review) -> Html {
    let (text, step, end) = (&ui.text, review.step, review.strokes());
    let seek = |icon: &'static str, label: Sentence, to| {
        let onclick = ui.on(Action::Review(ReviewAction::Seek(to)));
        html! { <Button class="icon-only" hook={icon} {icon} {label} {onclick} /> }
    };
    let oninput = ui.send.reform(|event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        Action::Review(ReviewAction::Seek(slider.value().parse().unwrap_or(0)))
    });
    html! {
        <div class="steps">
            { seek("first", text.first_shot(), 0) }
            { seek("previous", text.previous_shot(), step.saturating_sub(1)) }
            <div class="slider" style={format!("--steps:{}", end.max(1))}>
                for (step, grade) in review.errors() {
                    <span class={tone(grade.verdict)} style={format!("--step:{step}")} />
                }
                <input
                    type="range"
                    min="0"
                    max={end.to_string()}
                    value={step.to_string()}
                    aria-label={text.shot_slider()}
                    aria-valuetext={text.position(review)}
                    {oninput}
                />
            </div>
            { seek("next", text.next_shot(), step + 1) }
            { seek("end", text.the_end(), end) }
        </div>
    }
}

pub fn verdict(ui: &Ui, review: &Review) -> Html {
    let text = &ui.text;
    let place = match review.trial {
        None => text.position(review),
        Some(_) => text.second_try(review.step + 1),
    };
    html! {
        <div class="verdict" aria-live="polite" aria-atomic="true">
            <small>{ place }</small>
            if review.trial == Some(Trial::Choosing) {
                <p>{ text.how_to_retry(review) }</p>
            } else if let Some(stroke) = text.stroke_in_view(review) {
                <strong>{ stroke }</strong>
                if let Some(grade) = review.grade() {
                    { badge(text, grade.verdict) }
                    <p>{ text.grade(&grade, review.odds_are_exact()) }</p>
                } else {
                    <p>{ text.counting() }</p>
                }
            } else {
                <p>{ text.review_ending(review) }</p>
            }
            for weapon in review.just_lost().weapons().filter(|_| review.trial.is_none()) {
                <p class="unused">{ text.sank_unused(weapon) }</p>
            }
            if let Some(cell) = review.refused {
                <p class="refusal">{ text.cannot_try(cell, review) }</p>
            }
        </div>
    }
}

pub fn onward(ui: &Ui, review: &Review) -> Option<Html> {
    let (hook, label, step) = match review.trial {
        Some(_) => ("back", ui.text.back_to_the_game(), review.step),
        None => ("mistake", ui.text.next_mistake(), review.next_error()?),
    };
    let onclick = ui.on(Action::Review(ReviewAction::Seek(step)));
    Some(html! { <Button class="onward" {hook} {label} {onclick} /> })
}
