//! The practice screen.

use yew::prelude::*;

use super::{
    context::Ui,
    parts::{Button, art::icon, solo_case, title},
};
use crate::{
    app::{
        grid::Waters,
        screens::practice::{Practice, PracticeAction, ROUND},
        state::{Action, Route},
    },
    rules::general::{Setup, View},
};

pub fn view(ui: &Ui, practice: &Practice) -> Html {
    if practice.is_over() {
        return round_end(ui, practice);
    }
    let text = &ui.text;
    let waters =
        (practice.waters()).unwrap_or_else(|| Waters::new(&View::new(Setup::CLASSIC), None));
    let on_pick = (ui.send).reform(|(cell, _)| Action::Practice(PracticeAction::Choose(cell)));
    let answered = practice.chosen.is_some();
    let onward = match practice.number() {
        ROUND => text.finish_round(),
        _ => text.next_position(),
    };
    html! {
        <main class="solo practice">
            <div class="status" aria-live="polite">
                { title(text.practice_headline(practice), false) }
                <div class="reports"><p>{ text.practice_note(practice) }</p></div>
            </div>
            <div class="stage">{ solo_case(text, &waters, text.afloat_count(waters.afloat()), on_pick) }</div>
            <div class="actions">
                <p class="aside">{ text.position_of(practice.number(), ROUND) }</p>
                <Button class="primary" hook="next" label={onward} disabled={!answered} home={answered} onclick={ui.on(Action::Practice(PracticeAction::Next))} />
            </div>
        </main>
    }
}

fn round_end(ui: &Ui, practice: &Practice) -> Html {
    let text = &ui.text;
    let [score, lesson] = text.round_lesson(practice);
    html! {
        <main class="round-end">
            <section class="panel">
                { title(text.practice_headline(practice), true) }
                <p class="ticks" aria-hidden="true">
                    for (_, solved) in &practice.answers {
                        <span class={classes!(solved.then_some("solved"))}>{ icon(if *solved { "check" } else { "close" }) }</span>
                    }
                </p>
                <h2>{ score }</h2>
                <p>{ lesson }</p>
                <div class="onwards">
                    <Button hook="done" label={text.to_the_menu()} onclick={ui.on(Action::Go(Route::Menu))} />
                    <Button class="primary" hook="again" label={text.another_round()} onclick={ui.on(Action::Practice(PracticeAction::Next))} />
                </div>
            </section>
        </main>
    }
}
