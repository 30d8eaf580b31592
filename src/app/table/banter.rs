//! What the computer remarks on. Each remark comes at most once in a game.

use super::BattleView;
use crate::{
    app::record::Opponent,
    rules::{
        Side,
        general::{Answer, Turn},
    },
};

/// After this many misses in a row, the computer wonders aloud.
const DROUGHT: usize = 9;
/// A remark is stale this many turns later.
const FRESH_TURNS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banter {
    Greeting,
    Searching,
    /// It has sunk its first ship.
    Gloating,
    /// It has lost its first ship.
    Stung,
    /// It has one ship left.
    Cornered,
    Won,
    Lost,
}

impl BattleView {
    pub fn banter(&self) -> Option<Banter> {
        if !matches!(self.opponent, Opponent::Computer(_)) {
            return None;
        }
        if let Some(outcome) = self.outcome() {
            let won = outcome.winner == Side::Two;
            return Some(if won { Banter::Won } else { Banter::Lost });
        }
        let (turns, ships) = (
            self.playback().turns(),
            self.exchange().setup().makeup.len(),
        );
        let (mut said, mut sunk, mut misses) = (vec![(Banter::Greeting, 0)], [0; 2], 0);
        for (turn, &Turn { side, shots, .. }) in turns.iter().enumerate() {
            for shot in shots {
                sunk[side.index()] += usize::from(matches!(shot.answer, Answer::Sunk(_)));
                if side == Side::Two {
                    misses = if shot.answer.is_hit() { 0 } else { misses + 1 };
                }
                let due = [
                    (Banter::Searching, misses == DROUGHT),
                    (Banter::Gloating, sunk[1] > 0),
                    (Banter::Stung, sunk[0] > 0),
                    (Banter::Cornered, sunk[0] > 0 && sunk[0] + 1 == ships),
                ];
                for (banter, is_due) in due {
                    if is_due && said.iter().all(|it| it.0 != banter) {
                        said.push((banter, turn));
                    }
                }
            }
        }
        let (banter, turn) = said.pop()?;
        (!self.coin_in_air && turns.len() <= turn + FRESH_TURNS).then_some(banter)
    }
}
