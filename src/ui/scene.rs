use std::rc::Rc;

use yew::prelude::*;

use crate::{
    table::{Action, Move, Settings, State},
    text::Text,
};

/// What every screen is given: the state to draw, and a way to act on it.
#[derive(Clone, Properties)]
pub struct Scene {
    pub state: Rc<State>,
    pub send: Callback<Action>,
}

impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Scene {
    pub fn text(&self) -> Text {
        Text(self.state.language())
    }

    /// A click handler that sends this action.
    pub fn on(&self, action: Action) -> Callback<MouseEvent> {
        self.send.reform(move |_| action.clone())
    }

    pub fn make(&self, step: Move) {
        self.send.emit(Action::Move(step));
    }

    /// The action that changes the settings in this way.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = self.state.settings.clone();
        change(&mut settings);
        Action::Configure(settings)
    }
}
