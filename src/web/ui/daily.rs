//! The daily challenge's screen.

use yew::prelude::*;

use super::{
    appraisal,
    battle::call_field::{self, CallField},
    context::{Ui, use_ui},
    input::keys::{self, Precedence, use_keys},
    parts::{
        Button, ResultCard, Share, Shareable, Via, art::peg_class, figure, grid, solo_case, title,
    },
    snapshot::Snapshot,
};
use crate::{
    app::{
        calendar::Day,
        progress::{Figures, Rank},
        record::Player,
        screens::review::Source,
        state::{Action, CardFigures, Route, State},
        table::{Move, Phase, Remark, Target, daily::Daily},
        text::Sentence,
    },
    rules::Rule,
    web::browser::address,
};

/// All that the screen is given.
pub struct DailyView {
    daily: Daily,
    phase: Phase,
    remark: Option<Remark>,
    figures: Option<Figures>,
    promotion: Option<Rank>,
    /// It counts for the streak.
    on_time: bool,
    /// None on a day that is outside it, or long past.
    streak: Option<usize>,
    /// What a shared result links to. A friend's today may be another date, so today's has none.
    link: Route,
    /// The next day, if it may be opened.
    later: Option<Day>,
}

impl DailyView {
    pub fn of(state: &State, daily: &Daily) -> Self {
        let (dailies, attempt) = (&state.games.dailies, state.games.dailies.get(daily.day));
        let on_time = attempt.map_or(daily.on_time, |it| it.on_time);
        Self {
            daily: daily.clone(),
            phase: state.phase().unwrap_or(Phase::Aiming),
            remark: state.remark.clone(),
            figures: attempt.and_then(|it| it.figures),
            promotion: attempt
                .filter(|it| it.finished)
                .and_then(|_| state.promotion(&daily.key())),
            on_time,
            streak: (on_time && state.clock.is_recent(daily.day))
                .then(|| dailies.streak(state.clock)),
            link: Route::Daily((daily.day != state.clock.today()).then_some(daily.day)),
            later: (daily.day.offset(1)).filter(|&day| dailies.may_open(day, state.clock)),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct DailyProps {
    pub shown: Snapshot<DailyView>,
}

#[component]
pub fn DailyScreen(DailyProps { shown }: &DailyProps) -> Html {
    let (ui, typing) = (use_ui(), use_state_eq(|| false));
    let typist = ui.clone();
    use_keys(
        Precedence::Last,
        Callback::from(move |event| key(&typist, &event)),
    );
    view(&ui, shown, &typing)
}

fn key(ui: &Ui, event: &KeyboardEvent) -> bool {
    match keys::character(event) {
        _ if !keys::is_free(event) => false,
        _ if keys::arrow(&event.key()).is_some() => grid::focus("target"),
        Some(first) if ui.settings.shortcuts && first.is_ascii_alphanumeric() => {
            call_field::begin(&first.to_string())
        }
        _ => false,
    }
}

fn view(ui: &Ui, shown: &DailyView, typing: &UseStateHandle<bool>) -> Html {
    let (text, daily, over) = (&ui.text, &shown.daily, shown.phase == Phase::Over);
    let on_pick = ui.send.reform(|(cell, via)| {
        let by_touch = via == Via::Touch;
        Action::Move(Move::Target(Target::Pick { cell, by_touch }))
    });
    let apart = daily.solo.view().setup().rules.has(Rule::Apart);
    let facts = [
        Some(text.day(daily.day)),
        daily.par.map(|par| text.par_is(par.round() as usize)),
        apart.then(|| text.rule_in_list(Rule::Apart)),
    ];
    let waters = daily.solo.waters();
    html! {
        <main class="solo daily">
            <div class="status">
                { title(text.daily_headline(daily, shown.phase), over) }
                <div class="reports">
                    <p>{ Sentence::join(facts.into_iter().flatten(), " · ") }</p>
                    { news(ui, shown) }
                </div>
            </div>
            <div class="stage">{ solo_case(text, &waters, text.afloat_count(waters.afloat()), on_pick) }</div>
            if over {
                { result(ui, shown) }
            } else {
                { controls(ui, shown, typing) }
            }
        </main>
    }
}

fn news(ui: &Ui, shown: &DailyView) -> Html {
    let (text, last) = (&ui.text, shown.daily.solo.view().shots().last());
    let words = match (&shown.remark, last, shown.daily.solo.aimed()) {
        (Some(Remark::Refused(refusal)), ..) => {
            return html! { <p class="refusal">{ text.refusal(refusal) }</p> };
        }
        (_, Some(&shot), _) => text.report(&Player::You, &[shot]).unwrap_or_default(),
        (_, None, Some(cell)) => text.tap_again(cell),
        _ if !shown.on_time => text.outside_streak(),
        _ => text.daily_rules(),
    };
    html! { <p>{ words }</p> }
}

fn other_days(ui: &Ui, shown: &DailyView) -> Html {
    let step = |icon: &'static str, label: Sentence, day: Option<Day>| {
        let onclick = day.map(|day| ui.on(Action::Go(Route::Daily(Some(day)))));
        html! { <Button class="icon-only" hook={icon} {icon} {label} spent={day.is_none()} onclick={onclick.unwrap_or_default()} /> }
    };
    html! {
        <>
            { step("previous", ui.text.earlier_day(), shown.daily.day.offset(-1)) }
            { step("next", ui.text.later_day(), shown.later) }
        </>
    }
}

fn controls(ui: &Ui, shown: &DailyView, typing: &UseStateHandle<bool>) -> Html {
    let (text, daily) = (ui.text.clone(), &shown.daily);
    let call = (
        daily.solo.view().shots().last().map(|it| it.cell),
        Vec::from_iter(daily.solo.aimed()),
    );
    let label = (daily.solo.aimed().filter(|_| !**typing))
        .map_or_else(|| text.fire(), |it| text.fire_at(it));
    let onclick = (ui.send).reform(move |_| Action::Move(call_field::submit(&text)));
    html! {
        <div class="actions">
            { other_days(ui, shown) }
            <CallField {call} due=1 typing={typing.setter()} />
            <Button class="primary" hook="fire" {label} disabled={!**typing && daily.solo.aimed().is_none()} {onclick} />
        </div>
    }
}

fn result(ui: &Ui, shown: &DailyView) -> Html {
    let (text, daily, shots) = (
        &ui.text,
        &shown.daily,
        shown.daily.solo.view().shots().len(),
    );
    let offer = Shareable {
        url: address::url(&shown.link),
        words: Some(text.daily_result(daily, shown.figures, shown.streak.unwrap_or(0))),
        game: None,
    };
    let (title, is_whole) = (text.all_sunk(shots), shown.phase == Phase::Over);
    let figures = match shown.figures {
        Some(figures) => CardFigures::Known(figures),
        None if is_whole => CardFigures::Absent,
        None => CardFigures::Awaited,
    };
    let body = html! {
        <>
            { appraisal::sentence(text, &Player::You, figures) }
            <p class="squares" aria-hidden="true">
                for shot in daily.solo.view().shots() {
                    <span class={peg_class(shot.answer)} />
                }
            </p>
            <dl class="figures">
                { appraisal::shots_needed(text, figures) }
                { shown.streak.map(|days| figure(text.day_streak(), text.number(days))) }
            </dl>
            { shown.promotion.map(|rank| appraisal::promotion(text, rank)) }
        </>
    };
    let review = Action::Go(Route::Review(Source::Daily(daily.day)));
    html! {
        <ResultCard {title} celebrates=true result={is_whole.then(|| offer.text())} {body}>
            { other_days(ui, shown) }
            <Button class="tool" hook="review" icon="chart" label={text.review()} onclick={ui.on(review)} />
            <Share class="primary" {offer} />
        </ResultCard>
    }
}
