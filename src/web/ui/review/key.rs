use yew::prelude::*;

use crate::app::{screens::review::Review, text::Text};

/// What the marks on the grid mean. The samples share the grid's classes, so they follow the look.
pub fn view(text: &Text, review: &Review) -> Html {
    let heat = match review.numbers_shown {
        true => text.odds_legend(review.odds_are_exact()),
        false => text.heat_legend(),
    };
    html! {
        <ul class="key">
            <li><span class="sample chosen" />{ text.key_shot() }</li>
            <li><span class="sample best" />{ text.key_better() }</li>
            <li><span class="sample evidence" />{ text.key_reason() }</li>
            <li><span class="sample warm" />{ heat }</li>
        </ul>
    }
}
