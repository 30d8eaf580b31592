//! A game under way: what is aimed at, and how much of it has been drawn.

use std::rc::Rc;

use super::{Remark, call};
use crate::{
    ai::Odds,
    rules::{CallError, Cell, Game, Rule, Ship, Shot, Side, View},
};

/// The next thing to show. The page chooses the pause before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    CoinLands,
    NewTurn,
    SameSalvo,
    /// In a face-up game, the other player's grid comes into use.
    ChangeSeat,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub game: Game,
    pub aimed: Vec<Cell>,
    /// The odds were shown during play.
    pub assisted: bool,
    /// When it ended, in milliseconds since 1970.
    pub ended: Option<u64>,
    pub coin_in_air: bool,
    pub odds_wanted: bool,
    pub(super) odds: Option<(View, Rc<Odds>)>,
    /// Shots are saved at once and drawn one by one. This counts those drawn.
    drawn: usize,
}

impl Battle {
    /// The game with all its shots drawn.
    pub fn new(game: Game) -> Self {
        Self {
            drawn: game.turns().map(|turn| turn.shots.len()).sum(),
            game,
            aimed: Vec::new(),
            assisted: false,
            ended: None,
            coin_in_air: false,
            odds_wanted: false,
            odds: None,
        }
    }

    pub const fn drawn(&self) -> usize {
        self.drawn
    }

    /// The turns drawn so far. The last may be drawn only in part.
    pub fn drawn_turns(&self) -> Vec<(Side, &[Shot])> {
        let mut left = self.drawn;
        self.game
            .turns()
            .map_while(|turn| {
                let shots = &turn.shots[..left.min(turn.shots.len())];
                left -= shots.len();
                (!shots.is_empty()).then_some((turn.side, shots))
            })
            .collect()
    }

    /// What this side knows from the shots drawn so far.
    pub fn drawn_view(&self, side: Side) -> View {
        let turns = self.drawn_turns();
        let own = turns.iter().filter(|(shooter, _)| *shooter == side);
        self.game
            .view(side)
            .rewound(own.map(|(_, shots)| shots.len()).sum())
    }

    /// The drawn shots that this side made the last time it had the move. Under `again` that can
    /// be several turns in a row.
    pub fn last_shots(&self, side: Side) -> Vec<Shot> {
        let turns = self.drawn_turns();
        let run = turns
            .chunk_by(|a, b| a.0 == b.0)
            .rfind(|run| run[0].0 == side);
        let turns = run.unwrap_or_default().iter();
        turns.flat_map(|(_, shots)| shots.iter().copied()).collect()
    }

    /// As many of the last shots as a full salvo has. The log has the rest of a longer run.
    pub fn reported_shots(&self, side: Side) -> Vec<Shot> {
        let mut shots = self.last_shots(side);
        shots.split_off(shots.len().saturating_sub(Ship::COUNT))
    }

    /// The first shot not yet drawn, who made it, and what kind of beat it falls on.
    pub fn undrawn(&self) -> Option<(Side, Shot, Beat)> {
        let mut shots = self.game.turns().flat_map(|turn| {
            turn.shots.iter().enumerate().map(move |(place, &shot)| {
                let beat = if place == 0 {
                    Beat::NewTurn
                } else {
                    Beat::SameSalvo
                };
                (turn.side, shot, beat)
            })
        });
        shots.nth(self.drawn)
    }

    pub(super) fn draw_next(&mut self) -> Option<(Side, Shot)> {
        let (side, shot, _) = self.undrawn()?;
        self.drawn += 1;
        Some((side, shot))
    }

    /// Skips what is left to show. The next player has not asked for the odds.
    pub(super) fn draw_all(&mut self) {
        (self.coin_in_air, self.odds_wanted) = (false, false);
        while self.draw_next().is_some() {}
    }

    /// The odds for the overlay, if they are wanted and up to date.
    pub fn odds_for(&self, side: Side) -> Option<&Rc<Odds>> {
        let (view, odds) = self.odds.as_ref()?;
        (self.odds_wanted && *view == self.drawn_view(side)).then_some(odds)
    }

    /// A tap on a cell. It returns the call to make, or what to say instead.
    pub(super) fn pick(
        &mut self,
        side: Side,
        cell: Cell,
        aim_first: bool,
    ) -> Result<Vec<Cell>, Remark> {
        self.check_untried(side, &[cell])?;
        let was_aimed = self.aimed.contains(&cell);
        if !self.game.rules().has(Rule::Salvo) {
            if was_aimed || !aim_first {
                return Ok(vec![cell]);
            }
            self.aimed.clear();
        }
        let due = self.game.shots_due();
        Err(if was_aimed {
            self.aimed.retain(|&aimed| aimed != cell);
            Remark::Unaimed(cell)
        } else if self.aimed.len() >= due {
            Remark::SalvoFull(due)
        } else {
            self.aimed.push(cell);
            let left = due - self.aimed.len();
            Remark::Aimed { cell, left }
        })
    }

    /// A typed call. Too few cells for a salvo join those already aimed at.
    pub(super) fn typed(&mut self, side: Side, text: &str) -> Result<Vec<Cell>, Remark> {
        let typed = call::parse(text).map_err(Remark::BadTyping)?;
        let due = self.game.shots_due();
        if typed.len() >= due {
            return Ok(typed);
        }
        let cells = [self.aimed.as_slice(), &typed].concat();
        self.check_untried(side, &cells)?;
        match cells.last() {
            Some(&cell) if cells.len() < due => {
                let left = due - cells.len();
                self.aimed = cells;
                Err(Remark::Aimed { cell, left })
            }
            _ => Ok(cells),
        }
    }

    /// Whether these cells could be part of this side's next call.
    pub(super) fn check_untried(&self, side: Side, cells: &[Cell]) -> Result<(), Remark> {
        match self.game.check(side, cells) {
            Ok(()) | Err(CallError::WrongCount { .. }) => Ok(()),
            Err(error) => Err(Remark::BadCall(error)),
        }
    }
}
