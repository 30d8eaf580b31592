//! The board's buttons.

use yew::prelude::*;

use crate::{
    app::{
        solving::{Hinting, SolvingMove, SolvingView},
        text::Text,
    },
    puzzle::Hint,
    web::ui::parts::Button,
};

pub fn toolbar(text: &Text, view: &SolvingView, on_move: &Callback<SolvingMove>) -> Html {
    let on = |chosen| on_move.reform(move |_| chosen);
    let hint = match &view.hinting {
        Hinting::Pointing(_) => text.ask_why(),
        Hinting::Explaining {
            hint: Hint::Wrong(_),
            ..
        } => text.remove_the_marks(),
        Hinting::Explaining { .. } => text.make_the_marks(),
        _ => text.ask_hint(),
    };
    let is_clear = view.marks == view.puzzle.start();
    html! {
        <div class="actions puzzle-tools">
            <Button class="tool" hook="undo" icon="undo" label={text.undo()} spent={!view.can_undo} onclick={on(SolvingMove::Undo)} />
            <Button class="tool" hook="redo" icon="redo" label={text.redo()} spent={!view.can_redo} onclick={on(SolvingMove::Redo)} />
            if view.trial.is_some() {
                <Button class="tool on-trial" hook="take-back" icon="last" label={text.take_trial_back()} onclick={on(SolvingMove::TakeTrialBack)} />
                <Button class="tool on-trial" hook="keep" icon="check" label={text.keep_trial()} onclick={on(SolvingMove::KeepTrial)} />
            } else {
                <Button class="tool" hook="clear" icon="clear" label={text.clear()} spent={is_clear} onclick={on(SolvingMove::Clear)} />
                <Button class="tool" hook="try" icon="pencil" label={text.try_an_idea()} onclick={on(SolvingMove::Try)} />
            }
            <Button class="primary" hook="hint" icon="bulb" label={hint} onclick={on(SolvingMove::Hint)} />
        </div>
    }
}

/// Steps through a supposition, round and round, or closes any other hint.
pub fn hint_controls(text: &Text, view: &SolvingView, on_move: &Callback<SolvingMove>) -> Html {
    let on = |chosen| on_move.reform(move |_| chosen);
    html! {
        if let Some((step, steps)) = view.hinting.steps() {
            <div class="hint-controls">
                <Button class="icon-only" hook="next-step" icon="next" label={text.step_after()} onclick={on(SolvingMove::ShowStep((step + 1) % (steps + 1)))} />
                <Button class="icon-only" hook="previous-step" icon="previous" label={text.step_before()} onclick={on(SolvingMove::ShowStep((step + steps) % (steps + 1)))} />
            </div>
        } else if view.hinting != Hinting::Idle {
            <div class="hint-controls">
                <Button class="icon-only" hook="close-hint" icon="close" label={text.close_hint()} onclick={on(SolvingMove::DropHint)} />
            </div>
        }
    }
}
