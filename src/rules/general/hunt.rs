use serde::{Deserialize, Serialize};

use super::{Exchange, Turn, View};
use crate::rules::{Cell, Side};

/// One player's calls and their answers: all that a coach needs of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunt {
    view: View,
    calls: Vec<Vec<Cell>>,
}

impl Hunt {
    /// One side's half of a game.
    pub fn of(exchange: &Exchange, side: Side) -> Self {
        let own = exchange.turns().filter(|turn| turn.side == side);
        Self {
            view: exchange.view(side).clone(),
            calls: own.map(|turn| turn.call.to_vec()).collect(),
        }
    }

    /// A hunt with no opponent, at one shot a turn.
    pub fn solo(view: View) -> Self {
        let calls = view.shots().iter().map(|shot| vec![shot.cell]).collect();
        Self { view, calls }
    }

    /// What the player knew at the end.
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// Each turn in order, as if the player were [`Side::One`].
    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        let (all, mut later) = (self.view.shots().len(), self.view.shots());
        self.calls.iter().map(move |call| {
            let (earlier, shots) = (all - later.len(), &later[..call.len().min(later.len())]);
            later = &later[shots.len()..];
            Turn {
                side: Side::One,
                call,
                shots,
                earlier,
            }
        })
    }
}
