use yew::prelude::*;

use crate::{
    table::{Action, Dialog},
    text::Text,
    ui::{
        controls::{Button, group, tag},
        scene::Scene,
    },
};

pub fn how_to_play(scene: &Scene) -> Html {
    let text = scene.text();
    let steps = text.lessons().map(|(picture, title, words)| {
        let picture = html! { <svg viewBox="0 0 400 300" aria-hidden="true"><use href={format!("#lesson-{picture}")} /></svg> };
        group("li", "", [picture, tag("h3", "", title), tag("p", "", words)])
    });
    let keys = Button::new(text.keys())
        .icon("keyboard")
        .sends(scene, Action::Open(Dialog::Keys));
    group(
        "div",
        "",
        [
            group("ol", "lessons", steps),
            group("div", "answers", [keys]),
        ],
    )
}

pub fn keys(text: Text) -> Html {
    let sections = text.key_lists().into_iter().flat_map(|(title, keys)| {
        let rows = keys
            .into_iter()
            .flat_map(|(key, use_)| [group("dt", "", [tag("kbd", "", key)]), tag("dd", "", use_)]);
        [tag("h3", "", title), group("dl", "keys", rows)]
    });
    group("section", "", sections)
}
