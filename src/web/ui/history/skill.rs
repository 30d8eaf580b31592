use yew::prelude::*;

use crate::{
    ai::Level,
    app::{
        progress::{FEWEST_TO_COMPARE, Figures},
        text::Text,
    },
    web::ui::parts::{Chart, Series, chart},
};

/// With more games than this, each point of the chart is the mean of several.
const MOST_POINTS: usize = 60;

/// The luck-free figure and par, game by game from the oldest. A few games get no chart.
pub fn view(text: &Text, games: &[Figures]) -> Option<Html> {
    if games.len() < FEWEST_TO_COMPARE {
        return None;
    }
    let line = |figure: fn(&Figures) -> f64| -> Vec<usize> {
        let batches = games.chunks(games.len().div_ceil(MOST_POINTS).max(1));
        let mean = |batch: &[Figures]| batch.iter().map(figure).sum::<f64>() / batch.len() as f64;
        batches.map(|batch| mean(batch).round() as usize).collect()
    };
    let (own, par) = (line(|it| it.skill), line(|it| it.par));
    let all = || own.iter().chain(&par).copied();
    Some(chart(&Chart {
        title: text.skill_over_time(),
        summary: text.skill_summary(*own.first()?, *own.last()?),
        range: [
            all().min()?.saturating_sub(1) / 5 * 5,
            (all().max()? / 5).saturating_add(1).saturating_mul(5),
        ],
        ends: [text.first_game(), text.latest_game()],
        lines: vec![
            Series {
                name: text.you(),
                values: own,
            },
            Series {
                name: text.computer(Level::Admiral),
                values: par,
            },
        ],
        cursor: None,
    }))
}
