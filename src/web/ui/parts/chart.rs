//! Line charts, as SVG.

use yew::prelude::*;

use crate::{app::text::Sentence, rules::spelled::join};

const WIDTH: usize = 1000;
const HEIGHT: usize = 300;

pub struct Series {
    pub name: Sentence,
    /// One value for each step along the chart.
    pub values: Vec<usize>,
}

pub struct Chart {
    pub title: Sentence,
    /// What the chart shows, in words, for those who cannot see it.
    pub summary: Sentence,
    /// The values at the bottom and at the top.
    pub range: [usize; 2],
    /// What stands under each end.
    pub ends: [Sentence; 2],
    /// The first is drawn solid and the second dotted.
    pub lines: Vec<Series>,
    /// The step to mark.
    pub cursor: Option<usize>,
}

pub fn chart(chart: &Chart) -> Html {
    let longest = chart.lines.iter().map(|line| line.values.len()).max();
    let steps = longest.unwrap_or(0).max(2) - 1;
    let x = |step: usize| step.min(steps) * WIDTH / steps;
    let [bottom, top] = chart.range;
    let y = |value: usize| top.saturating_sub(value).saturating_mul(HEIGHT) / (top - bottom).max(1);
    let path = |line: &Series| {
        let values = line.values.iter().enumerate();
        let points = values.map(|(step, &value)| format!("{} {}", x(step), y(value)));
        // A line of one point is drawn level across the chart.
        let rest = if longest == Some(1) { WIDTH } else { 0 };
        format!("M{}h{rest}", join(points, "L"))
    };
    let styled = || chart.lines.iter().zip(["first", "second"]);
    html! {
        <figure class="chart">
            <figcaption>
                <h3>{ chart.title.clone() }</h3>
                for (line, class) in styled() {
                    <p {class}>{ line.name.clone() }</p>
                }
            </figcaption>
            <div class="scale">{ Sentence::verbatim(top) }{ Sentence::verbatim(bottom) }</div>
            <svg viewBox={format!("0 0 {WIDTH} {HEIGHT}")} preserveAspectRatio="none" role="img" aria-label={chart.summary.clone()}>
                <path class="rules" d={format!("M0 0H{WIDTH}M0 {}H{WIDTH}M0 {HEIGHT}H{WIDTH}", HEIGHT / 2)} />
                if let Some(step) = chart.cursor {
                    <path class="cursor" d={format!("M{} 0V{HEIGHT}", x(step))} />
                }
                for (line, class) in styled() {
                    <path {class} d={path(line)} />
                }
            </svg>
            <div class="ends">{ for chart.ends.clone() }</div>
        </figure>
    }
}
