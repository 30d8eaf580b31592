//! Numbers, chances and dates.

use super::{Sentence, Text};
use crate::app::grid::Chance;

/// Below this, every region writes a whole number alike, so a grid of them need not ask the browser.
const GROUPED_FROM: usize = 1_000;

impl Text {
    pub fn number(&self, number: usize) -> Sentence {
        Sentence(match number {
            ..GROUPED_FROM => number.to_string(),
            _ => self.locale.whole(number),
        })
    }

    /// The size of a number, to one decimal.
    pub fn decimal(&self, value: f64) -> Sentence {
        Sentence(self.locale.tenths(value.abs()))
    }

    pub fn signed(&self, value: f64) -> Sentence {
        let sign = match (value * 10.0).round() as i64 {
            ..0 => "−",
            0 => "",
            1.. => "+",
        };
        Sentence(format!("{sign}{}", self.decimal(value).0))
    }

    pub fn date(&self, time: u64) -> Sentence {
        Sentence(self.locale.date(time))
    }

    /// A chance as a cell shows it. An estimate has a tilde.
    pub fn chance_figure(&self, chance: Chance) -> Sentence {
        match chance.exact {
            true => whole_percent(chance.share),
            false => Sentence(format!("~{}", (chance.share * 100.0).round() as usize)),
        }
    }

    pub fn chance(&self, share: f64, exact: bool) -> Sentence {
        let percentage = self.percentage(&whole_percent(share));
        if exact {
            percentage
        } else {
            self.about(&percentage)
        }
    }

    pub fn odds_legend(&self, exact: bool) -> Sentence {
        if exact {
            self.exact_legend()
        } else {
            self.estimate_legend()
        }
    }
}

/// Only the impossible is 0, and only the certain is 100.
fn whole_percent(share: f64) -> Sentence {
    Sentence(match (share * 100.0).round() as usize {
        0 if share > 0.0 => "<1".into(),
        100 if share < 1.0 => ">99".into(),
        whole => whole.to_string(),
    })
}
