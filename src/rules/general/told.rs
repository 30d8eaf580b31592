//! A view as it is stored. Loading tells it all anew, which checks its form.

use serde::{Deserialize, Serialize};

use super::{AnswerError, Response, Setup, Shot, Use, View};

#[derive(Serialize, Deserialize)]
pub(super) struct Told {
    setup: Setup,
    shots: Vec<Shot>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    uses: Vec<Use>,
}

impl From<View> for Told {
    fn from(view: View) -> Self {
        Self {
            setup: view.setup(),
            shots: view.shots().to_vec(),
            uses: view.uses().to_vec(),
        }
    }
}

impl TryFrom<Told> for View {
    type Error = AnswerError;

    fn try_from(Told { setup, shots, uses }: Told) -> Result<Self, AnswerError> {
        let (mut view, mut later) = (Self::new(setup), &shots[..]);
        for used in uses {
            let plain = used.earlier.saturating_sub(view.shots().len());
            for &shot in later.split_off(..plain).ok_or(AnswerError::NoCall)? {
                view.tell(shot)?;
            }
            let fired = later.split_off(..used.fired).ok_or(AnswerError::NoCall)?;
            view = view.answered(&used.launch.into(), &Response::of(fired, used.ping))?;
        }
        later.iter().try_for_each(|&shot| view.tell(shot))?;
        Ok(view)
    }
}
