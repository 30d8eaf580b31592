//! The card that ends a daily.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::{counts_for_the_streak, other_days, record};
use crate::{
    app::{
        record::{Player, challenge::link::ChallengeLink},
        screens::review::Source,
        state::{Action, CardFigures, ChallengeRoute, Route, State},
        table::daily::Daily,
    },
    web::{
        browser::address,
        ui::{
            appraisal,
            challenge::standings,
            context::{Ui, use_ui},
            parts::{Button, ResultCard, Share, Shareable, art::peg_class, figure},
        },
    },
};

const COUNTDOWN_STEP_MS: u32 = 20_000;

pub fn view(ui: &Ui, state: &State, daily: &Daily) -> Html {
    let (text, games, shots) = (&ui.text, &state.games, daily.solo.view().shots());
    let (kept, calls) = (
        games.challenges.of_day(daily.day),
        &games.dailies.calls(daily.day),
    );
    let figures = games.dailies.get(daily.day).and_then(|it| it.figures);
    let is_recent = counts_for_the_streak(state, daily) && state.clock.is_recent(daily.day);
    let streak = is_recent.then(|| games.dailies.streak(state.clock));
    let link = kept.map_or(Route::Daily(Some(daily.day)), |kept| {
        let challenge = kept.signed(&ui.settings.choices.name, calls);
        Route::Challenge(ChallengeRoute::Link(
            ChallengeLink {
                challenge,
                previous: None,
            }
            .code(),
        ))
    });
    let offer = Shareable {
        url: address::url(&link),
        words: Some(text.daily_result(daily, figures, streak.unwrap_or(0))),
        game: None,
    };
    let figures = figures.map_or(CardFigures::Absent, CardFigures::Known);
    let body = html! {
        <>
            { appraisal::sentence(text, &Player::You, figures) }
            <p class="squares" aria-hidden="true">
                for shot in shots {
                    <span class={peg_class(shot.answer)} />
                }
            </p>
            <dl class="figures">
                { appraisal::shots_needed(text, figures) }
                { streak.map(|days| figure(text.day_streak(), text.number(days))) }
            </dl>
            { state.promotion(&daily.key()).map(|rank| appraisal::promotion(text, rank)) }
            { kept.and_then(|kept| standings::view(text, kept.key(), &kept.standings(calls))) }
            { record::week(text, &games.challenges.week_table(daily.day, &games.dailies)) }
            { standings::name_field(ui) }
            { record::fold(text, &games.dailies, state.clock) }
            if games.dailies.get(state.clock.today()).is_some_and(|it| it.finished) {
                <Countdown minutes={state.clock.minutes_to_midnight()} />
            } else {
                <a class="aside" href={Route::Daily(None).fragment()}>{ text.todays_sea() }</a>
            }
        </>
    };
    let review = Action::Go(Route::Review(Source::Daily(daily.day)));
    html! {
        <ResultCard title={text.all_sunk(shots.len())} celebrates=true result={offer.text()} {body}>
            { other_days(ui, state, daily.day) }
            <Button class="tool" hook="review" icon="chart" label={text.review()} onclick={ui.on(review)} />
            <Share class="primary" {offer} />
        </ResultCard>
    }
}

#[derive(PartialEq, Properties)]
struct CountdownProps {
    minutes: usize,
}

/// Each action brings the state's clock up to date, so it sends one that does nothing else.
#[component]
fn Countdown(&CountdownProps { minutes }: &CountdownProps) -> Html {
    let ui = use_ui();
    let send = ui.send.clone();
    use_effect_with((), |()| {
        let ticks = Interval::new(COUNTDOWN_STEP_MS, move || send.emit(Action::Synchronise));
        move || drop(ticks)
    });
    html! { <p class="aside countdown">{ ui.text.next_sea_in(minutes / 60, minutes % 60) }</p> }
}
