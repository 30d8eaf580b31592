use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    ai::Level,
    app::{
        format::LONGEST_NAME,
        settings::{Choices, OpponentChoice},
        text::Sentence,
    },
    web::ui::{
        context::Ui,
        online::menu::{self as online, OnlineChoice},
        parts::{
            Choice,
            art::{icon, portrait},
            fieldset,
        },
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
    let choice = |opponent: OpponentChoice| {
        html! {
            <Choice
                name="opponent"
                value={opponent.word()}
                label={text.opponent_name(opponent)}
                hint={hint(opponent)}
                checked={opponent == chosen}
                onchange={ui.on(ui.change(|settings| settings.choices.opponent = opponent))}
            >
                if let OpponentChoice::Computer(level) = opponent {
                    { portrait(level) }
                } else {
                    { icon(opponent.word()) }
                }
            </Choice>
        }
    };
    let (levels, friends): (Vec<_>, Vec<_>) =
        OpponentChoice::all().partition(|it| matches!(it, OpponentChoice::Computer(_)));
    html! {
        <>
            <div class="opponents">
                { fieldset("rivals", text.play_the_computer(), levels.into_iter().map(choice).collect()) }
                { fieldset("rivals", text.or_a_friend(), friends.into_iter().map(choice).collect()) }
            </div>
            // Each card has its own for a screen reader.
            <p class="aside about-rival" aria-hidden="true">{ Sentence::join([text.opponent_name(chosen), hint(chosen)], " · ") }</p>
            if chosen == OpponentChoice::Friend {
                <div class="friends">
                    <Choice
                        kind="checkbox"
                        name="face-up"
                        label={text.face_up()}
                        hint={text.face_up_hint()}
                        checked={ui.settings.choices.friends.face_up}
                        onchange={ui.on(ui.change(|settings| settings.choices.friends.face_up ^= true))}
                    />
                    { name_field(ui, text.name_of(1), |choices| &mut choices.friends.names[0]) }
                    { name_field(ui, text.name_of(2), |choices| &mut choices.friends.names[1]) }
                </div>
            } else if chosen == OpponentChoice::Online {
                <OnlineChoice />
            } else if chosen == OpponentChoice::Link {
                <div class="friends">
                    { online::name_field(ui) }
                    { online::link_field(ui, text.have_a_link()) }
                </div>
            }
        </>
    }
}

pub fn name_field(ui: &Ui, label: Sentence, field: fn(&mut Choices) -> &mut String) -> Html {
    let value = field(&mut ui.settings.choices.clone()).clone();
    let edit = ui.clone();
    let oninput = ui.send.reform(move |event: InputEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        edit.change(|settings| *field(&mut settings.choices) = name)
    });
    html! {
        <label class="field">
            { label }
            <input
                type="text"
                name="player"
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                maxlength={LONGEST_NAME.to_string()}
                placeholder={ui.text.optional()}
                {value}
                {oninput}
            />
        </label>
    }
}
