use std::rc::Rc;

use yew::prelude::*;

use crate::app::{settings::Settings, state::Action, table::Move, text::Text};

/// What every component may use: the words, the settings, and a way to act. It holds no game.
#[derive(Clone, PartialEq)]
pub struct Ui {
    pub text: Text,
    pub settings: Rc<Settings>,
    pub send: Callback<Action>,
}

#[hook]
pub fn use_ui() -> Ui {
    use_context().expect("the app provides it to all that it draws")
}

impl Ui {
    /// A handler that sends this action.
    pub fn on<E>(&self, action: Action) -> Callback<E> {
        self.send.reform(move |_| action.clone())
    }

    pub fn make(&self, chosen: Move) {
        self.send.emit(Action::Move(chosen));
    }

    /// The action that changes the settings in this way.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = Settings::clone(&self.settings);
        change(&mut settings);
        Action::Configure(Box::new(settings))
    }
}
