use yew::prelude::*;

use crate::{
    rules::Rule,
    web::ui::{
        context::Ui,
        parts::{Choice, art::icon, fieldset},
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
    let chosen = choices.rules.without(Rule::Salvo).iter().count();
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
        </details>
    }
}
