use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    ai::Level,
    play::Friends,
    rules::Side,
    settings::OpponentChoice,
    ui::{
        context::use_ui,
        parts::{Checkbox, Fieldset, Radio, art::icon},
    },
};

#[component]
pub fn Opponents() -> Html {
    let ui = use_ui();
    let (text, chosen) = (&ui.text, ui.settings.choices.opponent);
    let hint = |opponent| match opponent {
        OpponentChoice::Computer(Level::Admiral) if !ui.settings.admiral_learns => {
            text.admiral_without_memory()
        }
        _ => text.opponent_hint(opponent),
    };
    html! {
        <>
            <Fieldset class="cards" legend={text.opponent()}>
                for opponent in OpponentChoice::all() {
                    <Radio
                        name="opponent"
                        value={opponent.word()}
                        label={text.opponent_name(opponent)}
                        hint={hint(opponent)}
                        checked={opponent == chosen}
                        action={ui.change(|settings| settings.choices.opponent = opponent)}
                    >
                        { icon(opponent.word()) }
                    </Radio>
                }
            </Fieldset>
            if chosen == OpponentChoice::Friend {
                <div class="friends">
                    <NameField side={Side::One} />
                    <NameField side={Side::Two} />
                    <Checkbox
                        name="face-up"
                        label={text.face_up()}
                        hint={text.face_up_hint()}
                        checked={ui.settings.choices.friends.face_up}
                        action={ui.change(|settings| settings.choices.friends.face_up ^= true)}
                    />
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NameProps {
    side: Side,
}

#[component]
fn NameField(&NameProps { side }: &NameProps) -> Html {
    let ui = use_ui();
    let edit = ui.clone();
    let oninput = ui.send.reform(move |event: InputEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        edit.change(|settings| settings.choices.friends.names[side.index()] = name)
    });
    html! {
        <label class="field">
            { ui.text.name_of(side.index() + 1) }
            <input
                type="text"
                name="player"
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                maxlength={Friends::LONGEST_NAME.to_string()}
                placeholder={ui.text.optional()}
                value={ui.settings.choices.friends.names[side.index()].clone()}
                {oninput}
            />
        </label>
    }
}
