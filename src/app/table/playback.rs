//! Strokes are saved at once and drawn one by one. This is the battle as far as it has been drawn.

use super::Change;
use crate::rules::{
    Side,
    general::{Answer, Exchange, Stroke, Turn, View},
};

/// The next thing to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    CoinLands,
    NewTurn,
    SameSalvo,
    /// In a face-up game, the other player's grid comes into use.
    ChangeSeat,
    /// The last shot has landed, so the result may show, or End turn.
    ShotLanded,
}

impl Beat {
    /// The pause before it, which leaves time for the animation of the last shot, if that has one.
    /// Hits are never closer than a third of a second, so nothing flashes faster.
    pub const fn pause_ms(self, animated: Option<Answer>) -> u32 {
        match (self, animated) {
            (Self::CoinLands, _) => 1_900,
            (Self::NewTurn | Self::ChangeSeat | Self::ShotLanded, Some(Answer::Sunk(_))) => 1_400,
            (Self::ShotLanded, None) => 0,
            (Self::NewTurn | Self::ShotLanded, _) => 600,
            (Self::SameSalvo, Some(Answer::Sunk(_))) => 800,
            (Self::SameSalvo, Some(Answer::Hit(_))) => 340,
            (Self::SameSalvo, _) => 180,
            (Self::ChangeSeat, _) => 900,
        }
    }
}

/// How many shots of a long run under `again` are reported. The log has the rest.
const LONGEST_RUN: usize = 5;

/// How much of a battle has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playhead {
    /// How many strokes are on the grids.
    pub drawn: usize,
    pub coin_in_air: bool,
    /// The last shot drawn is still playing out, and what follows it must wait.
    pub shot_in_air: bool,
}

impl Playhead {
    pub(super) const AT_THE_TOSS: Self = Self {
        drawn: 0,
        coin_in_air: true,
        shot_in_air: false,
    };

    pub(super) fn at_the_end_of(exchange: &Exchange) -> Self {
        let drawn = exchange.turns().map(Turn::stroke_count).sum();
        Self {
            drawn,
            coin_in_air: false,
            shot_in_air: false,
        }
    }

    /// Lands the coin, or else draws the next shot if there is one.
    pub(super) fn advance(&mut self, exchange: &Exchange) -> Change {
        let landed = std::mem::take(&mut self.coin_in_air);
        self.shot_in_air = false;
        match Playback::new(exchange, self.drawn).next() {
            Some((side, stroke, _)) if !landed => {
                self.drawn += 1;
                self.shot_in_air = exchange.outcome().is_some();
                Change::of(side, stroke)
            }
            _ => Change::Quiet,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Playback<'a> {
    exchange: &'a Exchange,
    drawn: usize,
}

impl<'a> Playback<'a> {
    pub(super) const fn new(exchange: &'a Exchange, drawn: usize) -> Self {
        Self { exchange, drawn }
    }

    /// The turns drawn so far. The last may be drawn only in part.
    pub fn turns(self) -> Vec<Turn<'a>> {
        let mut left = self.drawn;
        let drawn = self.exchange.turns().map_while(|mut turn| {
            if left < turn.stroke_count() {
                turn.shots = turn.shots.get(..left).filter(|_| left > 0)?;
            }
            left -= turn.stroke_count();
            Some(turn)
        });
        drawn.collect()
    }

    /// How many shots that is.
    pub fn shots(self) -> usize {
        self.turns().iter().map(|turn| turn.shots.len()).sum()
    }

    /// What this side knows from the strokes drawn so far.
    pub fn view(self, side: Side) -> View {
        let own = self.turns().into_iter().filter(|turn| turn.side == side);
        self.exchange
            .view(side)
            .rewound(own.map(Turn::stroke_count).sum())
    }

    /// The drawn turns that this side made the last time it had the move. Under `again` there can
    /// be several in a row.
    pub fn last_run(self, side: Side) -> Vec<Turn<'a>> {
        let turns = self.turns();
        let mut runs = turns.chunk_by(|a, b| a.side == b.side);
        runs.rfind(|run| run[0].side == side)
            .unwrap_or_default()
            .to_vec()
    }

    /// Its strokes, as far as a report has room for them.
    pub fn reported(self, side: Side) -> Vec<Stroke<'a>> {
        let run = self.last_run(side);
        let last = &run[run.len().saturating_sub(LONGEST_RUN)..];
        last.iter().flat_map(|turn| turn.strokes()).collect()
    }

    /// The first stroke not yet drawn, who made it, and what kind of beat it falls on.
    pub fn next(self) -> Option<(Side, Stroke<'a>, Beat)> {
        let mut strokes = self.exchange.turns().flat_map(|turn| {
            let beats = std::iter::once(Beat::NewTurn).chain(std::iter::repeat(Beat::SameSalvo));
            turn.strokes()
                .zip(beats)
                .map(move |(stroke, beat)| (turn.side, stroke, beat))
        });
        strokes.nth(self.drawn)
    }
}
