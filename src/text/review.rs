//! The review.

use super::{Sentence, Text};
use crate::{
    ai::review::{Grade, Verdict},
    history::Played,
    review::Review,
    rules::Cell,
};

impl Text {
    pub fn game_line(&self, review: &Review) -> Sentence {
        let outcome = review.exchange.outcome();
        let winner = outcome.map(|outcome| self.won(&review.player(outcome.winner)));
        let assisted = review.entry.assisted.then(|| self.assisted());
        let doubt = match &review.entry.record {
            Played::Whole(_) => None,
            Played::OneSided(game) if game.lied => {
                Some(self.was_false(&review.player(game.side.other())))
            }
            Played::OneSided(game) => Some(self.was_unchecked(&review.player(game.side.other()))),
        };
        Sentence::join(winner.into_iter().chain(assisted).chain(doubt), " · ")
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
            Some(_) if review.exchange.setup().sea.land().contains(cell) => self.is_land(cell),
            Some(_) => self.was_called(cell),
        }
    }

    /// A grade in plain words.
    pub fn grade(&self, grade: &Grade, exact: bool) -> Sentence {
        let &Grade { cell, best, .. } = grade;
        let chance = &self.chance(grade.chance, exact);
        let best_chance = &self.chance(grade.best_chance, exact);
        match grade.verdict {
            Verdict::Best => self.graded_best(cell, chance),
            Verdict::Sound => self.graded_sound(cell, chance, best, best_chance),
            Verdict::Hunting => self.graded_hunting(cell, chance, best, best_chance),
            Verdict::Loose | Verdict::Mistake => self.graded_error(cell, chance, best, best_chance),
            Verdict::Impossible => self.graded_impossible(cell, best, best_chance),
        }
    }
}
