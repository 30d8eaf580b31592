use yew::prelude::*;

use crate::text::Sentence;

#[derive(PartialEq, Properties)]
pub struct TitleProps {
    pub words: Sentence,
    /// The focus starts here.
    #[prop_or(true)]
    pub home: bool,
}

/// A screen's heading.
#[component]
pub fn Title(TitleProps { words, home }: &TitleProps) -> Html {
    html! { <h1 tabindex="-1" data-home={home.then_some("")}>{ words.clone() }</h1> }
}

#[derive(PartialEq, Properties)]
pub struct NamedProps {
    pub name: Sentence,
    #[prop_or_default]
    pub value: Sentence,
}

/// The name and a count over one half of the case.
#[component]
pub fn PanelHead(NamedProps { name, value }: &NamedProps) -> Html {
    html! {
        <div class="panel-head">
            <h2>{ name.clone() }</h2>
            <p>{ value.clone() }</p>
        </div>
    }
}

/// A figure over its name, for a `dl`.
#[component]
pub fn Figure(NamedProps { name, value }: &NamedProps) -> Html {
    html! {
        <div>
            <dt>{ name.clone() }</dt>
            <dd>{ value.clone() }</dd>
        </div>
    }
}
