//! Dialogs that hand out a text to copy.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    app::{
        record::Seal,
        text::{Sentence, Text},
    },
    web::{
        browser::files,
        ui::{context::use_ui, parts::Button},
    },
};

pub fn seal(text: &Text, seal: &Seal, of_a_friend: bool) -> Html {
    html! {
        <div>
            <p>{ if of_a_friend { text.friend_seal_explained() } else { text.seal_explained() } }</p>
            <Copyable label={text.the_seal()} value={seal.digest.clone()} />
            if let Some(sealed) = &seal.text {
                <Copyable label={text.sealed_text()} value={sealed.clone()} />
                <p>{ text.seal_check() }</p>
                <Copyable label={text.in_a_terminal()} value={format!("printf %s '{sealed}' | shasum -a 256")} />
            } else {
                <p>{ text.seal_later() }</p>
            }
            if !of_a_friend {
                <p>{ text.seal_proves() }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyableProps {
    pub label: Sentence,
    pub value: String,
}

/// A text with a button that copies it.
#[component]
pub fn Copyable(CopyableProps { label, value }: &CopyableProps) -> Html {
    let (text, node, copied) = (use_ui().text, use_node_ref(), use_state_eq(|| None));
    let (source, outcome) = (node.clone(), copied.setter());
    let onclick = move |_| {
        let (element, outcome) = (source.cast::<HtmlElement>(), outcome.clone());
        if let Some(element) = element {
            spawn_local(async move { outcome.set(Some(files::copy(&element).await)) });
        }
    };
    let outcome = copied.map(|copied| {
        if copied {
            text.copied()
        } else {
            text.copy_by_hand()
        }
    });
    html! {
        <div class="copyable" role="group" aria-label={label.clone()}>
            <strong>{ label.clone() }</strong>
            <small role="status">{ outcome }</small>
            <code ref={node} translate="no">{ value.clone() }</code>
            <Button class="icon-only" icon="copy" label={text.copy()} {onclick} />
        </div>
    }
}
