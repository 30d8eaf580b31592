//! Small pieces that the screens share. They are functions and not components, since each
//! component and each `html!` element adds to the download.

use yew::{
    prelude::*,
    virtual_dom::{VTag, VText},
};

use super::{art::icon, scene::Scene};
use crate::table::Action;

/// An element that holds just this text.
pub fn tag(name: &'static str, class: &'static str, text: impl Into<AttrValue>) -> Html {
    group(name, class, [VText::new(text.into()).into()])
}

/// An element that holds these children.
pub fn group(
    name: &'static str,
    class: &'static str,
    children: impl IntoIterator<Item = Html>,
) -> Html {
    fn build(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
        let mut element = VTag::new(name);
        if !class.is_empty() {
            element.add_attribute("class", class);
        }
        element.add_children(children);
        element.into()
    }
    build(name, class, children.into_iter().collect())
}

/// A screen's heading, where the focus starts.
pub fn title(text: impl Into<AttrValue>) -> Html {
    html! { <h1 tabindex="-1" data-home="">{ text.into() }</h1> }
}

#[derive(Default)]
pub struct Button {
    label: AttrValue,
    icon: Option<&'static str>,
    class: &'static str,
    hook: Option<&'static str>,
    disabled: bool,
    pressed: Option<bool>,
    home: bool,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>) -> Self {
        Self {
            label: label.into(),
            ..Self::default()
        }
    }

    /// The label is then a tooltip, and is read aloud.
    pub fn icon_only(icon: &'static str, label: impl Into<AttrValue>) -> Self {
        Self::new(label).icon(icon).class("icon-only")
    }

    pub fn icon(mut self, icon: &'static str) -> Self {
        self.icon = Some(icon);
        self
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.class = class;
        self
    }

    /// Its `data-action`.
    pub fn hook(mut self, hook: &'static str) -> Self {
        self.hook = Some(hook);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.disabled = !enabled;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = Some(pressed);
        self
    }

    /// The focus starts here.
    pub fn home(mut self) -> Self {
        self.home = true;
        self
    }

    pub fn sends(self, scene: &Scene, action: Action) -> Html {
        self.calls(scene.on(action))
    }

    pub fn calls(self, onclick: Callback<MouseEvent>) -> Html {
        let may_hide_label = matches!(self.class, "icon-only" | "shrinks");
        html! {
            <button
                key={self.hook.or(self.icon).map_or(self.label.to_string(), String::from)}
                type="button"
                class={classes!("button", self.class)}
                title={may_hide_label.then(|| self.label.clone())}
                data-action={self.hook}
                data-home={self.home.then_some("")}
                aria-pressed={self.pressed.map(truth)}
                disabled={self.disabled}
                {onclick}
            >
                { for self.icon.map(icon) }
                { tag("span", "label", self.label.clone()) }
            </button>
        }
    }
}

pub const fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// A radio button or a checkbox, with a line that explains it.
#[derive(Default)]
pub struct Choice {
    pub name: &'static str,
    pub value: &'static str,
    pub label: AttrValue,
    pub hint: AttrValue,
    pub icon: Option<&'static str>,
    pub checked: bool,
    pub disabled: bool,
}

impl Choice {
    pub fn radio(self, scene: &Scene, action: Action) -> Html {
        self.view("radio", scene, action)
    }

    pub fn checkbox(self, scene: &Scene, action: Action) -> Html {
        self.view("checkbox", scene, action)
    }

    fn view(self, kind: &'static str, scene: &Scene, action: Action) -> Html {
        html! {
            <label class={kind}>
                <input
                    type={kind}
                    name={self.name}
                    value={self.value}
                    checked={self.checked}
                    disabled={self.disabled}
                    onchange={scene.send.reform(move |_| action.clone())}
                />
                { for self.icon.map(icon) }
                { tag("strong", "", self.label) }
                { for (!self.hint.is_empty()).then(|| tag("small", "", self.hint)) }
            </label>
        }
    }
}

pub fn fieldset(
    class: &'static str,
    legend: &'static str,
    choices: impl IntoIterator<Item = Html>,
) -> Html {
    group(
        "fieldset",
        "",
        [tag("legend", "", legend), group("div", class, choices)],
    )
}

/// A figure over its name, for a `dl`.
pub fn figure(name: &'static str, value: String) -> Html {
    group("div", "", [tag("dt", "", name), tag("dd", "", value)])
}

/// One half of the case, with a name and a count over its contents.
pub fn panel_head(name: impl Into<AttrValue>, count: String) -> Html {
    group(
        "div",
        "panel-head",
        [tag("h2", "", name), tag("span", "", count)],
    )
}

/// A handler that passes on only the events that `read` makes something of.
pub fn sometimes<E: 'static, T: 'static>(
    to: &Callback<T>,
    read: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let to = to.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|it| to.emit(it)))
}
