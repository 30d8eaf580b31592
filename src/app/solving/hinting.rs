use crate::puzzle::{Flaw, Hint, Marks};

/// How far a hint has come. It is not stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Hinting {
    #[default]
    Idle,
    Awaited {
        presses: u8,
    },
    /// The place shows.
    Pointing(Hint),
    /// So does the reason: for a supposition, one step of it from 1, or the whole for 0.
    Explaining {
        hint: Hint,
        step: usize,
    },
    /// The marks are made.
    Followed(Hint),
    Refused(Flaw),
}

impl Hinting {
    /// The step that shows, and how many there are, if a supposition with any is being explained.
    pub fn steps(&self) -> Option<(usize, usize)> {
        match self {
            Self::Explaining {
                hint: Hint::Supposition(supposition),
                step,
            } if !supposition.steps.is_empty() => Some((*step, supposition.steps.len())),
            _ => None,
        }
    }

    pub(super) fn show_step(&mut self, wanted: usize) {
        if let (Some((_, steps)), Self::Explaining { step, .. }) = (self.steps(), self) {
            *step = wanted.min(steps);
        }
    }

    /// A hint stays up while the player is making its marks by hand.
    pub(super) fn note_change(&mut self, before: Marks, after: Marks) {
        let stays = match self {
            Self::Pointing(hint) | Self::Explaining { hint, .. } => {
                let is_correction = matches!(hint, Hint::Wrong(_));
                let is_within = hint.cells().covers(before.differences(after));
                is_within && !is_correction && hint.applied_to(after) != after
            }
            _ => false,
        };
        if !stays {
            *self = Self::Idle;
        }
    }
}
