//! What a player has picked for the next call: some cells, or a weapon and its place.

use super::{Confirmation, Refusal, armoury::Held, call::TypingError};
use crate::rules::{
    Cell, Rule,
    general::{Call, Due, Launch, Sea, Weapon},
};

/// A gesture towards the next call.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Pick {
        cell: Cell,
        by_touch: bool,
    },
    PickOwnGrid,
    Type(Result<Vec<Cell>, TypingError>),
    /// A weapon's name was typed, and then these cells.
    TypeLaunch(Weapon, Result<Vec<Cell>, TypingError>),
    /// Takes a weapon up, or puts it down again.
    TakeUp(Weapon),
    TurnTorpedo,
    Fire,
}

/// What such a gesture comes to.
pub enum Aiming {
    /// The call is whole.
    Call(Call),
    Changed(Confirmation),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    cells: Vec<Cell>,
    held: Option<Held>,
}

impl Aim {
    pub const fn at(cells: Vec<Cell>) -> Self {
        Self { cells, held: None }
    }

    /// This aim if it suits the call that is due, and else none. An aim is no part of the game, so a
    /// stored one that is bad is dropped and the game kept.
    #[must_use]
    pub fn kept_for(&self, due: Option<Due<'_>>) -> Self {
        let suits = |due: Due<'_>| {
            let launch = self.launch(due.view.setup().sea);
            self.cells.len() <= due.shots
                && due.check_part(&self.cells).is_ok()
                && self
                    .weapon()
                    .is_none_or(|weapon| due.arsenal.uses(weapon) > 0)
                && launch.is_none_or(|launch| due.check(&launch.into()).is_ok())
        };
        if due.is_some_and(suits) {
            self.clone()
        } else {
            Self::default()
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn weapon(&self) -> Option<Weapon> {
        self.held.map(|held| held.weapon)
    }

    pub fn launch(&self, sea: Sea) -> Option<Launch> {
        self.held?.launch(sea)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// With `aim_first`, a finger's first tap only aims. A weapon is always aimed first. A call that
    /// is given has been checked, and has used up the aim.
    pub(super) fn take(
        &mut self,
        due: Due<'_>,
        target: Target,
        aim_first: bool,
    ) -> Result<Aiming, Refusal> {
        let sighted = |launch| Aiming::Changed(Confirmation::Sighted(launch));
        let aiming = match (target, &mut self.held) {
            (Target::PickOwnGrid, _) => return Err(Refusal::OwnGrid),
            (Target::TakeUp(weapon), _) => Aiming::Changed(self.take_up(due, weapon)?),
            (Target::Pick { cell, by_touch }, None) => {
                self.pick(due, cell, aim_first && by_touch)?
            }
            (Target::Pick { cell, .. }, Some(held)) => sighted(held.aim_at(due, cell)?),
            (Target::TurnTorpedo, held) => {
                let (cell, held) =
                    (held.and_then(Held::cell).zip(held.as_mut())).ok_or(Refusal::NotSighted)?;
                sighted(held.aim_at(due, cell)?)
            }
            (Target::Type(typed), None) => self.typed(due, typed.map_err(Refusal::BadTyping)?)?,
            (Target::Type(typed), &mut Some(Held { weapon, .. }))
            | (Target::TypeLaunch(weapon, typed), _) => {
                let mut held = Held::take_up(due, weapon)?;
                match typed {
                    Err(TypingError::Empty) => Aiming::Changed(self.take_up(due, weapon)?),
                    typed => Aiming::Call(
                        held.aim_by(due, &typed.map_err(Refusal::BadTyping)?)?
                            .into(),
                    ),
                }
            }
            (Target::Fire, None) => Aiming::Call(self.cells.clone().into()),
            (Target::Fire, Some(held)) => Aiming::Call(
                held.launch(due.view.setup().sea)
                    .ok_or(Refusal::NotSighted)?
                    .into(),
            ),
        };
        if let Aiming::Call(call) = &aiming {
            due.check(call)?;
            self.clear();
        }
        Ok(aiming)
    }

    fn take_up(&mut self, due: Due<'_>, weapon: Weapon) -> Result<Confirmation, Refusal> {
        let held = Some(Held::take_up(due, weapon)?).filter(|_| self.weapon() != Some(weapon));
        *self = Self {
            cells: Vec::new(),
            held,
        };
        Ok(held.map_or(Confirmation::PutDown, |_| Confirmation::TakenUp(weapon)))
    }

    fn pick(&mut self, due: Due<'_>, cell: Cell, aim_first: bool) -> Result<Aiming, Refusal> {
        due.check_part(&[cell])?;
        let was_aimed = self.cells.contains(&cell);
        if !due.view.setup().rules.has(Rule::Salvo) {
            if was_aimed || !aim_first {
                return Ok(Aiming::Call(cell.into()));
            }
            self.clear();
        }
        if was_aimed {
            self.cells.retain(|&aimed| aimed != cell);
            return Ok(Aiming::Changed(Confirmation::Unaimed(cell)));
        }
        if self.cells.len() >= due.shots {
            return Err(Refusal::SalvoFull(due.shots));
        }
        self.cells.push(cell);
        let left = due.shots - self.cells.len();
        Ok(Aiming::Changed(Confirmation::Aimed { cell, left }))
    }

    /// A typed call. Too few cells for a salvo join those already aimed at.
    fn typed(&mut self, due: Due<'_>, typed: Vec<Cell>) -> Result<Aiming, Refusal> {
        if typed.len() >= due.shots {
            return Ok(Aiming::Call(typed.into()));
        }
        let cells = [self.cells(), &typed].concat();
        due.check_part(&cells)?;
        Ok(match cells.last() {
            Some(&cell) if cells.len() < due.shots => {
                let left = due.shots - cells.len();
                self.cells = cells;
                Aiming::Changed(Confirmation::Aimed { cell, left })
            }
            _ => Aiming::Call(cells.into()),
        })
    }
}
