use yew::prelude::*;

use super::custom::CustomSetup;
use crate::{
    settings::SeaChoice,
    ui::{
        context::use_ui,
        parts::{Fieldset, FleetPicture, Radio},
    },
};

#[component]
pub fn Seas() -> Html {
    let ui = use_ui();
    let (text, choices) = (&ui.text, &ui.settings.choices);
    let setup = |sea| match sea {
        SeaChoice::Preset(preset) => preset.setup(0),
        SeaChoice::Custom => choices.custom,
    };
    html! {
        <details class="seas">
            <summary>{ text.sea_and_fleet() }<small>{ text.sea_name(choices.sea) }</small></summary>
            <Fieldset class="cards" legend={text.sea_and_fleet()}>
                for sea in SeaChoice::all() {
                    <Radio
                        name="sea"
                        value={sea.word()}
                        label={text.sea_name(sea)}
                        hint={text.sea_hint(sea)}
                        checked={sea == choices.sea}
                        action={ui.change(|settings| settings.choices.choose_sea(sea))}
                    >
                        <FleetPicture setup={setup(sea)} />
                    </Radio>
                }
            </Fieldset>
            if choices.sea == SeaChoice::Custom {
                <CustomSetup />
            }
        </details>
    }
}
