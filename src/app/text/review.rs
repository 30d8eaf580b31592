//! What the coach says, in the review and in practice.

use super::{Sentence, Text};
use crate::{
    ai::coach::{Grade, Verdict},
    app::{
        record::Played,
        screens::{
            practice::Practice,
            review::{Duel, Review, Source},
        },
    },
    rules::{Cell, Rule},
};

/// An error that costs less than this rounds to nothing.
const LEAST_COST: f64 = 0.05;

impl Text {
    pub fn game_line(&self, review: &Review) -> Sentence {
        let Some(Duel { entry, exchange }) = review.duel.as_deref() else {
            return match review.source {
                Source::Daily(day) => Sentence::join([self.daily(), self.day(day)], " · "),
                _ => Sentence::default(),
            };
        };
        let winner = (exchange.outcome()).map(|outcome| self.won(&review.player(outcome.winner)));
        let assisted = entry.assisted.then(|| self.assisted());
        let doubt = match &entry.record {
            Played::Whole(_) => None,
            Played::OneSided(game) if game.lied => {
                Some(self.was_false(&review.player(game.side.other())))
            }
            Played::OneSided(game) => Some(self.was_unchecked(&review.player(game.side.other()))),
        };
        Sentence::join(winner.into_iter().chain(assisted).chain(doubt), " · ")
    }

    pub fn review_ending(&self, review: &Review) -> Sentence {
        match &review.duel {
            Some(duel) => self.ending(&duel.exchange, |side| review.player(side)),
            None => self.all_sunk(review.shots().len()),
        }
    }

    pub fn position(&self, review: &Review) -> Sentence {
        match review.shots().len() {
            shots if review.step < shots => self.shot_of(review.step + 1, shots),
            _ => self.the_end(),
        }
    }

    pub fn cannot_try(&self, cell: Cell, review: &Review) -> Sentence {
        match review.cell_in_view() {
            None => self.step_back_to_try(),
            Some(_) if review.setup().sea.land().contains(cell) => self.is_land(cell),
            Some(_) => self.was_called(cell),
        }
    }

    /// A grade in plain words: for an error, why it is one, what was better and what it cost.
    pub fn grade(&self, grade: &Grade, exact: bool) -> Sentence {
        let &Grade { cell, best, .. } = grade;
        let chance = &self.chance(grade.chance, exact);
        match (grade.reason, grade.verdict) {
            (None, Verdict::Best) => self.graded_best(cell, chance),
            (None, _) => self.graded_sound(cell, chance, best),
            (Some(reason), _) => {
                let cost = &self.decimal(grade.cost.max(LEAST_COST));
                Sentence::join(
                    [self.reason(reason.lesson), self.graded_error(best, cost)],
                    " ",
                )
            }
        }
    }

    pub fn practice_headline(&self, practice: &Practice) -> Sentence {
        match (&practice.drill, practice.chosen) {
            (None, _) => self.thinking(),
            (Some(_), None) => self.find_the_best(),
            (Some(drill), Some(cell)) if cell == drill.answer => self.right_answer(cell),
            (Some(drill), Some(_)) => self.wrong_answer(drill.answer),
        }
    }

    /// Where the position is from, and once it is answered, why.
    pub fn practice_note(&self, practice: &Practice) -> Sentence {
        let Some((drill, _)) = practice.drill.as_ref().zip(practice.chosen) else {
            let task = match practice.is_own {
                _ if practice.drill.is_none() => Sentence::default(),
                true => self.from_own_game(),
                false => self.one_best_cell(),
            };
            let apart =
                (practice.drill.as_ref()).filter(|it| it.view.setup().rules.has(Rule::Apart));
            return Sentence::join(
                [task]
                    .into_iter()
                    .chain(apart.map(|_| self.rule_hint(Rule::Apart))),
                " ",
            );
        };
        let advice = self.advice_on(drill.lesson);
        match practice.grade() {
            Some(grade) if grade.cell == drill.answer => {
                Sentence::join([self.grade(grade, practice.odds_are_exact()), advice], " ")
            }
            Some(grade) => self.answered(
                &self.cell_name(grade.cell),
                &self.grade(grade, practice.odds_are_exact()),
            ),
            None => advice,
        }
    }
}
