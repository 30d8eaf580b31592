//! The card of a challenge that is hunted, or hidden and ready to send.

use std::cmp::Ordering;

use yew::prelude::*;

use super::standings;
use crate::{
    app::{
        record::Player,
        screens::review::Source,
        state::{Action, ChallengeRoute, Route, State},
        table::{Move, challenge::ChallengeView},
    },
    web::{
        browser::address,
        ui::{
            appraisal,
            context::Ui,
            parts::{Button, ResultCard, Share, Shareable, figure},
        },
    },
};

pub fn view(ui: &Ui, state: &State, shown: &ChallengeView) -> Option<Html> {
    let (text, challenges, key) = (&ui.text, &state.games.challenges, &shown.key);
    let kept = challenges.get(key)?;
    let code = challenges.link(kept, &ui.settings.choices.name).code();
    let offer = Shareable {
        url: address::url(&Route::Challenge(ChallengeRoute::Link(code))),
        words: Some(text.challenge_message(kept).plain()),
        game: None,
    };
    let is_to_send = shown.is_hider && shown.verdict.is_none();
    let is_lost = shown.verdict == Some(Ordering::Greater);
    let title = shown.verdict.map_or_else(
        || text.challenge_headline(shown),
        |it| text.verdict_title(it),
    );
    let body = html! {
        <>
            if is_to_send {
                <p>{ text.sending_hint(shown) }</p>
            }
            { appraisal::sentence(text, &Player::You, state.card_figures(key)) }
            { state.promotion(key).map(|rank| appraisal::promotion(text, rank)) }
            { standings::view(text, key, &shown.standings) }
            if let Some([own, rivals]) = shown.wins {
                <dl class="figures">{ figure(text.duels_won(), text.series_score(own.into(), rivals.into())) }</dl>
            }
            if !shown.is_hider && !shown.hunt.is_all_sunk() {
                <Button hook="hunt-on" icon="crosshair" label={text.finish_the_hunt()} onclick={ui.on(Action::Move(Move::HuntOn))} />
            }
            { standings::name_field(ui) }
        </>
    };
    let own_row =
        (shown.standings.iter()).find(|row| row.player == Player::You && row.fleet().is_some());
    let review =
        own_row.map(|row| Action::Go(Route::Review(Source::Challenge(key.clone(), row.id))));
    let answer = Action::Go(Route::Challenge(ChallengeRoute::Answer(key.clone())));
    // With nobody to answer, the score is what there is to send.
    let (share, reply) = if shown.rival.is_some() && !is_to_send {
        ("tool", "primary")
    } else {
        ("primary", "tool")
    };
    let label = if shown.verdict.is_some() {
        text.next_duel()
    } else {
        text.hide_a_fleet_back()
    };
    Some(html! {
        <ResultCard {title} class={if is_lost { "lost" } else { "" }} celebrates={!is_lost && !is_to_send} {body}>
            if let Some(review) = review {
                <Button class="tool" hook="review" icon="chart" label={text.review()} onclick={ui.on(review)} />
            }
            <Share class={share} label={is_to_send.then(|| text.send_link())} is_offered={is_to_send} {offer} />
            if shown.may_be_answered {
                <Button class={reply} hook="reply" icon="anchor" {label} onclick={ui.on(answer)} />
            }
        </ResultCard>
    })
}
