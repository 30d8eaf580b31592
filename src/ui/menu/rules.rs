use yew::prelude::*;

use crate::{
    rules::Rule,
    ui::{
        context::use_ui,
        parts::{Checkbox, Fieldset, Radio, art::icon},
    },
};

const HOUSE_RULES: [Rule; 3] = [Rule::Apart, Rule::Unnamed, Rule::Again];

#[component]
pub fn Modes() -> Html {
    let ui = use_ui();
    let (text, salvo) = (&ui.text, ui.settings.choices.rules.has(Rule::Salvo));
    let choose = |salvo| ui.change(|settings| settings.choices.choose_salvo(salvo));
    html! {
        <Fieldset class="cards" legend={text.rules()}>
            <Radio name="mode" value="classic" label={text.classic()} hint={text.classic_hint()} checked={!salvo} action={choose(false)}>
                { icon("crosshair") }
            </Radio>
            <Radio name="mode" value="salvo" label={text.rule(Rule::Salvo)} hint={text.rule_hint(Rule::Salvo)} checked={salvo} action={choose(true)}>
                { icon("salvo") }
            </Radio>
        </Fieldset>
    }
}

#[component]
pub fn HouseRules() -> Html {
    let ui = use_ui();
    let (text, choices) = (&ui.text, &ui.settings.choices);
    let chosen = choices.rules.without(Rule::Salvo).iter().count();
    html! {
        <details class="house">
            <summary>{ text.house_rules() }<small>{ text.rules_on(chosen) }</small></summary>
            for rule in HOUSE_RULES {
                <Checkbox
                    name="house"
                    value={rule.word()}
                    label={text.rule(rule)}
                    hint={text.rule_hint(rule)}
                    checked={choices.rules.has(rule)}
                    action={choices.switched(rule).map(|rules| ui.change(|settings| settings.choices.rules = rules))}
                />
            }
        </details>
    }
}
