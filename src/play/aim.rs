//! The cells that a player has picked for the next call.

use super::{Refusal, Report, call::TypingError};
use crate::rules::{
    Cell, Rule, Side,
    general::{CallError, Exchange},
};

/// A gesture towards the next call.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Pick { cell: Cell, by_touch: bool },
    PickOwnGrid,
    Type(Result<Vec<Cell>, TypingError>),
    Fire,
}

/// What such a gesture comes to.
pub enum Aiming {
    /// The call is whole.
    Call(Vec<Cell>),
    Changed(Report),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aim(Vec<Cell>);

impl Aim {
    /// An aim is no part of the game, so a stored one that is bad is dropped and the game kept.
    pub fn restored(exchange: &Exchange, cells: &[Cell]) -> Self {
        let sound = exchange.to_move().is_some_and(|side| {
            cells.len() <= exchange.shots_due() && check_part(exchange, side, cells).is_ok()
        });
        Self(if sound { cells.to_vec() } else { Vec::new() })
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// With `aim_first`, a finger's first tap only aims.
    pub fn take(
        &mut self,
        exchange: &Exchange,
        side: Side,
        target: Target,
        aim_first: bool,
    ) -> Result<Aiming, Refusal> {
        match target {
            Target::Pick { cell, by_touch } => {
                self.pick(exchange, side, cell, aim_first && by_touch)
            }
            Target::PickOwnGrid => Err(Refusal::OwnGrid),
            Target::Type(typed) => self.typed(exchange, side, typed.map_err(Refusal::BadTyping)?),
            Target::Fire => Ok(Aiming::Call(self.0.clone())),
        }
    }

    fn pick(
        &mut self,
        exchange: &Exchange,
        side: Side,
        cell: Cell,
        aim_first: bool,
    ) -> Result<Aiming, Refusal> {
        check_part(exchange, side, &[cell])?;
        let was_aimed = self.0.contains(&cell);
        if !exchange.setup().rules.has(Rule::Salvo) {
            if was_aimed || !aim_first {
                return Ok(Aiming::Call(vec![cell]));
            }
            self.clear();
        }
        let due = exchange.shots_due();
        if was_aimed {
            self.0.retain(|&aimed| aimed != cell);
            return Ok(Aiming::Changed(Report::Unaimed(cell)));
        }
        if self.0.len() >= due {
            return Err(Refusal::SalvoFull(due));
        }
        self.0.push(cell);
        let left = due - self.0.len();
        Ok(Aiming::Changed(Report::Aimed { cell, left }))
    }

    /// A typed call. Too few cells for a salvo join those already aimed at.
    fn typed(
        &mut self,
        exchange: &Exchange,
        side: Side,
        typed: Vec<Cell>,
    ) -> Result<Aiming, Refusal> {
        let due = exchange.shots_due();
        if typed.len() >= due {
            return Ok(Aiming::Call(typed));
        }
        let cells = [self.cells(), &typed].concat();
        check_part(exchange, side, &cells)?;
        Ok(match cells.last() {
            Some(&cell) if cells.len() < due => {
                let left = due - cells.len();
                self.0 = cells;
                Aiming::Changed(Report::Aimed { cell, left })
            }
            _ => Aiming::Call(cells),
        })
    }
}

/// Whether these cells could be part of this side's next call.
fn check_part(exchange: &Exchange, side: Side, cells: &[Cell]) -> Result<(), CallError> {
    match exchange.check(side, cells) {
        Err(CallError::WrongCount { .. }) => Ok(()),
        verdict => verdict,
    }
}
