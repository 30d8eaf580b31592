//! The review screen: one position at a time, with the grade of the shot made there.

mod stepper;
mod summary;

use yew::prelude::*;

use super::{
    context::{Ui, use_ui},
    input::keys::{self, Turn, use_keys},
    parts::{Button, Choice, Grid, Via, art, fieldset, fleet_list, panel_head, title},
};
use crate::{
    ai::review::Verdict,
    app::{Action, Dialog, Route},
    browser::page,
    history::Played,
    review::{Review, ReviewAction, Source},
    rules::Side,
    text::Text,
    ui::snapshot::Snapshot,
};

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub review: Snapshot<Review>,
}

#[component]
pub fn ReviewScreen(ReviewProps { review }: &ReviewProps) -> Html {
    let ui = use_ui();
    let (text, send, step) = (&ui.text, ui.send.clone(), review.step);
    use_keys(
        Turn::Last,
        Callback::from(move |event| {
            let seek = sought(step, &event).map(ReviewAction::Seek);
            seek.map(|seek| send.emit(Action::Review(seek))).is_some()
        }),
    );
    html! {
        <main class="review">
            <div class="page-head">
                { title(text.review(), true) }
                <p>{ text.game_line(review) }</p>
            </div>
            { position(&ui, review) }
            <section class="panel stepper">
                { stepper::steps(&ui, review) }
                { stepper::verdict(&ui, review) }
            </section>
            <section class="panel analysis">
                { fieldset("segments", text.whose_shots(), html! {
                    for (side, value) in Side::ALL.into_iter().zip(["one", "two"]) {
                        <Choice name="side" {value} label={text.player(&review.player(side))} checked={review.side == side} onchange={ui.on(Action::Review(ReviewAction::Side(side)))} />
                    }
                }) }
                { summary::view(&ui, review) }
                { extras(&ui, review) }
            </section>
        </main>
    }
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
            { panel_head(name.clone(), ui.text.odds_legend(review.odds_are_exact())) }
            <Grid hook="target" label={name} marks={waters.marks.clone()} {on_pick}>{ art::hulls(&waters.hulls) }</Grid>
            { fleet_list(&ui.text, &waters) }
        </section>
    }
}

fn extras(ui: &Ui, review: &Review) -> Html {
    let (text, shown) = (&ui.text, review.ships_shown);
    html! {
        <div class="extras">
            <Choice kind="checkbox" name="ships" label={text.show_ships()} checked={shown} onchange={ui.on(Action::Review(ReviewAction::ShowShips(!shown)))} />
            if let Played::Whole(_) = review.entry.record {
                <Button hook="share" icon="link" label={text.share()} onclick={ui.on(Action::Open(Dialog::Share))} />
            }
            if review.source == Source::Latest {
                <Button class="primary" hook="rematch" label={text.rematch()} onclick={ui.on(Action::Rematch)} />
            } else if let Source::Filed(_) = review.source {
                <Button hook="history" label={text.history()} onclick={ui.on(Action::Go(Route::History))} />
            }
        </div>
    }
}

/// A verdict in its colour, with its sign.
fn badge(text: &Text, verdict: Verdict) -> Html {
    let tone = match verdict {
        Verdict::Best | Verdict::Sound | Verdict::Hunting => "good",
        Verdict::Loose => "loose",
        Verdict::Mistake | Verdict::Impossible => "bad",
    };
    html! { <span class={classes!("grade", tone)}>{ text.verdict(verdict) }</span> }
}
