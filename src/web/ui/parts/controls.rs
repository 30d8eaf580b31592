//! Buttons and choices.

use yew::prelude::*;

use super::art::icon;
use crate::app::text::{Sentence, Text};

pub const fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    /// With the class `icon-only` it is a tooltip, and is read aloud.
    pub label: Sentence,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    #[prop_or_default]
    pub class: &'static str,
    /// Its `data-action`.
    #[prop_or_default]
    pub hook: Option<&'static str>,
    #[prop_or_default]
    pub disabled: bool,
    /// It looks disabled but keeps the focus, for a button that its own press can use up.
    #[prop_or_default]
    pub spent: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// The focus starts here.
    #[prop_or_default]
    pub home: bool,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let may_hide_label = matches!(props.class, "icon-only" | "shrinks");
    // A button that does something else is another element, so it inherits neither focus nor press.
    let key = (props.hook.or(props.icon)).map_or_else(|| props.label.plain(), String::from);
    html! {
        <button
            {key}
            type="button"
            class={classes!("button", props.class)}
            title={may_hide_label.then(|| props.label.plain())}
            data-action={props.hook}
            data-home={props.home.then_some("")}
            aria-pressed={props.pressed.map(truth)}
            aria-disabled={props.spent.then_some("true")}
            disabled={props.disabled}
            onclick={&props.onclick}
        >
            { props.icon.map(icon) }
            <span class="label">{ props.label.clone() }</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    /// `radio` or `checkbox`.
    #[prop_or("radio")]
    pub kind: &'static str,
    pub name: &'static str,
    #[prop_or("on")]
    pub value: &'static str,
    pub label: Sentence,
    #[prop_or_default]
    pub hint: Option<Sentence>,
    /// The language of the label, if it is not the page's.
    #[prop_or_default]
    pub lang: Option<&'static str>,
    /// An icon or a picture.
    #[prop_or_default]
    pub children: Html,
    pub checked: bool,
    /// Without one it is disabled.
    pub onchange: Option<Callback<Event>>,
}

#[component]
pub fn Choice(props: &ChoiceProps) -> Html {
    html! {
        <label class={props.kind}>
            <input
                type={props.kind}
                name={props.name}
                value={props.value}
                checked={props.checked}
                disabled={props.onchange.is_none()}
                onchange={props.onchange.clone()}
            />
            { props.children.clone() }
            <strong lang={props.lang} translate={props.lang.map(|_| "no")}>{ props.label.clone() }</strong>
            if let Some(hint) = &props.hint {
                <small>{ hint.clone() }</small>
            }
        </label>
    }
}

pub fn fieldset(class: &'static str, legend: Sentence, choices: Html) -> Html {
    html! {
        <fieldset>
            <legend>{ legend }</legend>
            <div {class}>{ choices }</div>
        </fieldset>
    }
}

/// A small number between a minus and a plus. `steps` has what each does, and none at a limit.
pub fn stepper(
    text: &Text,
    name: Sentence,
    picture: Option<Html>,
    value: usize,
    steps: [Option<Callback<MouseEvent>>; 2],
) -> Html {
    let [fewer, more] = steps;
    let step = |icon: &'static str, label: Sentence, onclick: Option<Callback<MouseEvent>>| {
        html! { <Button class="icon-only" {icon} {label} spent={onclick.is_none()} onclick={onclick.unwrap_or_default()} /> }
    };
    html! {
        <div class="counter" role="group" aria-label={name.clone()}>
            <span class="name">{ name.clone() }{ picture }</span>
            { step("minus", text.one_fewer(&name), fewer) }
            <output>{ text.number(value) }</output>
            { step("plus", text.one_more(&name), more) }
        </div>
    }
}
