//! The daily challenge.

use super::{Sentence, Text};
use crate::app::{
    calendar::Day,
    progress::Figures,
    table::{Phase, daily::Daily},
};

impl Text {
    pub fn day(&self, day: Day) -> Sentence {
        Sentence(self.locale.day(day.start()))
    }

    pub fn daily_headline(&self, daily: &Daily, phase: Phase) -> Sentence {
        let shots = daily.solo.view().shots().len();
        match phase {
            Phase::Aiming => self.shot_number(shots + 1),
            Phase::Over => self.all_sunk(shots),
            _ => self.shot_number(shots),
        }
    }

    /// The lines to share, less the link.
    pub fn daily_result(&self, daily: &Daily, figures: Option<Figures>, streak: usize) -> String {
        let par = figures.map(|it| self.par_is(it.par.round() as usize));
        let skill = figures.map(|it| self.luck_free_is(&self.decimal(it.skill)));
        let streak = (streak > 1).then(|| Sentence(format!("🔥{streak}")));
        let score = [
            Some(self.shot_count(daily.solo.view().shots().len())),
            par,
            skill,
            streak,
        ];
        let head = [
            format!(
                "{} · {} {}",
                self.game_name().plain(),
                self.daily().plain(),
                daily.day
            ),
            Sentence::join(score.into_iter().flatten(), " · ").plain(),
        ];
        [&head[..], &daily.emoji()].concat().join("\n")
    }
}
