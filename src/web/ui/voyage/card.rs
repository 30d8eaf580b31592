//! The card that ends a mission.

use yew::prelude::*;

use super::{ensign, stars};
use crate::{
    app::{
        missions::Mission,
        progress::Voyage,
        screens::review::Source,
        state::{Action, Dialog, Route},
        table::{BattleView, mission::Venture},
    },
    web::ui::{
        context::Ui,
        parts::{Button, ResultCard, art},
    },
};

pub fn view(ui: &Ui, voyage: &Voyage, venture: &Venture, battle: Option<&BattleView>) -> Html {
    let (text, mission, won) = (&ui.text, venture.mission, venture.stars() > 0);
    let review = Route::Review(Source::Mission);
    let costly = (venture.marking().and_then(|it| it.worst))
        .filter(|_| usize::from(venture.stars()) <= mission.stars.len());
    let last_word = battle
        .and_then(|it| text.banter(it))
        .filter(|_| ui.settings.remarks);
    let body = html! {
        <>
            if won {
                { stars(text, venture.stars()) }
            }
            for line in text.venture_result(venture) {
                <p>{ line }</p>
            }
            if let Some(stroke) = costly {
                <a href={review.fragment()}>{ text.see_costly_shot(stroke + 1) }</a>
            }
            if let Some(chapter) = mission.ends().filter(|_| won) {
                <p class="record-set">{ ensign(chapter) }{ text.ensign_earned() }</p>
            }
            if let Some((who, said)) = last_word {
                <p class="last-word">{ art::face(&who) }<q>{ said }</q></p>
            }
        </>
    };
    let again = |class| {
        html! {
            <Button {class} hook="rematch" icon="turn" label={text.try_again()} onclick={ui.on(Action::SetSail(mission))} />
        }
    };
    let chart = |class| {
        html! {
            <Button {class} hook="voyage" icon="island" label={text.the_chart()} onclick={ui.on(Action::Go(Route::Voyage))} />
        }
    };
    let onward = |class, next: &Mission| {
        html! {
            <Button {class} hook="next" icon="next" label={text.next_mission()} onclick={ui.on(Action::Open(Dialog::Briefing(next.id)))} />
        }
    };
    let (first, second, chief) = match (won, mission.next().filter(|&it| voyage.is_open(it))) {
        (true, Some(next)) => (
            Some(chart("tool")),
            Some(again("tool")),
            onward("primary", next),
        ),
        (true, None) => (None, Some(again("tool")), chart("primary")),
        (false, next) => (
            Some(chart("tool")),
            next.map(|it| onward("tool", it)),
            again("primary"),
        ),
    };
    html! {
        <ResultCard title={text.venture_headline(venture)} class={if won { "won starred" } else { "lost" }} celebrates={won} {body}>
            { first }
            if venture.solving().is_none() {
                <Button class="tool" hook="review" icon="chart" label={text.review()} onclick={ui.on(Action::Go(review))} />
            }
            { second }
            { chief }
        </ResultCard>
    }
}
