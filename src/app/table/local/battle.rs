//! A game under way, with both fleets: what is aimed at, and how much of it has been drawn.

use std::rc::Rc;

use crate::{
    ai::general::Odds,
    app::table::{Aim, Playback, Playhead},
    rules::{
        Side,
        general::{Game, View},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Battle {
    pub game: Game,
    pub aim: Aim,
    /// The odds were shown during play.
    pub assisted: bool,
    /// When it ended, in milliseconds since 1970.
    pub ended: Option<u64>,
    /// It has ended, and the result has not been on screen yet.
    pub result_unseen: bool,
    pub odds_wanted: bool,
    pub odds: Option<(View, Rc<Odds>)>,
    pub playhead: Playhead,
}

impl Battle {
    /// The game with all its shots drawn.
    pub fn new(game: Game) -> Self {
        Self {
            playhead: Playhead::at_the_end_of(game.exchange()),
            game,
            aim: Aim::default(),
            assisted: false,
            ended: None,
            result_unseen: false,

            odds_wanted: false,
            odds: None,
        }
    }

    pub const fn playback(&self) -> Playback<'_> {
        Playback::new(self.game.exchange(), self.playhead.drawn)
    }

    /// Skips what is left to show. The next player has not asked for the odds.
    pub fn draw_all(&mut self) {
        self.playhead = Playhead::at_the_end_of(self.game.exchange());
        self.odds_wanted = false;
    }

    /// The odds for the overlay, if they are wanted and up to date.
    pub fn odds_for(&self, side: Side) -> Option<&Rc<Odds>> {
        let (view, odds) = self.odds.as_ref()?;
        (self.odds_wanted && *view == self.playback().view(side)).then_some(odds)
    }
}
