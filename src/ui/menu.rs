//! The first screen: what to play, and against whom.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    art::icon,
    controls::{Button, Choice, fieldset, group, tag, title},
    scene::Scene,
};
use crate::{
    ai::Level,
    rules::{Rule, Side},
    table::{Action, Dialog, Friends, Route},
};

const HOUSE_RULES: [Rule; 3] = [Rule::Apart, Rule::Unnamed, Rule::Again];

pub fn view(scene: &Scene, offline_ready: bool) -> Html {
    let (state, text) = (&scene.state, scene.text());
    let resume = state.game_in_progress().map(|sitting| {
        let go_on = Button::new(text.continue_game())
            .class("primary")
            .hook("continue");
        let matchup = tag("p", "", text.matchup(sitting.rules(), &sitting.opponent));
        group(
            "div",
            "panel resume",
            [matchup, go_on.sends(scene, Action::Go(Route::Game))],
        )
    });
    let play = match resume {
        Some(_) => Button::new(text.new_game()),
        None => Button::new(text.play()).class("primary"),
    };
    let scenery = html! { <svg class="scenery" viewBox="0 0 800 400" aria-hidden="true"><use href="#scenery" /></svg> };
    let offline =
        offline_ready.then(|| group("span", "", [icon("check"), text.ready_offline().into()]));
    let links = [
        Button::new(text.how_to_play())
            .icon("help")
            .class("quiet")
            .sends(scene, Action::Open(Dialog::Help)),
        Button::new(text.history())
            .icon("chart")
            .class("quiet")
            .hook("history")
            .sends(scene, Action::Go(Route::History)),
    ];
    group(
        "main",
        "menu",
        [
            group(
                "div",
                "hero",
                [
                    title("Battleship"),
                    tag("p", "tagline", text.tagline()),
                    scenery,
                ],
            ),
            resume.unwrap_or_default(),
            group(
                "div",
                "panel setup",
                [
                    modes(scene),
                    opponents(scene),
                    friends(scene),
                    house_rules(scene),
                    play.hook("play").sends(scene, Action::Play),
                ],
            ),
            group("div", "links", links),
            html! { <p class="offline" role="status">{ for offline }</p> },
        ],
    )
}

fn modes(scene: &Scene) -> Html {
    let (text, rules) = (scene.text(), scene.state.settings.rules);
    let classic = rules.without(Rule::Salvo);
    let salvo = rules
        .without(Rule::Again)
        .with(Rule::Salvo)
        .unwrap_or(rules);
    let modes = [
        ("classic", classic, text.classic_hint(), "crosshair"),
        ("salvo", salvo, text.rule_hint(Rule::Salvo), "salvo"),
    ];
    fieldset(
        "cards",
        text.rules(),
        modes.map(|(value, mode, hint, icon)| {
            let choice = Choice {
                name: "mode",
                value,
                label: text.mode(mode).into(),
                hint: hint.into(),
                icon: Some(icon),
                checked: mode.has(Rule::Salvo) == rules.has(Rule::Salvo),
                ..Choice::default()
            };
            choice.radio(scene, scene.change(|settings| settings.rules = mode))
        }),
    )
}

fn opponents(scene: &Scene) -> Html {
    let (text, settings) = (scene.text(), &scene.state.settings);
    let levels = Level::ALL.map(Some).into_iter().chain([None]);
    fieldset(
        "cards",
        text.opponent(),
        levels.map(|level| {
            let value = level.map_or("friend", Level::word);
            let choice = Choice {
                name: "opponent",
                value,
                label: text.rank(level).into(),
                hint: text.rank_hint(level, settings.admiral_learns).into(),
                icon: Some(value),
                checked: settings.level == level,
                ..Choice::default()
            };
            choice.radio(scene, scene.change(|settings| settings.level = level))
        }),
    )
}

fn friends(scene: &Scene) -> Html {
    let (text, settings) = (scene.text(), &scene.state.settings);
    if settings.level.is_some() {
        return Html::default();
    }
    let name = |side: Side| {
        let edit = scene.clone();
        let oninput = scene.send.reform(move |event: InputEvent| {
            let name = event.target_unchecked_into::<HtmlInputElement>().value();
            edit.change(|settings| settings.friends.names[side.index()] = name)
        });
        html! {
            <label class="field">
                { text.name_of(side.index() + 1) }
                <input
                    type="text"
                    name="player"
                    autocomplete="off"
                    maxlength={Friends::LONGEST_NAME.to_string()}
                    placeholder={text.optional()}
                    value={settings.friends.names[side.index()].clone()}
                    {oninput}
                />
            </label>
        }
    };
    let face_up = Choice {
        name: "face-up",
        label: text.face_up().into(),
        hint: text.face_up_hint().into(),
        checked: settings.friends.face_up,
        ..Choice::default()
    };
    let face_up = face_up.checkbox(
        scene,
        scene.change(|settings| settings.friends.face_up ^= true),
    );
    group(
        "div",
        "friends",
        [name(Side::One), name(Side::Two), face_up],
    )
}

fn house_rules(scene: &Scene) -> Html {
    let (text, rules) = (scene.text(), scene.state.settings.rules);
    let chosen = HOUSE_RULES
        .into_iter()
        .filter(|&rule| rules.has(rule))
        .count();
    let summary = group(
        "summary",
        "",
        [
            text.house_rules().into(),
            tag("small", "", text.rules_on(chosen)),
        ],
    );
    let choices = HOUSE_RULES.map(|rule| {
        let toggled = if rules.has(rule) {
            Ok(rules.without(rule))
        } else {
            rules.with(rule)
        };
        let choice = Choice {
            name: "house",
            value: rule.word(),
            label: text.rule(rule).into(),
            hint: text.rule_hint(rule).into(),
            checked: rules.has(rule),
            disabled: toggled.is_err(),
            ..Choice::default()
        };
        choice.checkbox(
            scene,
            scene.change(|settings| settings.rules = toggled.unwrap_or(rules)),
        )
    });
    group("details", "house", [summary].into_iter().chain(choices))
}
