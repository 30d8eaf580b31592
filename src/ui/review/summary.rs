//! A side's game in a few figures: accuracy, luck, the race and the costliest shots.

use yew::prelude::*;

use super::badge;
use crate::{
    ai::review::Summary,
    app::Action,
    browser::page,
    review::{Review, ReviewAction},
    rules::Side,
    text::{Sentence, Text},
    ui::{
        context::Ui,
        parts::{Button, Chart, Series, chart, figure, grid},
    },
};

pub fn view(ui: &Ui, review: &Review) -> Html {
    let summary = review.summary();
    html! {
        <div class="summary">
            if let Some(summary) = &summary {
                { figures(&ui.text, summary) }
            } else if review.shots().is_empty() {
                <p>{ ui.text.no_shots() }</p>
            } else {
                { grading(ui, review) }
            }
            { race(&ui.text, review) }
            { summary.map(|summary| costliest(ui, review, &summary)) }
        </div>
    }
}

fn grading(ui: &Ui, review: &Review) -> Html {
    let grades = review.grades();
    let (graded, all) = (grades.iter().flatten().count(), grades.len());
    let label = ui.text.graded_count(graded, all);
    html! {
        <div class="progress">
            { label.clone() }
            <progress max={all.to_string()} value={graded.to_string()} aria-label={label} />
            <Button
                hook="analyse"
                label={if review.analysing { ui.text.cancel() } else { ui.text.resume() }}
                onclick={ui.on(Action::Review(ReviewAction::Analyse(!review.analysing)))}
            />
        </div>
    }
}

fn figures(text: &Text, summary: &Summary) -> Html {
    html! {
        <section>
            <dl class="figures">
                { figure(text.accuracy_score(), text.percent(summary.accuracy.round() as usize)) }
                { figure(text.hits_made(), text.number(summary.hits)) }
                { figure(text.hits_expected(), text.decimal(summary.expected_hits)) }
                { figure(text.luck(), text.signed(summary.hits as f64 - summary.expected_hits)) }
            </dl>
            <p class="aside">{ text.skill_and_luck() }</p>
        </section>
    }
}

fn race(text: &Text, review: &Review) -> Html {
    let exchange = &review.exchange;
    let line = |side: Side| {
        let hits = exchange.view(side).shots().iter().scan(0, |hits, shot| {
            *hits += usize::from(shot.answer.is_hit());
            Some(*hits)
        });
        Series {
            name: text.player(&review.player(side)),
            values: [0].into_iter().chain(hits).collect(),
        }
    };
    let sides = [review.side, review.side.other()];
    let scores = sides.map(|side| text.score(&review.player(side), exchange.view(side)));
    let [own, other] = sides.map(|side| exchange.view(side).shots().len());
    let cells = (exchange.setup().makeup.ships())
        .map(|(_, kind)| usize::from(kind.length()))
        .sum();
    chart(&Chart {
        title: text.the_race(),
        summary: Sentence::join(scores, ". "),
        top: (cells, text.number(cells)),
        ends: [text.hits_by_shot(), text.shot_count(own.max(other))],
        lines: Vec::from(sides.map(line)),
        cursor: Some(review.step),
    })
}

fn costliest(ui: &Ui, review: &Review, summary: &Summary) -> Html {
    let (text, grades) = (&ui.text, review.grades());
    let errors = (summary.costliest.iter()).filter_map(|&step| Some((step, (*grades.get(step)?)?)));
    let go = |action| {
        ui.send.reform(move |_| {
            match action {
                ReviewAction::Retry(_) => grid::focus("target"),
                _ => page::focus("[type=range]"),
            };
            // On a phone the grid and its explanation are out of sight from here.
            page::find(".board").inspect(|board| board.scroll_into_view());
            Action::Review(action)
        })
    };
    html! {
        <section>
            <h3>{ text.costliest() }</h3>
            if summary.costliest.is_empty() {
                <p>{ text.no_errors() }</p>
            } else {
                <ol class="costliest">
                    for (step, grade) in errors {
                        <li>
                            <Button class="quiet" label={text.numbered_shot(step + 1, grade.cell)} onclick={go(ReviewAction::Seek(step))} />
                            { badge(text, grade.verdict) }
                            <Button hook="retry" label={text.try_again()} onclick={go(ReviewAction::Retry(step))} />
                        </li>
                    }
                </ol>
            }
        </section>
    }
}
