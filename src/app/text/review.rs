//! What the review says of the game and of the place in it.

use super::{Sentence, Text};
use crate::{
    app::{
        record::Played,
        screens::review::{Battle, Review, Source},
    },
    rules::{Cell, general::Call},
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
            None => self.all_sunk(review.strokes()),
        }
    }

    pub fn position(&self, review: &Review) -> Sentence {
        match review.strokes() {
            shots if review.worst_step() == Some(review.step) => {
                self.worst_shot(review.step + 1, shots)
            }
            shots if review.step < shots => self.shot_of(review.step + 1, shots),
            _ => self.the_end(),
        }
    }

    /// The stroke in view, with its answer if that is known.
    pub fn stroke_in_view(&self, review: &Review) -> Option<Sentence> {
        let call = review.call_in_view()?;
        let answered = review.answered();
        let stroke = answered.as_ref().and_then(|view| view.strokes().last());
        Some(match (stroke, call.launch()) {
            (Some(stroke), _) => self.stroke(stroke),
            (None, Some(launch)) => self.launch_name(launch),
            (None, None) => self.cell_name(*call.cells().first()?),
        })
    }

    /// What to do for a second try.
    pub fn how_to_retry(&self, review: &Review) -> Sentence {
        match review.launch_in_view() {
            Some(launch) => {
                Sentence::join([self.aim_again(), self.how_to_aim(launch.weapon())], " ")
            }
            None => self.choose_again(),
        }
    }

    pub fn cannot_try(&self, cell: Cell, review: &Review) -> Sentence {
        match review.call_in_view() {
            None => self.step_back_to_try(),
            Some(Call::Launch(_)) => self.reaches_nothing(),
            Some(_) if review.setup().sea.land().contains(cell) => self.is_land(cell),
            Some(_) => self.was_called(cell),
        }
    }
}
