//! The parts of the state that are stored, each under a key of its own.

use std::borrow::Cow;

use super::{Fields, Format, LoadError, Subject};
use crate::{
    adviser::Boards,
    ai::Memory,
    app::State,
    career::Career,
    daily::Attempts,
    history::Unfiled,
    online::{OnlineGame, OnlineGames},
    play::{LastFleets, Save},
    settings::Settings,
};

pub(super) trait Part: Format + Clone + PartialEq + 'static {
    const KEY: &str;
    const SUBJECT: Subject;

    /// None removes the key.
    fn of(state: &State) -> Option<Cow<'_, Self>>;

    fn restore(self, state: &mut State) -> Result<(), LoadError>;

    /// Whether it is stored again if the storage is cleared under the page.
    fn is_in_use(_: &State) -> bool {
        false
    }
}

impl Part for Save {
    const KEY: &str = "battleship.game";
    const SUBJECT: Subject = Subject::SavedGame;

    fn of(state: &State) -> Option<Cow<'_, Self>> {
        state.game.as_ref().map(|game| Cow::Owned(Self::of(game)))
    }

    fn restore(self, state: &mut State) -> Result<(), LoadError> {
        self.resume().map(|game| state.adopt_game(game))
    }

    fn is_in_use(state: &State) -> bool {
        state.open_game().is_some()
    }
}

impl Part for Boards {
    const KEY: &str = "battleship.adviser";
    const SUBJECT: Subject = Subject::Adviser;

    fn of(state: &State) -> Option<Cow<'_, Self>> {
        Some(Cow::Borrowed(&state.boards))
    }

    fn restore(self, state: &mut State) -> Result<(), LoadError> {
        state.adopt_boards(self);
        Ok(())
    }
}

impl Part for OnlineGames {
    const KEY: &str = "battleship.online";
    const SUBJECT: Subject = Subject::OnlineGames;

    /// `js/boot.js` takes the key to mean that the page needs online play.
    fn of(state: &State) -> Option<Cow<'_, Self>> {
        (!state.online.is_empty()).then_some(Cow::Borrowed(&state.online))
    }

    fn restore(self, state: &mut State) -> Result<(), LoadError> {
        state.online = self;
        Ok(())
    }

    fn is_in_use(state: &State) -> bool {
        state.online.all().any(OnlineGame::is_in_progress)
    }
}

/// A part that is one field of the state.
macro_rules! field_part {
    ($type:ty, $field:ident, $key:literal, $subject:expr) => {
        impl Part for $type {
            const KEY: &str = $key;
            const SUBJECT: Subject = $subject;

            fn of(state: &State) -> Option<Cow<'_, Self>> {
                Some(Cow::Borrowed(&state.$field))
            }

            fn restore(self, state: &mut State) -> Result<(), LoadError> {
                state.$field = self;
                Ok(())
            }
        }
    };
}
field_part!(Settings, settings, "battleship.settings", Subject::Settings);
field_part!(Memory, habits, "battleship.habits", Subject::Habits);
field_part!(
    LastFleets,
    last_fleets,
    "battleship.last-fleet",
    Subject::LastFleet
);
field_part!(Unfiled, unfiled, "battleship.unfiled", Subject::Unfiled);
field_part!(Career, career, "battleship.career", Subject::Career);
field_part!(Attempts, dailies, "battleship.daily", Subject::Dailies);

impl Format for Memory {
    const LATEST: u64 = 2;

    fn version(&self) -> u64 {
        if self.is_classic() { 1 } else { 2 }
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let memory = format!("{{\"games\":{}}}", fields.text("games"));
        serde_json::from_str(&memory).map_err(|_| fields.fault("games"))
    }
}
