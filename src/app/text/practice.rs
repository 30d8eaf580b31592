//! Practice.

use super::{Sentence, Text};
use crate::{
    app::screens::practice::{Practice, ROUND},
    rules::Rule,
};

impl Text {
    pub fn practice_headline(&self, practice: &Practice) -> Sentence {
        match (&practice.drill, practice.chosen) {
            (None, _) if practice.is_over() => self.round_over(),
            (None, _) => self.thinking(),
            (Some(_), None) => self.find_the_best(),
            (Some(drill), Some(cell)) if drill.accepts(cell) => self.right_answer(cell),
            (Some(drill), Some(cell)) => {
                // The explanation names a cell, and the headline must name the same.
                let named = practice
                    .grade()
                    .map(|grade| grade.best)
                    .filter(|&best| best != cell);
                self.wrong_answer(named.unwrap_or(drill.answer))
            }
        }
    }

    /// Where the position is from, and once it is answered, why.
    pub fn practice_note(&self, practice: &Practice) -> Sentence {
        let Some(drill) = &practice.drill else {
            return Sentence::default();
        };
        let Some(cell) = practice.chosen else {
            let own = practice.is_own.then(|| self.from_own_game());
            let apart =
                (drill.view.setup().rules.has(Rule::Apart)).then(|| self.rule_hint(Rule::Apart));
            let task = self.good_cells(drill.good().len());
            return Sentence::join(own.into_iter().chain([task]).chain(apart), " ");
        };
        let advice = self.advice_on(drill.lesson);
        let exact = practice.odds_are_exact();
        match practice.grade() {
            Some(grade) if grade.hunts_on_freely || !drill.accepts(cell) => {
                self.grade(grade, exact)
            }
            Some(grade) => Sentence::join([self.grade(grade, exact), advice], " "),
            None => advice,
        }
    }

    /// What to take away from a round.
    pub fn round_lesson(&self, practice: &Practice) -> [Sentence; 2] {
        let lesson = practice
            .hardest()
            .map(|lesson| self.lesson_is(&self.advice_on(lesson)));
        [
            self.solved_count(practice.solved(), ROUND),
            lesson.unwrap_or_else(|| self.perfect_round()),
        ]
    }
}
