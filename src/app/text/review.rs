//! What the review says of the game and of the place in it.

use super::{Sentence, Text};
use crate::{
    app::{
        record::Played,
        screens::review::{Battle, Review, Source},
    },
    rules::Cell,
};

impl Text {
    pub fn game_line(&self, review: &Review) -> Sentence {
        let Some(Battle { entry, exchange }) = review.battle.as_deref() else {
            return match review.source {
                Source::Daily(day) => Sentence::join([self.daily(), self.day(day)], " · "),
                Source::Challenge(..) => self.challenge(),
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
        match &review.battle {
            Some(battle) => self.ending(&battle.exchange, |side| review.player(side)),
            None => self.all_sunk(review.shots().len()),
        }
    }

    pub fn position(&self, review: &Review) -> Sentence {
        match review.shots().len() {
            shots if review.worst_step() == Some(review.step) => {
                self.worst_shot(review.step + 1, shots)
            }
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
}
