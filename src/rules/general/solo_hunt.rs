use super::{Arsenal, Call, CallError, Due, Fleet, View};
use crate::rules::Side;

/// A hunt for one fleet with nobody firing back, at one stroke a turn. The hunter has the weapons
/// of [`Side::One`], and cannot lose them.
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
    pub fn replayed(&self, calls: &[Call]) -> Self {
        let mut hunt = Self::new(self.fleet);
        for call in calls {
            let _ = hunt.call(call);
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

    /// The weapons that have not been used.
    pub fn arsenal(&self) -> Arsenal {
        Arsenal::unspent(self.view.setup().arming.sets(Side::One), &self.view)
    }

    /// The next call, unless the hunt is over.
    pub fn due(&self) -> Result<Due<'_>, CallError> {
        match self.view.is_all_sunk() {
            true => Err(CallError::GameOver),
            false => Ok(Due {
                view: &self.view,
                shots: 1,
                arsenal: self.arsenal(),
            }),
        }
    }

    /// Makes a call, and answers it.
    pub fn call(&mut self, call: &Call) -> Result<(), CallError> {
        self.due()?.check(call)?;
        self.view.answer_from(call, &self.fleet);
        Ok(())
    }
}
