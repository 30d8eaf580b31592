use super::{Answer, CallError, Due, Fleet, Shot, View};
use crate::rules::Cell;

/// A hunt for one fleet with nobody firing back, at one shot a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoloHunt {
    fleet: Fleet,
    view: View,
}

impl SoloHunt {
    /// The hunt before its first call.
    pub const fn new(fleet: Fleet) -> Self {
        let view = View::new(fleet.setup());
        Self { fleet, view }
    }

    /// The hunt for the same fleet after these calls. Any that is not legal is passed over.
    #[must_use]
    pub fn replayed(&self, calls: &[Cell]) -> Self {
        let mut hunt = Self::new(self.fleet);
        for &cell in calls {
            let _ = hunt.call(&[cell]);
        }
        hunt
    }

    /// What the hunter knows.
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// The fleet, once it is all sunk.
    pub fn revealed(&self) -> Option<&Fleet> {
        self.view.is_all_sunk().then_some(&self.fleet)
    }

    /// The next call, unless the hunt is over.
    pub fn due(&self) -> Result<Due<'_>, CallError> {
        match self.view.is_all_sunk() {
            true => Err(CallError::GameOver),
            false => Ok(Due {
                view: &self.view,
                shots: 1,
            }),
        }
    }

    /// Makes a call, and answers it.
    pub fn call(&mut self, cells: &[Cell]) -> Result<Shot, CallError> {
        self.due()?.check(cells)?;
        let cell = cells[0];
        let answer = Answer::of(&self.fleet, self.view.tried(), cell);
        let shot = Shot { cell, answer };
        self.view.note(shot);
        Ok(shot)
    }
}
