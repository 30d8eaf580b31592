use yew::prelude::*;

use crate::{
    table::{Action, Language, Settings, Theme},
    ui::{
        controls::{Button, Choice, fieldset, group, tag},
        scene::Scene,
    },
};

pub fn view(scene: &Scene) -> Html {
    let (text, state) = (scene.text(), &scene.state);
    let option = |name, value, label: &'static str, checked| Choice {
        name,
        value,
        label: label.into(),
        checked,
        ..Choice::default()
    };
    let themes = [
        (None, "auto", text.automatic()),
        (Some(Theme::Light), "light", text.light()),
        (Some(Theme::Dark), "dark", text.dark()),
    ];
    let themes = themes.map(|(theme, value, label)| {
        option("theme", value, label, state.settings.theme == theme)
            .radio(scene, scene.change(|settings| settings.theme = theme))
    });
    let languages = [
        (None, text.automatic()),
        (Some(Language::English), "English"),
        (Some(Language::Danish), "Dansk"),
    ];
    let languages = languages.map(|(language, label)| {
        let choice = option(
            "language",
            language.map_or("auto", Language::tag),
            label,
            state.settings.language == language,
        );
        choice.radio(scene, scene.change(|settings| settings.language = language))
    });
    let switch = |name, label, hint: &'static str, field: fn(&mut Settings) -> &mut bool| {
        let mut settings = state.settings.clone();
        let checked = *field(&mut settings);
        *field(&mut settings) = !checked;
        Choice {
            hint: hint.into(),
            ..option(name, "on", label, checked)
        }
        .checkbox(scene, Action::Configure(settings))
    };
    let remembered = state.memory.games();
    let forget = Button::new(text.forget())
        .hook("forget")
        .enabled(remembered > 0)
        .sends(scene, Action::ForgetHabits);
    group(
        "div",
        "settings",
        [
            fieldset("segments", text.theme(), themes),
            fieldset("segments", text.language(), languages),
            switch("sound", text.sound(), "", |settings| &mut settings.sound),
            switch(
                "aim-first",
                text.aim_first(),
                text.aim_first_hint(),
                |settings| &mut settings.aim_first,
            ),
            switch("instant", text.instant(), text.instant_hint(), |settings| {
                &mut settings.instant
            }),
            switch(
                "shortcuts",
                text.shortcuts(),
                text.shortcuts_hint(),
                |settings| &mut settings.shortcuts,
            ),
            switch(
                "learns",
                text.admiral_learns(),
                text.admiral_learns_hint(),
                |settings| &mut settings.admiral_learns,
            ),
            group(
                "div",
                "forget",
                [tag("span", "", text.remembers(remembered)), forget],
            ),
        ],
    )
}
