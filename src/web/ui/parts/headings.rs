use yew::prelude::*;

use crate::app::text::{Sentence, Text};

/// The length of the game's name, by which the style sheet fits it to its room.
pub fn name_style(text: &Text) -> String {
    format!("--letters:{}", text.game_name().plain().chars().count())
}

/// A screen's heading. `home` says whether the focus starts there.
pub fn title(words: Sentence, home: bool) -> Html {
    html! { <h1 tabindex="-1" data-home={home.then_some("")}>{ words }</h1> }
}

/// The name and a count over one half of the case.
pub fn panel_head(name: Sentence, count: Sentence) -> Html {
    html! {
        <div class="panel-head">
            <h2>{ name }</h2>
            <p>{ count }</p>
        </div>
    }
}

/// A figure under its name, for a `dl`.
pub fn figure(name: Sentence, value: Sentence) -> Html {
    html! {
        <div>
            <dt>{ name }</dt>
            <dd>{ value }</dd>
        </div>
    }
}
