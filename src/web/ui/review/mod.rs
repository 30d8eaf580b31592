//! The review screen: one position at a time, with the grade of the shot made there.

mod account;
mod coach;
mod key;
mod stepper;
mod summary;

use yew::prelude::*;

use super::{
    context::{Ui, use_ui},
    input::keys::{self, Precedence, use_keys},
    parts::{
        Button, Choice, Grid, Share, Shareable, Via, art, fieldset, fleet_list, grid, panel_head,
        title,
    },
};
use crate::{
    ai::coach::Verdict,
    app::{
        screens::review::{Review, ReviewAction, Source},
        state::{Action, Route},
        table::Move,
        text::{Sentence, Text},
    },
    rules::Side,
    web::{browser::page, ui::snapshot::Snapshot},
};

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub review: Snapshot<Review>,
    /// The result that it was opened from.
    pub result: Option<Route>,
}

#[component]
pub fn ReviewScreen(ReviewProps { review, result }: &ReviewProps) -> Html {
    let ui = use_ui();
    let (send, step) = (ui.send.clone(), review.step);
    use_keys(
        Precedence::Last,
        Callback::from(move |event| {
            let seek = sought(step, &event).map(ReviewAction::Seek);
            seek.map(|seek| send.emit(Action::Review(seek))).is_some()
        }),
    );
    view(&ui, review, result.clone())
}

fn view(ui: &Ui, review: &Review, result: Option<Route>) -> Html {
    let (text, summary) = (&ui.text, review.summary());
    html! {
        <main class={classes!("review", review.numbers_shown.then_some("numbered"))}>
            <div class="page-head">
                { title(text.review(), true) }
                <p>{ text.game_line(review) }</p>
                if let Some(route) = result {
                    <Button class="quiet" hook="last-result" icon="previous" label={text.show_result()} onclick={ui.on(Action::Go(route))} />
                }
                if matches!(review.source, Source::Link(_)) {
                    <Button class="primary" hook="play" label={text.play_a_game()} onclick={ui.on(Action::Play)} />
                }
            </div>
            { coach::view(ui, review, summary.as_ref()) }
            { position(ui, review) }
            <section class="panel stepper">
                { stepper::verdict(ui, review) }
                { stepper::steps(ui, review) }
                { stepper::onward(ui, review) }
            </section>
            <section class="panel analysis">
                if review.battle.is_some() {
                    { fieldset("segments", text.whose_shots(), html! {
                        for (side, value) in Side::ALL.into_iter().zip(["one", "two"]) {
                            <Choice name="side" {value} label={text.player(&review.player(side))} checked={review.side == side} onchange={ui.on(Action::Review(ReviewAction::Side(side)))} />
                        }
                    }) }
                }
                { summary::view(ui, review, summary.as_ref()) }
                { extras(ui, review) }
            </section>
        </main>
    }
}

/// A handler that brings the grid into view, and shows a shot on it or offers a second try.
fn go_to(ui: &Ui, action: ReviewAction) -> Callback<MouseEvent> {
    ui.send.reform(move |_| {
        match action {
            ReviewAction::Retry(_) => grid::focus("target"),
            _ => page::focus("[type=range]"),
        };
        // On a phone the grid and its explanation are out of sight from here.
        page::find(".board").inspect(|board| board.scroll_into_view());
        Action::Review(action)
    })
}

/// The step that a key goes to.
fn sought(step: usize, event: &KeyboardEvent) -> Option<usize> {
    match event.key().as_str() {
        // The slider and the radio buttons have their own use for these keys.
        _ if !keys::is_free(event)
            || page::closest(event, "[type=range], [type=radio]").is_some() =>
        {
            None
        }
        "ArrowLeft" => Some(step.saturating_sub(1)),
        "ArrowRight" => Some(step + 1),
        "Home" => Some(0),
        "End" => Some(usize::MAX),
        _ => None,
    }
}

fn position(ui: &Ui, review: &Review) -> Html {
    let waters = review.waters();
    let name = ui.text.shots_of(&review.player(review.side));
    let on_pick = ui.send.reform(|(cell, via)| {
        if via == Via::Mouse {
            // The arrow keys then go on stepping, and do not walk the grid.
            page::focus("[type=range]");
        }
        Action::Review(ReviewAction::Try(cell))
    });
    html! {
        <section class="panel radar live board">
            { panel_head(name.clone(), Sentence::default()) }
            <Grid hook="target" label={name} marks={waters.marks.clone()} {on_pick}>{ art::hulls(&waters) }</Grid>
            { fleet_list(&waters) }
            { key::view(&ui.text, review) }
        </section>
    }
}

fn extras(ui: &Ui, review: &Review) -> Html {
    let (text, ships, numbers) = (&ui.text, review.ships_shown, review.numbers_shown);
    let sends = |action| ui.on(Action::Review(action));
    let offer = (review.battle.as_ref()).and_then(|battle| Shareable::of_game(&battle.entry));
    let onward = match review.source {
        Source::Latest => Some((
            "primary",
            "rematch",
            text.rematch(),
            Action::Move(Move::Rematch),
        )),
        Source::Filed(_) => Some(("", "history", text.history(), Action::Go(Route::History))),
        Source::Daily(day) => Some((
            "",
            "daily",
            text.daily(),
            Action::Go(Route::Daily(Some(day))),
        )),
        Source::Challenge(..) | Source::Mission | Source::Link(_) => None,
    };
    html! {
        <>
            <Choice kind="checkbox" name="numbers" label={text.show_numbers()} checked={numbers} onchange={sends(ReviewAction::ShowNumbers(!numbers))} />
            <Choice kind="checkbox" name="ships" label={text.show_ships()} checked={ships} onchange={sends(ReviewAction::ShowShips(!ships))} />
            <div class="extras">
                if let Some(offer) = offer {
                    <Share {offer} />
                }
                if let Some(dare) = review.dare() {
                    <Button hook="dare" icon="flag" label={text.challenge_a_friend()} onclick={ui.on(Action::Dare(Box::new(dare)))} />
                }
                <Button hook="practice" icon="crosshair" label={text.practice()} onclick={ui.on(Action::Go(Route::Practice))} />
                if let Some((class, hook, label, action)) = onward {
                    <Button {class} {hook} {label} onclick={ui.on(action)} />
                }
            </div>
        </>
    }
}

const fn tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best | Verdict::Sound => "good",
        Verdict::Loose => "loose",
        Verdict::Mistake | Verdict::Impossible => "bad",
    }
}

/// A verdict in its colour, with its sign.
fn badge(text: &Text, verdict: Verdict) -> Html {
    html! { <span class={classes!("grade", tone(verdict))}>{ text.verdict(verdict) }</span> }
}
