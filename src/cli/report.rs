//! The arena's figures, as text or JSON.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::{
    arena::{Options, Outcome},
    placer::Placer,
    shooter::Shooter,
};
use crate::rules::{Fleet, Rule, Rules};

/// The most rows in a printed histogram, and its longest bar.
const ROWS: usize = 16;
const BAR: usize = 40;

#[derive(Serialize)]
pub struct Report {
    rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    placer: Option<Placer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fleet: Option<Fleet>,
    games: u32,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    match_length: Option<u32>,
    seed: u64,
    /// What a game's length is counted in.
    unit: &'static str,
    shooters: Vec<Figures>,
}

#[derive(Serialize)]
struct Figures {
    shooter: Shooter,
    #[serde(flatten)]
    length: Estimate,
    median: f64,
    /// How many games had each length.
    histogram: BTreeMap<usize, usize>,
    /// How much shorter its games were than the last shooter's.
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<Estimate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<Estimate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    luck: Option<Estimate>,
    move_ms: MoveTimes,
    game_ms: f64,
}

#[derive(Serialize)]
struct MoveTimes {
    mean: f64,
    p99: f64,
    max: f64,
}

/// A mean over games.
#[derive(Serialize)]
pub struct Estimate {
    mean: f64,
    /// There is none for a single match.
    standard_error: Option<f64>,
}

impl Estimate {
    /// The games of one match are not independent, so the error is taken between matches.
    pub fn of(matches: &[Vec<f64>]) -> Self {
        let games = matches.iter().map(Vec::len).sum::<usize>() as f64;
        let mean = matches.iter().flatten().sum::<f64>() / games;
        let excess = |games: &Vec<f64>| games.iter().map(|value| value - mean).sum::<f64>();
        let squares: f64 = matches.iter().map(|games| excess(games).powi(2)).sum();
        let count = matches.len() as f64;
        Self {
            mean,
            standard_error: (count > 1.0).then(|| (squares * count / (count - 1.0)).sqrt() / games),
        }
    }
}

impl Report {
    /// `results` holds each shooter's matches. There is at least one game, with at least one move.
    pub fn new(options: &Options, results: &[Vec<Vec<Outcome>>]) -> Self {
        let in_turns = options.rules.has(Rule::Salvo) || options.rules.has(Rule::Again);
        let length = |game: &Outcome| if in_turns { game.turns } else { game.shots };
        let baseline = results.last().map_or(&[][..], Vec::as_slice);
        let figures = |(index, matches): (usize, &Vec<Vec<Outcome>>)| {
            let estimate = |value: &dyn Fn(&Outcome, &Outcome) -> Option<f64>| {
                let pairs = matches.iter().zip(baseline);
                let values = pairs.map(|(own, other)| {
                    own.iter()
                        .zip(other)
                        .map(|(own, other)| value(own, other))
                        .collect()
                });
                values
                    .collect::<Option<Vec<Vec<f64>>>>()
                    .map(|values| Estimate::of(&values))
            };
            let games = matches.iter().flatten();
            let mut histogram = BTreeMap::new();
            for game in games.clone() {
                *histogram.entry(length(game)).or_default() += 1;
            }
            let lengths: Vec<Vec<f64>> = matches
                .iter()
                .map(|games| games.iter().map(|game| length(game) as f64).collect())
                .collect();
            let moves = sorted(
                games
                    .flat_map(|game| &game.moves)
                    .map(|time| time.as_secs_f64() * 1e3),
            );
            let thought: f64 = moves.iter().sum();
            Figures {
                shooter: options.shooters[index],
                length: Estimate::of(&lengths),
                median: quantile(&sorted(lengths.into_iter().flatten()), 0.5),
                histogram,
                saved: estimate(&|own, other| {
                    (index + 1 < results.len()).then(|| length(other) as f64 - length(own) as f64)
                }),
                accuracy: estimate(&|game, _| Some(game.review.as_ref()?.accuracy)),
                luck: estimate(&|game, _| {
                    let review = game.review.as_ref()?;
                    Some(review.hits as f64 - review.expected_hits)
                }),
                move_ms: MoveTimes {
                    mean: thought / moves.len() as f64,
                    p99: quantile(&moves, 0.99),
                    max: quantile(&moves, 1.0),
                },
                game_ms: thought / f64::from(options.games),
            }
        };
        Self {
            rules: options.rules,
            placer: options.fleet.is_none().then_some(options.placer),
            fleet: options.fleet,
            games: options.games,
            match_length: options.match_length,
            seed: options.seed,
            unit: if in_turns { "turns" } else { "shots" },
            shooters: results.iter().enumerate().map(figures).collect(),
        }
    }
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

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}", self.mean)?;
        self.standard_error
            .map_or(Ok(()), |error| write!(f, " ± {error:.2}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = if self.rules == Rules::CLASSIC {
            "classic".into()
        } else {
            self.rules.to_string()
        };
        write!(
            f,
            "games: {}, rules: {rules}, seed: {}",
            self.games, self.seed
        )?;
        if let Some(placer) = self.placer {
            write!(f, ", placer: {}", word(placer))?;
        }
        if let Some(fleet) = self.fleet {
            write!(f, ", fleet: {fleet}")?;
        }
        if let Some(length) = self.match_length {
            write!(f, ", counting games 2 to {length} of each match")?;
        }
        writeln!(f)?;
        let baseline = self
            .shooters
            .last()
            .map(|last| word(last.shooter))
            .unwrap_or_default();
        for figures in &self.shooters {
            let (unit, MoveTimes { mean, p99, max }) = (self.unit, &figures.move_ms);
            writeln!(f, "\n{}", word(figures.shooter))?;
            writeln!(f, "  mean      {} {unit}", figures.length)?;
            writeln!(f, "  median    {} {unit}", figures.median)?;
            if let Some(saved) = &figures.saved {
                writeln!(f, "  saved     {saved} {unit} on {baseline}")?;
            }
            if let (Some(accuracy), Some(luck)) = (&figures.accuracy, &figures.luck) {
                writeln!(f, "  accuracy  {accuracy}\n  luck      {luck} hits")?;
            }
            writeln!(
                f,
                "  per move  {mean:.3} ms, 99th percentile {p99:.3} ms, slowest {max:.3} ms"
            )?;
            writeln!(f, "  per game  {:.2} ms", figures.game_ms)?;
            write_histogram(f, &figures.histogram)?;
        }
        Ok(())
    }
}

fn word(name: impl fmt::Debug) -> String {
    format!("{name:?}").to_lowercase()
}

fn write_histogram(f: &mut fmt::Formatter<'_>, games: &BTreeMap<usize, usize>) -> fmt::Result {
    let (Some(&shortest), Some(&longest)) = (games.keys().min(), games.keys().max()) else {
        return Ok(());
    };
    let width = if longest - shortest < ROWS { 1 } else { 5 };
    let rows: Vec<(usize, usize)> = (shortest / width..=longest / width)
        .map(|row| row * width)
        .map(|from| {
            (
                from,
                games
                    .range(from..from + width)
                    .map(|(_, count)| count)
                    .sum(),
            )
        })
        .collect();
    let tallest = rows.iter().map(|&(_, count)| count).max().unwrap_or(1);
    for (from, count) in rows {
        let label = match width {
            1 => from.to_string(),
            _ => format!("{from}-{}", from + width - 1),
        };
        let bar = "#".repeat((count * BAR).div_ceil(tallest));
        writeln!(f, "  {label:>7} {count:>7} {bar}")?;
    }
    Ok(())
}
