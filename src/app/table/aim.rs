//! The cells that a player has picked for the next call.

use super::{Confirmation, Refusal, call::TypingError};
use crate::rules::{Cell, Rule, general::Due};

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
    Changed(Confirmation),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aim(Vec<Cell>);

impl Aim {
    /// An aim is no part of the game, so a stored one that is bad is dropped and the game kept.
    pub fn restored(due: Option<Due<'_>>, cells: &[Cell]) -> Self {
        let sound =
            due.is_some_and(|due| cells.len() <= due.shots && due.check_part(cells).is_ok());
        Self(if sound { cells.to_vec() } else { Vec::new() })
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// With `aim_first`, a finger's first tap only aims. A call that is given has been checked, and
    /// has used up the aim.
    pub fn take(
        &mut self,
        due: Due<'_>,
        target: Target,
        aim_first: bool,
    ) -> Result<Aiming, Refusal> {
        let aiming = match target {
            Target::Pick { cell, by_touch } => self.pick(due, cell, aim_first && by_touch)?,
            Target::PickOwnGrid => return Err(Refusal::OwnGrid),
            Target::Type(typed) => self.typed(due, typed.map_err(Refusal::BadTyping)?)?,
            Target::Fire => Aiming::Call(self.0.clone()),
        };
        if let Aiming::Call(cells) = &aiming {
            due.check(cells)?;
            self.clear();
        }
        Ok(aiming)
    }

    fn pick(&mut self, due: Due<'_>, cell: Cell, aim_first: bool) -> Result<Aiming, Refusal> {
        due.check_part(&[cell])?;
        let was_aimed = self.0.contains(&cell);
        if !due.view.setup().rules.has(Rule::Salvo) {
            if was_aimed || !aim_first {
                return Ok(Aiming::Call(vec![cell]));
            }
            self.clear();
        }
        if was_aimed {
            self.0.retain(|&aimed| aimed != cell);
            return Ok(Aiming::Changed(Confirmation::Unaimed(cell)));
        }
        if self.0.len() >= due.shots {
            return Err(Refusal::SalvoFull(due.shots));
        }
        self.0.push(cell);
        let left = due.shots - self.0.len();
        Ok(Aiming::Changed(Confirmation::Aimed { cell, left }))
    }

    /// A typed call. Too few cells for a salvo join those already aimed at.
    fn typed(&mut self, due: Due<'_>, typed: Vec<Cell>) -> Result<Aiming, Refusal> {
        if typed.len() >= due.shots {
            return Ok(Aiming::Call(typed));
        }
        let cells = [self.cells(), &typed].concat();
        due.check_part(&cells)?;
        Ok(match cells.last() {
            Some(&cell) if cells.len() < due.shots => {
                let left = due.shots - cells.len();
                self.0 = cells;
                Aiming::Changed(Confirmation::Aimed { cell, left })
            }
            _ => Aiming::Call(cells),
        })
    }
}
