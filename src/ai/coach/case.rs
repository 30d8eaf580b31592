//! One turn, as it is put to the coach.

use serde::{Deserialize, Serialize};

use crate::rules::general::{Arsenal, Call, Hunt, Ping, Shot, Turn, View};

/// A call, and all that its player knew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The view before the call.
    pub view: View,
    /// The weapons that could have been used.
    pub arsenal: Arsenal,
    /// What was called.
    pub call: Call,
    /// Whichever answers it got. No grade depends on them: they serve a hunt that is cut short.
    pub answers: Vec<Shot>,
    /// The same for a sonar.
    pub ping: Option<Ping>,
}

impl Case {
    /// A call that has had no answer, by a player with no weapon to spare.
    pub const fn new(view: View, call: Call) -> Self {
        Self {
            view,
            arsenal: Arsenal::EMPTY,
            call,
            answers: Vec::new(),
            ping: None,
        }
    }

    /// A turn of this hunt.
    pub fn of(hunt: &Hunt, turn: Turn<'_>) -> Self {
        Self {
            view: hunt.view().rewound(turn.earlier),
            arsenal: hunt.arsenal(turn.earlier),
            call: turn.call.clone(),
            answers: turn.shots.to_vec(),
            ping: turn.ping,
        }
    }

    /// The view after the call. An answer that the view cannot take tells nothing.
    pub(super) fn after(&self) -> View {
        let mut after = self.view.clone();
        for &shot in &self.answers {
            let _ = after.tell(shot);
        }
        if let Some((launch, ping)) = self.call.launch().zip(self.ping) {
            let _ = after.tell_ping(launch.origin(), ping);
        }
        after
    }
}
