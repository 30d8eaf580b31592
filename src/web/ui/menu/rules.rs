use yew::prelude::*;

use crate::{
    app::record::Player,
    rules::{Rule, Side, general::Arming},
    web::ui::{
        context::Ui,
        parts::{Choice, art::icon, fieldset, stepper},
    },
};

const HOUSE_RULES: [Rule; 3] = [Rule::Apart, Rule::Unnamed, Rule::Again];

pub fn modes(ui: &Ui) -> Html {
    let (text, salvo) = (&ui.text, ui.settings.choices.rules.has(Rule::Salvo));
    let choose = |salvo| ui.change(|settings| settings.choices.choose_salvo(salvo));
    let modes = html! {
        <>
            <Choice name="mode" value="classic" label={text.classic()} hint={text.classic_hint()} checked={!salvo} onchange={ui.on(choose(false))}>
                { icon("crosshair") }
            </Choice>
            <Choice name="mode" value="salvo" label={text.rule(Rule::Salvo)} hint={text.rule_hint(Rule::Salvo)} checked={salvo} onchange={ui.on(choose(true))}>
                { icon("salvo") }
            </Choice>
        </>
    };
    fieldset("cards", text.rules(), modes)
}

pub fn house_rules(ui: &Ui) -> Html {
    let (text, choices) = (&ui.text, &ui.settings.choices);
    let chosen = choices.rules.without(Rule::Salvo).iter().count()
        + usize::from(choices.arming().is_armed());
    html! {
        <details class="house">
            <summary>{ text.house_rules() }<small>{ text.rules_on(chosen) }</small></summary>
            for rule in HOUSE_RULES {
                <Choice
                    kind="checkbox"
                    name="house"
                    value={rule.word()}
                    label={text.rule(rule)}
                    hint={text.rule_hint(rule)}
                    checked={choices.rules.has(rule)}
                    onchange={choices.switched(rule).map(|rules| ui.on(ui.change(|settings| settings.choices.rules = rules)))}
                />
            }
            { weapons(ui) }
        </details>
    }
}

fn weapons(ui: &Ui) -> Html {
    let (text, choices) = (&ui.text, &ui.settings.choices);
    let (is_armed, sets) = (choices.arming().is_armed(), choices.sets);
    let choose = |sets| ui.change(|settings| settings.choices.sets = sets);
    let players = choices
        .local_opponent()
        .map_or([Player::You, Player::Remote(None)], |it| it.players());
    let counter = |side: Side| {
        let step = |by| {
            let mut sets = sets;
            sets[side.index()] = sets[side.index()].checked_add_signed(by)?;
            Arming::new(sets)
                .filter(|it| it.is_armed())
                .map(|_| ui.on(choose(sets)))
        };
        stepper(
            text,
            text.sets_of(&players[side.index()]),
            None,
            sets[side.index()].into(),
            [step(-1), step(1)],
        )
    };
    html! {
        <>
            <Choice
                kind="checkbox"
                name="house"
                value="armed"
                label={text.weapons()}
                hint={text.weapons_hint()}
                checked={is_armed}
                onchange={(!choices.rules.has(Rule::Salvo)).then(|| ui.on(choose([u8::from(!is_armed); 2])))}
            />
            if is_armed {
                <div class="handicap">
                    { for Side::ALL.map(counter) }
                    <p class="aside">{ text.handicap_hint() }</p>
                </div>
            }
        </>
    }
}
