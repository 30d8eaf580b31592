use super::{Arsenal, Call, CallError, Heading, Launch, View};
use crate::rules::{Cell, CellSet, Rule, Side};

/// The call that a player has to make next, in a battle or in a solo hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due<'a> {
    /// What the player knows.
    pub view: &'a View,
    /// How many cells the call takes.
    pub shots: usize,
    /// The weapons that may be used in their place.
    pub arsenal: Arsenal,
}

impl<'a> Due<'a> {
    /// The call of side one, if nobody fires back: a whole fleet's salvo, and no weapon is lost.
    pub fn unopposed(view: &'a View) -> Self {
        let setup = view.setup();
        Self {
            view,
            shots: match setup.rules.has(Rule::Salvo) {
                true => setup.makeup.len(),
                false => 1,
            },
            arsenal: Arsenal::unspent(setup.arming.sets(Side::One), view),
        }
    }

    /// Whether this is such a call.
    pub fn check(self, call: &Call) -> Result<(), CallError> {
        if let Some(launch) = call.launch() {
            return self.check_launch(launch);
        }
        let cells = call.cells();
        self.check_part(cells)?;
        match (self.shots, cells.len()) {
            (due, given) if due != given => Err(CallError::WrongCount { due, given }),
            _ => Ok(()),
        }
    }

    fn check_launch(self, launch: Launch) -> Result<(), CallError> {
        let (weapon, origin, sea) = (launch.weapon(), launch.origin(), self.view.setup().sea);
        let whole = Launch::at(
            weapon,
            origin,
            launch.heading().unwrap_or(Heading::Right),
            sea,
        );
        if self.arsenal.uses(weapon) == 0 {
            Err(CallError::NoWeapon(weapon))
        } else if !sea.cells().contains(origin) {
            Err(CallError::OffSea(origin))
        } else if launch != whole {
            Err(CallError::NoLine)
        } else if self.view.reach(launch).is_empty() {
            Err(CallError::OutOfReach(weapon))
        } else {
            Ok(())
        }
    }

    /// Whether each of these cells could be in it.
    pub fn check_part(self, cells: &[Cell]) -> Result<(), CallError> {
        let sea = self.view.setup().sea;
        let mut called = CellSet::EMPTY;
        for &cell in cells {
            if !sea.cells().contains(cell) {
                return Err(CallError::OffSea(cell));
            } else if sea.land().contains(cell) {
                return Err(CallError::Land(cell));
            } else if self.view.tried().contains(cell) {
                return Err(CallError::Repeated(cell));
            } else if called.contains(cell) {
                return Err(CallError::Doubled(cell));
            }
            called.insert(cell);
        }
        Ok(())
    }
}
