//! The daily challenge's screen.

mod card;
mod record;

use yew::prelude::*;

use super::{
    battle::call_field::Progress,
    context::Ui,
    parts::{Button, solo_case, title},
    solo_controls::{SoloControls, on_pick},
};
use crate::{
    app::{
        calendar::Day,
        record::Player,
        state::{Action, Route, State},
        table::{Phase, Remark, daily::Daily},
        text::{Sentence, Text},
    },
    rules::Rule,
};

pub fn view(ui: &Ui, state: &State, daily: &Daily) -> Html {
    let (text, hunt, waters) = (&ui.text, daily.solo.view(), daily.solo.waters());
    let phase = state.phase().unwrap_or(Phase::Aiming);
    let facts = [
        Some(text.day(daily.day)),
        daily.par.map(|par| text.par_is(par.round() as usize)),
        hunt.setup()
            .rules
            .has(Rule::Apart)
            .then(|| text.rule_in_list(Rule::Apart)),
    ];
    html! {
        <main key={daily.day.number()} class="solo daily">
            <div class="status">
                { title(text.daily_headline(daily, phase), phase == Phase::Over) }
                <div class="reports">
                    <p>{ Sentence::join(facts.into_iter().flatten(), " · ") }</p>
                    { news(text, state, daily) }
                </div>
            </div>
            <div class="stage">{ solo_case(text, &waters, text.afloat_count(waters.afloat()), on_pick(ui)) }</div>
            if phase == Phase::Over {
                { card::view(ui, state, daily) }
            } else {
                <SoloControls progress={Progress::of(hunt, daily.solo.aimed().as_slice(), None)}>
                    { other_days(ui, state, daily.day) }
                </SoloControls>
            }
        </main>
    }
}

fn counts_for_the_streak(state: &State, daily: &Daily) -> bool {
    (state.games.dailies.get(daily.day)).map_or(daily.on_time, |it| it.on_time)
}

fn news(text: &Text, state: &State, daily: &Daily) -> Html {
    let hunt = daily.solo.view();
    let words = match (&state.remark, hunt.shots().last(), daily.solo.aimed()) {
        (Some(Remark::Refused(refusal)), ..) => {
            return html! { <p class="refusal">{ text.refusal(refusal) }</p> };
        }
        (_, Some(&shot), _) => text.report(&Player::You, &[shot]).unwrap_or_default(),
        (_, None, Some(cell)) => text.tap_again(cell),
        _ => {
            let leader = state
                .games
                .challenges
                .of_day(daily.day)
                .and_then(|it| it.leader());
            let task = if counts_for_the_streak(state, daily) {
                text.daily_rules()
            } else {
                text.outside_streak()
            };
            let leader = leader.map(|it| text.leader(hunt.setup(), &it));
            Sentence::join(leader.into_iter().chain([task]), " ")
        }
    };
    html! { <p>{ words }</p> }
}

fn other_days(ui: &Ui, state: &State, day: Day) -> Html {
    let step = |icon: &'static str, label: Sentence, day: Option<Day>| {
        let onclick = day.map(|day| ui.on(Action::Go(Route::Daily(Some(day)))));
        html! { <Button class="icon-only" hook={icon} {icon} {label} spent={day.is_none()} onclick={onclick.unwrap_or_default()} /> }
    };
    let later = day
        .offset(1)
        .filter(|&day| state.games.dailies.may_open(day, state.clock));
    html! {
        <>
            { step("previous", ui.text.earlier_day(), day.offset(-1)) }
            { step("next", ui.text.later_day(), later) }
        </>
    }
}
