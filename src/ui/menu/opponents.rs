use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    ai::Level,
    play::Friends,
    rules::Side,
    settings::OpponentChoice,
    ui::{
        context::Ui,
        parts::{Choice, Fieldset, art::icon},
    },
};

pub fn view(ui: &Ui) -> Html {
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
                    <Choice
                        name="opponent"
                        value={opponent.word()}
                        label={text.opponent_name(opponent)}
                        hint={hint(opponent)}
                        checked={opponent == chosen}
                        onchange={ui.on(ui.change(|settings| settings.choices.opponent = opponent))}
                    >
                        { icon(opponent.word()) }
                    </Choice>
                }
            </Fieldset>
            if chosen == OpponentChoice::Friend {
                <div class="friends">
                    { name_field(ui, Side::One) }
                    { name_field(ui, Side::Two) }
                    <Choice
                        kind="checkbox"
                        name="face-up"
                        label={text.face_up()}
                        hint={text.face_up_hint()}
                        checked={ui.settings.choices.friends.face_up}
                        onchange={ui.on(ui.change(|settings| settings.choices.friends.face_up ^= true))}
                    />
                </div>
            }
        </>
    }
}

fn name_field(ui: &Ui, side: Side) -> Html {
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
