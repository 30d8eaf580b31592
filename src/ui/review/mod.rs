//! The review screen: one position at a time, with the grade of the shot made there.

mod stepper;
mod summary;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    stepper::{Steps, VerdictBox},
    summary::SummaryPanel,
};
use super::{
    context::use_ui,
    input::keys::{self, Turn, use_keys},
    parts::{Button, Checkbox, Fieldset, FleetList, Grid, PanelHead, Radio, Title, Via, art},
};
use crate::{
    ai::review::Verdict,
    app::{Action, Dialog, Route},
    browser::page,
    review::{Review, ReviewAction, Source},
    rules::Side,
};

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub review: Rc<Review>,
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
                <Title words={text.review()} />
                <p>{ text.game_line(review) }</p>
            </div>
            <Position {review} />
            <section class="panel stepper">
                <Steps {review} />
                <VerdictBox {review} />
            </section>
            <section class="panel analysis">
                <Fieldset class="segments" legend={text.whose_shots()}>
                    for (side, value) in Side::ALL.into_iter().zip(["one", "two"]) {
                        <Radio name="side" {value} label={text.player(&review.player(side))} checked={review.side == side} action={Action::Review(ReviewAction::Side(side))} />
                    }
                </Fieldset>
                <SummaryPanel {review} />
                <Extras {review} />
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

#[component]
fn Position(ReviewProps { review }: &ReviewProps) -> Html {
    let (ui, waters) = (use_ui(), review.waters());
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
            <PanelHead name={name.clone()} value={ui.text.odds_legend(review.odds_are_exact())} />
            <Grid hook="target" label={name} marks={waters.marks} {on_pick}>{ art::hulls(&waters.hulls) }</Grid>
            <FleetList fleet={waters.fleet} hulls={waters.hulls.clone()} />
        </section>
    }
}

#[component]
fn Extras(ReviewProps { review }: &ReviewProps) -> Html {
    let ui = use_ui();
    let (text, shown) = (&ui.text, review.ships_shown);
    html! {
        <div class="extras">
            <Checkbox name="ships" label={text.show_ships()} checked={shown} action={Action::Review(ReviewAction::ShowShips(!shown))} />
            <Button hook="share" icon="link" label={text.share()} onclick={ui.on(Action::Open(Dialog::Share))} />
            if review.source == Source::Latest {
                <Button class="primary" hook="rematch" label={text.rematch()} onclick={ui.on(Action::Rematch)} />
            } else if let Source::Filed(_) = review.source {
                <Button hook="history" label={text.history()} onclick={ui.on(Action::Go(Route::History))} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct BadgeProps {
    verdict: Verdict,
}

/// A verdict in its colour, with its sign.
#[component]
fn Badge(&BadgeProps { verdict }: &BadgeProps) -> Html {
    let text = use_ui().text;
    let tone = match verdict {
        Verdict::Best | Verdict::Sound | Verdict::Hunting => "good",
        Verdict::Loose => "loose",
        Verdict::Mistake | Verdict::Impossible => "bad",
    };
    html! { <span class={classes!("grade", tone)}>{ text.verdict(verdict) }</span> }
}
