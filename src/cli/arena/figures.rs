//! What one shooter's games come to.

use std::{collections::BTreeMap, time::Duration};

use serde::Serialize;

use crate::{
    ai::coach::Summary,
    cli::{mean::Mean, shooter::Shooter},
};

/// What is kept of one game.
pub struct GameResult {
    /// In turns where a turn can be several shots, and otherwise in shots.
    pub length: usize,
    pub shots: usize,
    pub moves: Vec<Duration>,
    pub review: Option<Summary>,
}

/// The games that are counted of one match.
pub type Match = Vec<GameResult>;

#[derive(Serialize)]
pub struct ShooterFigures {
    pub shooter: Shooter,
    #[serde(flatten)]
    pub length: Mean,
    pub shots: Mean,
    pub median: f64,
    /// How many games had each length.
    pub histogram: BTreeMap<usize, usize>,
    /// How much shorter its games were than the last shooter's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub saved: Option<Mean>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<Mean>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck: Option<Mean>,
    /// The total of a game's costs, in shots.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Mean>,
    /// The luck-free figure, which is par plus that cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<Mean>,
    pub move_ms: MoveTimes,
    pub game_ms: f64,
}

#[derive(Serialize)]
pub struct MoveTimes {
    pub mean: f64,
    pub p99: f64,
    pub max: f64,
}

impl ShooterFigures {
    /// There is at least one game, with at least one move. `rival` played the same matches.
    pub fn new(shooter: Shooter, matches: &[Match], rival: Option<&[Match]>) -> Self {
        let games = || matches.iter().flatten();
        let mut histogram = BTreeMap::new();
        for game in games() {
            *histogram.entry(game.length).or_default() += 1;
        }
        let moves = games().flat_map(|game| &game.moves);
        let moves = sorted(moves.map(|time| time.as_secs_f64() * 1e3));
        let thought: f64 = moves.iter().sum();
        let reviewed = |value: fn(&Summary) -> f64| {
            let has_reviews = games().all(|game| game.review.is_some());
            has_reviews.then(|| mean(matches, |game| game.review.as_ref().map_or(0.0, value)))
        };
        Self {
            shooter,
            length: mean(matches, |game| game.length as f64),
            shots: mean(matches, |game| game.shots as f64),
            median: quantile(&sorted(games().map(|game| game.length as f64)), 0.5),
            histogram,
            saved: rival.map(|rival| saved(matches, rival)),
            accuracy: reviewed(|review| review.accuracy),
            luck: reviewed(|review| review.hits as f64 - review.expected_hits),
            cost: reviewed(|review| review.account.cost().shots()),
            skill: reviewed(|review| review.skill),
            move_ms: MoveTimes {
                mean: thought / moves.len() as f64,
                p99: quantile(&moves, 0.99),
                max: quantile(&moves, 1.0),
            },
            game_ms: thought / games().count() as f64,
        }
    }
}

fn mean(matches: &[Match], value: impl Fn(&GameResult) -> f64) -> Mean {
    let values = matches
        .iter()
        .map(|games| games.iter().map(&value).collect());
    Mean::of(&values.collect::<Vec<_>>())
}

fn saved(matches: &[Match], rival: &[Match]) -> Mean {
    let savings = matches.iter().zip(rival).map(|(own, other)| {
        let games = own.iter().zip(other);
        games
            .map(|(own, other)| other.length as f64 - own.length as f64)
            .collect()
    });
    Mean::of(&savings.collect::<Vec<_>>())
}

fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_unstable_by(f64::total_cmp);
    values
}

fn quantile(sorted: &[f64], share: f64) -> f64 {
    let place = (sorted.len() - 1) as f64 * share;
    (sorted[place.floor() as usize] + sorted[place.ceil() as usize]) / 2.0
}
