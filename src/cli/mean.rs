use std::fmt;

use serde::Serialize;

/// A mean over games.
#[derive(Serialize)]
pub struct Mean {
    mean: f64,
    /// There is none for a single match.
    standard_error: Option<f64>,
}

impl Mean {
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

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}", self.mean)?;
        self.standard_error
            .map_or(Ok(()), |error| write!(f, " ± {error:.2}"))
    }
}
