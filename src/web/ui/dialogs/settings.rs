use yew::prelude::*;

use crate::{
    app::{
        settings::{Language, Look, Settings, Theme},
        state::{Action, Dialog, Question},
        text::Sentence,
    },
    web::{
        browser::audio,
        ui::{
            context::Ui,
            parts::{Button, Choice, fieldset},
        },
    },
};

/// `remembered` is how many games the Admiral remembers.
pub fn view(ui: &Ui, remembered: usize) -> Html {
    let (text, settings) = (&ui.text, &ui.settings);
    let themes = [
        (None, "auto", text.automatic()),
        (Some(Theme::Light), "light", text.light()),
        (Some(Theme::Dark), "dark", text.dark()),
    ];
    let named = Language::ALL.map(|it| (Some(it), it.tag, Sentence::verbatim(it.name)));
    let languages = [(None, "auto", text.automatic())].into_iter().chain(named);
    let switch = |name: &'static str,
                  label: Sentence,
                  hint: Option<Sentence>,
                  field: fn(&mut Settings) -> &mut bool| {
        let checked = *field(&mut Settings::clone(settings));
        let onchange = ui.on(ui.change(|settings| *field(settings) ^= true));
        html! { <Choice kind="checkbox" {name} {label} {hint} {checked} {onchange} /> }
    };
    html! {
        <div class="settings">
            { fieldset("segments", text.theme(), html! {
                for (theme, value, label) in themes {
                    <Choice name="theme" {value} {label} checked={settings.theme == theme} onchange={ui.on(ui.change(|it| it.theme = theme))} />
                }
            }) }
            { fieldset("segments", text.look(), html! {
                for (look, value, label) in [(Look::Pegs, "pegs", text.pegs_look()), (Look::Paper, "paper", text.paper_look())] {
                    <Choice name="look" {value} {label} checked={settings.look == look} onchange={ui.on(ui.change(|it| it.look = look))} />
                }
            }) }
            { fieldset("segments languages", text.language(), html! {
                for (language, value, label) in languages {
                    <Choice name="language" lang={language.map(|it| it.tag)} {value} {label} checked={settings.language == language} onchange={ui.on(ui.change(|it| it.language = language))} />
                }
            }) }
            { switch("sound", text.sound(), None, |it| &mut it.sound) }
            if audio::can_vibrate() {
                { switch("vibration", text.vibration(), None, |it| &mut it.vibration) }
            }
            { switch("remarks", text.opponents_remarks(), None, |it| &mut it.remarks) }
            { switch("aim-first", text.aim_first(), Some(text.aim_first_hint()), |it| &mut it.aim_first) }
            { switch("instant", text.instant(), Some(text.instant_hint()), |it| &mut it.instant) }
            { switch("shortcuts", text.shortcuts(), Some(text.shortcuts_hint()), |it| &mut it.shortcuts) }
            { switch("learns", text.admiral_learns(), Some(text.admiral_learns_hint()), |it| &mut it.admiral_learns) }
            <div class="forget">
                { text.remembers(remembered) }
                <Button hook="forget" label={text.forget()} disabled={remembered == 0} onclick={ui.on(Action::Open(Dialog::Ask(Question::ForgetHabits)))} />
            </div>
        </div>
    }
}
