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
        let name = daily.number().map_or_else(
            || self.daily(),
            |it| self.daily_number(&Sentence::verbatim(it)),
        );
        let score = self.can_you_beat(&self.shot_count(daily.solo.view().shots().len()));
        let par = figures.map(|it| self.an_expert_needs(it.par.round() as usize));
        let lines = [
            Sentence::join(
                [self.game_name(), name, Sentence::verbatim(daily.day)],
                " · ",
            ),
            Sentence::join([score].into_iter().chain(par), " "),
        ];
        let streak = (streak > 1).then(|| format!("🔥 {}", self.days_in_a_row(streak).plain()));
        let lines = lines
            .iter()
            .map(Sentence::plain)
            .chain(streak)
            .chain(daily.emoji());
        lines.collect::<Vec<_>>().join("\n")
    }
}
