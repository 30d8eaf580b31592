//! How to play a puzzle.

use yew::prelude::*;

use crate::{
    app::{
        screens::puzzles::PuzzleRoute,
        state::{Action, Dialog, Route},
        text::{Sentence, Text},
    },
    web::ui::{context::Ui, parts::Button},
};

pub(super) fn rule_list(text: &Text) -> Html {
    html! {
        <ul class="puzzle-rules">
            <li>{ text.rule_of_the_fleet() }</li>
            <li>{ text.rule_of_numbers() }</li>
            <li>{ text.rule_of_touching() }</li>
            <li>{ text.rule_of_givens() }</li>
        </ul>
    }
}

pub fn rules(ui: &Ui) -> Html {
    let text = &ui.text;
    html! {
        <div class="puzzle-help">
            { rule_list(text) }
            <p>{ Sentence::join([text.how_to_mark(), text.right_click_marks()], " ") }</p>
            <p>{ text.how_to_try() }</p>
            <div class="answers">
                <Button icon="keyboard" label={text.keys()} onclick={ui.on(Action::Open(Dialog::Keys))} />
                <Button icon="bulb" label={text.learn_the_rules()} onclick={ui.on(Action::Go(Route::Puzzles(PuzzleRoute::Lesson)))} />
            </div>
        </div>
    }
}

/// Each key, and what it does.
pub fn key_list(text: &Text) -> Vec<(Sentence, Sentence)> {
    let key = Sentence::verbatim;
    vec![
        (text.arrow_keys(), text.key_move_cursor()),
        (key("Enter"), text.key_cycle()),
        (key("S W"), text.key_ship_or_water()),
        (key("Delete"), text.key_erase()),
        (key("H"), text.key_hint()),
        (key("Ctrl Z"), text.key_undo()),
        (key("Ctrl Y"), text.key_redo()),
    ]
}
