//! The arena's figures, as text or JSON.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::figures::{MoveTimes, ShooterFigures};
use crate::cli::placer::Placer;

/// The most rows in a printed histogram, and its longest bar.
const ROWS: usize = 16;
const BAR: usize = 40;

#[derive(Serialize)]
pub struct ArenaReport {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<&'static str>,
    /// The setup's words, which leave out land that changes from game to game.
    pub rules: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placer: Option<Placer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleet: Option<String>,
    pub games: u32,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_length: Option<u32>,
    pub seed: u64,
    pub unit: Unit,
    pub shooters: Vec<ShooterFigures>,
}

/// What a game's length is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    Shots,
    Turns,
}

impl fmt::Display for ArenaReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = if self.rules.is_empty() {
            "classic"
        } else {
            &self.rules
        };
        write!(
            f,
            "games: {}, rules: {rules}, seed: {}",
            self.games, self.seed
        )?;
        if let Some(preset) = self.preset {
            write!(f, ", preset: {preset}")?;
        }
        if let Some(placer) = self.placer {
            write!(f, ", placer: {}", word(placer))?;
        }
        if let Some(fleet) = &self.fleet {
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
            let (unit, MoveTimes { mean, p99, max }) = (word(self.unit), &figures.move_ms);
            writeln!(f, "\n{}", word(figures.shooter))?;
            writeln!(f, "  mean      {} {unit}", figures.length)?;
            if self.unit == Unit::Turns {
                writeln!(f, "            {} shots", figures.shots)?;
            }
            writeln!(f, "  median    {} {unit}", figures.median)?;
            if let Some(saved) = &figures.saved {
                writeln!(f, "  saved     {saved} {unit} on {baseline}")?;
            }
            if let (Some(accuracy), Some(luck)) = (&figures.accuracy, &figures.luck) {
                writeln!(f, "  accuracy  {accuracy}\n  luck      {luck} hits")?;
            }
            if let (Some(cost), Some(skill)) = (&figures.cost, &figures.skill) {
                writeln!(f, "  cost      {cost} shots\n  skill     {skill} shots")?;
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
