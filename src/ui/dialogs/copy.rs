use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    browser::files,
    text::Text,
    ui::controls::{Button, tag},
};

#[derive(PartialEq, Properties)]
pub struct CopyableProps {
    pub text: Text,
    pub label: &'static str,
    pub value: String,
}

/// A text with a button that copies it.
#[component]
pub fn Copyable(props: &CopyableProps) -> Html {
    let (node, outcome, text) = (use_node_ref(), use_state_eq(|| ""), props.text);
    let copy = {
        let (node, outcome) = (node.clone(), outcome.setter());
        Callback::from(move |_| {
            let (element, outcome) = (node.cast::<HtmlElement>(), outcome.clone());
            spawn_local(async move {
                if let Some(element) = element {
                    outcome.set(if files::copy(&element).await {
                        text.copied()
                    } else {
                        text.copy_by_hand()
                    });
                }
            });
        })
    };
    html! {
        <div class="copyable" role="group" aria-label={props.label}>
            { tag("strong", "", props.label) }
            <small role="status">{ *outcome }</small>
            <code ref={node}>{ props.value.clone() }</code>
            { Button::icon_only("copy", text.copy()).calls(copy) }
        </div>
    }
}
