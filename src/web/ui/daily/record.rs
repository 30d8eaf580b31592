//! The dailies so far: the family's week, a calendar, and the spread of the player's scores.

use yew::prelude::*;

use crate::app::{
    calendar::{Clock, Day},
    progress::{Attempts, challenges::WeekRow, percent},
    state::Route,
    text::{Sentence, Text},
};

const WEEKS_SHOWN: i32 = 5;

/// Nothing until somebody else has played.
pub fn week(text: &Text, rows: &[WeekRow]) -> Option<Html> {
    (rows.len() > 1).then(|| {
        html! {
            <details>
                <summary>{ text.this_week() }</summary>
                <table class="week">
                    <tr><td /><th>{ text.days_won() }</th><th>{ text.days_played() }</th></tr>
                    for row in rows {
                        <tr>
                            <th scope="row">{ text.hunter(&row.player) }</th>
                            <td>{ text.number(row.wins) }</td>
                            <td>{ text.number(row.days) }</td>
                        </tr>
                    }
                </table>
            </details>
        }
    })
}

pub fn fold(text: &Text, attempts: &Attempts, clock: Clock) -> Html {
    let today = clock.today();
    let since_monday = 7 * (WEEKS_SHOWN - 1) + today.weekday() as i32;
    let days = (-since_monday..=0).filter_map(|back| today.offset(back));
    html! {
        <details class="daily-record">
            <summary>{ text.calendar_and_scores() }</summary>
            <h3>{ text.last_weeks() }</h3>
            <div class="calendar">{ for days.map(|day| date(text, attempts, day)) }</div>
            <h3>{ text.score_spread() }</h3>
            { spread(text, attempts.spread()) }
        </details>
    }
}

fn date(text: &Text, attempts: &Attempts, day: Day) -> Html {
    let shots = attempts
        .get(day)
        .filter(|it| it.finished)
        .map(|it| it.calls.len());
    let label = Sentence::join(
        [text.day(day)]
            .into_iter()
            .chain(shots.map(|it| text.shot_count(it))),
        ", ",
    );
    html! {
        <a class={classes!(shots.map(|_| "played"))} href={Route::Daily(Some(day)).fragment()} title={label.plain()}>
            <small aria-hidden="true">{ text.number(day.of_month()) }</small>
            <b aria-hidden="true">{ shots.map(|it| text.number(it)) }</b>
            <span class="spoken">{ label }</span>
        </a>
    }
}

fn spread(text: &Text, counts: [usize; 5]) -> Html {
    let names = [
        text.spread_far_under(),
        text.spread_under(),
        text.spread_near(),
        text.spread_over(),
        text.spread_far_over(),
    ];
    let most = counts.into_iter().max().unwrap_or_default();
    html! {
        <dl class="spread">
            for (name, count) in names.into_iter().zip(counts) {
                <dt>{ name }</dt>
                <dd style={format!("--share:{}%", percent(count, most))}>{ text.number(count) }</dd>
            }
        </dl>
    }
}
