//! A mission's hunt or puzzle. Its battles are on the usual screens.

use std::rc::Rc;

use yew::prelude::*;

use super::card;
use crate::{
    app::{
        record::Player,
        state::{Action, Route, State},
        table::{Move, Phase, Remark, SoloTable, mission::Venture},
        text::Text,
    },
    web::ui::{
        battle::call_field::Progress,
        context::Ui,
        parts::{Button, solo_case, title},
        puzzle::board::PuzzleBoard,
        solo_controls::{SoloControls, on_pick},
    },
};

pub fn view(ui: &Ui, state: &State, venture: &Venture) -> Html {
    let (text, over) = (&ui.text, state.phase() == Some(Phase::Over));
    let heading = title(
        if over {
            text.mission_name(venture.mission)
        } else {
            text.venture_headline(venture)
        },
        over,
    );
    let card = over.then(|| card::view(ui, &state.games.voyage, venture, None));
    let chart = html! { <Button class="tool" hook="voyage" icon="island" label={text.the_chart()} onclick={ui.on(Action::Go(Route::Voyage))} /> };
    match (venture.solo().zip(venture.waters()), venture.solving()) {
        (Some((solo, waters)), _) => html! {
            <main class="solo daily">
                <div class="status">
                    { heading }
                    <div class="reports">{ (!over).then(|| news(text, state.remark.as_ref(), venture, solo)) }</div>
                </div>
                <div class="stage">{ solo_case(text, &waters, text.afloat_count(waters.afloat()), on_pick(ui)) }</div>
                if let Some(card) = card {
                    { card }
                } else {
                    <SoloControls progress={Progress::of(solo.view(), solo.aimed().as_slice(), solo.armoury())} armoury={solo.armoury()}>{ chart }</SoloControls>
                }
            </main>
        },
        (_, Some(solving)) => html! {
            <main class="puzzle">
                <div class="status">{ heading }</div>
                <PuzzleBoard view={Rc::new(solving.view())} on_move={ui.send.reform(|it| Action::Move(Move::Solve(it)))} />
                { card }
            </main>
        },
        (None, None) => html! { <main class="loading">{ text.loading() }</main> },
    }
}

fn news(text: &Text, remark: Option<&Remark>, venture: &Venture, solo: &SoloTable) -> Html {
    if let Some(Remark::Refused(refusal)) = remark {
        return html! { <p class="refusal">{ text.refusal(refusal) }</p> };
    }
    let last = solo.view().strokes().last();
    let words = (solo.armoury().and_then(|it| text.weapon_hint(it)))
        .or_else(|| text.report_strokes(&Player::You, last.as_slice()))
        .or(solo.aimed().map(|cell| text.tap_again(cell)))
        .unwrap_or_else(|| text.mission_briefing(venture.mission));
    html! { <p>{ words }</p> }
}
