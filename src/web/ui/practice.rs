//! The practice screen.

use yew::prelude::*;

use super::{
    context::Ui,
    parts::{Button, solo_case, title},
};
use crate::{
    app::{
        grid::Waters,
        screens::practice::{Practice, PracticeAction},
        state::Action,
    },
    rules::general::{Setup, View},
};

pub fn view(ui: &Ui, practice: &Practice) -> Html {
    let text = &ui.text;
    let waters =
        (practice.waters()).unwrap_or_else(|| Waters::new(&View::new(Setup::CLASSIC), None));
    let on_pick = (ui.send).reform(|(cell, _)| Action::Practice(PracticeAction::Choose(cell)));
    let answered = practice.chosen.is_some();
    html! {
        <main class="solo practice">
            <div class="status" aria-live="polite">
                { title(text.practice_headline(practice), false) }
                <div class="reports"><p>{ text.practice_note(practice) }</p></div>
            </div>
            <div class="stage">{ solo_case(text, &waters, text.afloat_count(waters.afloat()), on_pick) }</div>
            <div class="actions">
                if practice.answered() > 0 {
                    <p class="aside">{ text.solved_count(practice.solved, practice.answered()) }</p>
                }
                <Button class="primary" hook="next" label={text.next_position()} disabled={!answered} home={answered} onclick={ui.on(Action::Practice(PracticeAction::Next))} />
            </div>
        </main>
    }
}
