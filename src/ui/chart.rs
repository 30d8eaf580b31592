//! Line charts, as SVG.

use yew::prelude::*;

use super::controls::{group, tag};
use crate::rules::spelled::join;

const WIDTH: usize = 1000;
const HEIGHT: usize = 300;

pub struct Line {
    pub name: String,
    /// One value for each step along the chart.
    pub values: Vec<usize>,
}

pub struct Chart {
    pub title: &'static str,
    /// What the chart shows, in words, for those who cannot see it.
    pub summary: String,
    /// The value at the top, and how it is written.
    pub top: (usize, String),
    /// What stands under each end.
    pub ends: [String; 2],
    /// The first is drawn solid and the second dashed.
    pub lines: Vec<Line>,
    /// The step to mark.
    pub cursor: Option<usize>,
}

impl Chart {
    pub fn view(self) -> Html {
        let steps = self
            .lines
            .iter()
            .map(|line| line.values.len())
            .max()
            .unwrap_or(0)
            .max(2)
            - 1;
        let x = |step: usize| step * WIDTH / steps;
        let y = |value: usize| HEIGHT.saturating_sub(value * HEIGHT / self.top.0.max(1));
        let path = |class: &'static str, points: String| html! { <path {class} d={points} /> };
        let rules = path(
            "rules",
            format!("M0 0H{WIDTH}M0 {}H{WIDTH}M0 {HEIGHT}H{WIDTH}", HEIGHT / 2),
        );
        let cursor = self
            .cursor
            .map(|step| path("cursor", format!("M{} 0V{HEIGHT}", x(step.min(steps)))));
        let styled = || self.lines.iter().zip(["first", "second"]);
        let lines = styled().map(|(line, class)| {
            let points = line
                .values
                .iter()
                .enumerate()
                .map(|(step, &value)| format!("{} {}", x(step), y(value)));
            // The closing stub makes a line of one point show as a dot.
            path(class, format!("M{}h0.1", join(points, "L")))
        });
        let plot = html! {
            <svg viewBox={format!("0 0 {WIDTH} {HEIGHT}")} preserveAspectRatio="none" role="img" aria-label={self.summary.clone()}>
                { rules }
                { for cursor }
                { for lines }
            </svg>
        };
        let legend = styled().map(|(line, class)| tag("span", class, line.name.clone()));
        let [first, last] = self.ends.clone();
        group(
            "figure",
            "chart",
            [
                group(
                    "figcaption",
                    "",
                    [tag("h3", "", self.title)].into_iter().chain(legend),
                ),
                group(
                    "div",
                    "scale",
                    [tag("span", "", self.top.1.clone()), tag("span", "", "0")],
                ),
                plot,
                group(
                    "div",
                    "ends",
                    [tag("span", "", first), tag("span", "", last)],
                ),
            ],
        )
    }
}
