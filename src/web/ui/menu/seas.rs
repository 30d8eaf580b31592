use yew::prelude::*;

use super::custom::CustomSetup;
use crate::{
    app::settings::SeaChoice,
    web::ui::{
        context::Ui,
        parts::{Choice, fieldset, fleet_picture},
    },
};

pub fn view(ui: &Ui) -> Html {
    let (text, choices) = (&ui.text, &ui.settings.choices);
    let setup = |sea| match sea {
        SeaChoice::Preset(preset) => preset.setup(0),
        SeaChoice::Custom => choices.custom,
    };
    html! {
        <details class="seas">
            <summary>{ text.sea_and_fleet() }<small>{ text.sea_name(choices.sea) }</small></summary>
            { fieldset("cards", text.sea_and_fleet(), html! {
                for sea in SeaChoice::all() {
                    <Choice
                        name="sea"
                        value={sea.word()}
                        label={text.sea_name(sea)}
                        hint={text.sea_hint(sea)}
                        checked={sea == choices.sea}
                        onchange={ui.on(ui.change(|settings| settings.choices.choose_sea(sea)))}
                    >
                        { fleet_picture(setup(sea)) }
                    </Choice>
                }
            }) }
            <p class="aside rules-in-force" role="status">{ text.played_as(&text.rule_set(choices.rules)) }</p>
            if choices.sea == SeaChoice::Custom {
                <CustomSetup />
            }
        </details>
    }
}
