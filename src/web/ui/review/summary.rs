//! The rest of a side's game: its sum, its costliest shots, its placing, and the numbers.

use yew::prelude::*;

use super::{account, badge, go_to};
use crate::{
    ai::coach::Summary,
    app::{
        record::Player,
        screens::review::{Review, ReviewAction},
        text::{Sentence, Text},
    },
    rules::{Side, general::Exchange},
    web::ui::{
        context::Ui,
        parts::{Button, Chart, Series, chart, figure},
    },
};

pub fn view(ui: &Ui, review: &Review, summary: Option<&Summary>) -> Html {
    let text = &ui.text;
    html! {
        <div class="summary">
            { summary.map(|summary| account::view(text, summary)) }
            { summary.filter(|it| !it.costliest.is_empty()).map(|summary| costliest(ui, review, summary)) }
            { placing(text, review) }
            <details class="numbers-fold">
                <summary>{ text.the_numbers() }</summary>
                { summary.map(|summary| figures(text, summary)) }
                { review.battle.as_ref().map(|battle| race(text, review, &battle.exchange)) }
            </details>
        </div>
    }
}

fn placing(text: &Text, review: &Review) -> Option<Html> {
    let (verdict, prospect) = review.placing().zip(review.prospect())?;
    let habit = (review.player(review.side) == Player::You).then(|| {
        verdict
            .habit
            .map_or_else(|| text.no_habit(), |it| text.habit(it))
    });
    Some(html! {
        <section class="placing-verdict">
            <h3>{ text.the_placing() }</h3>
            <p>{ Sentence::join(text.prospect(prospect).into_iter().chain(habit), " ") }</p>
        </section>
    })
}

fn figures(text: &Text, summary: &Summary) -> Html {
    html! {
        <section>
            <dl class="figures">
                { figure(text.accuracy_score(), text.percent(summary.accuracy.round() as usize)) }
                { figure(text.hits_made(), text.number(summary.hits)) }
                { figure(text.hits_expected(), text.decimal(summary.expected_hits)) }
            </dl>
            <p class="aside">{ text.numbers_explained() }</p>
        </section>
    }
}

fn race(text: &Text, review: &Review, exchange: &Exchange) -> Html {
    let line = |side: Side| {
        let hits = exchange.view(side).strokes().scan(0, |hits, stroke| {
            *hits += stroke
                .shots
                .iter()
                .filter(|shot| shot.answer.is_hit())
                .count();
            Some(*hits)
        });
        Series {
            name: text.player(&review.player(side)),
            values: [0].into_iter().chain(hits).collect(),
        }
    };
    let sides = [review.side, review.side.other()];
    let scores = sides.map(|side| text.score(&review.player(side), exchange.view(side)));
    let [own, other] = sides.map(|side| exchange.view(side).stroke_count());
    let cells = (exchange.setup().makeup.ships())
        .map(|(_, kind)| usize::from(kind.length()))
        .sum();
    chart(&Chart {
        title: text.the_race(),
        summary: Sentence::join(scores, ". "),
        range: [0, cells],
        ends: [text.hits_by_shot(), text.shot_count(own.max(other))],
        lines: Vec::from(sides.map(line)),
        cursor: Some(review.step),
    })
}

fn costliest(ui: &Ui, review: &Review, summary: &Summary) -> Html {
    let (text, grades) = (&ui.text, review.grades());
    let errors = (summary.costliest.iter()).filter_map(|&step| Some((step, (*grades.get(step)?)?)));
    let go = |action| go_to(ui, action);
    html! {
        <section>
            <h3>{ text.costliest() }</h3>
            <ol class="costliest">
                for (place, (step, grade)) in errors.enumerate() {
                    <li>
                        <Button class="quiet" hook={(place == 0).then_some("worst")} label={text.numbered_stroke(step + 1, grade)} onclick={go(ReviewAction::Seek(step))} />
                        { badge(text, grade.verdict) }
                        <Button hook="retry" label={text.try_again()} onclick={go(ReviewAction::Retry(step))} />
                    </li>
                }
            </ol>
        </section>
    }
}
