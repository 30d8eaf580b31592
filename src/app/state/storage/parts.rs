//! The parts of the state that are stored, each under a key of its own.

use std::borrow::Cow;

use crate::{
    ai::Memory,
    app::{
        format::{Format, LoadError, Subject},
        progress::{Attempts, Career, PuzzleRecord, Voyage, challenges::Challenges},
        record::Unfiled,
        screens::{adviser::Boards, puzzles::Shelf},
        settings::Settings,
        state::State,
        table::{
            LastFleets,
            challenge::Hiding,
            local::Save,
            mission::SavedVenture,
            online::{OnlineGame, OnlineGames},
        },
    },
};

pub(super) trait Part: Format + Clone + PartialEq + 'static {
    const KEY: &str;
    const SUBJECT: Subject;
    /// The field that holds its items, if one can be lost without harm to the others.
    const LIST: Option<&str> = None;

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
        state
            .games
            .local
            .as_ref()
            .map(|game| Cow::Owned(Self::of(game)))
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
    const LIST: Option<&str> = Some("boards");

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
    const LIST: Option<&str> = Some("games");

    fn of(state: &State) -> Option<Cow<'_, Self>> {
        Some(Cow::Borrowed(&state.games.online))
    }

    fn restore(self, state: &mut State) -> Result<(), LoadError> {
        state.games.online = self;
        Ok(())
    }

    fn is_in_use(state: &State) -> bool {
        state.games.online.all().any(OnlineGame::is_in_progress)
    }
}

impl Part for Hiding {
    const KEY: &str = "battleship.hiding";
    const SUBJECT: Subject = Subject::SavedGame;

    fn of(state: &State) -> Option<Cow<'_, Self>> {
        state.games.hiding.as_ref().map(Cow::Borrowed)
    }

    fn restore(self, state: &mut State) -> Result<(), LoadError> {
        state.games.hiding = Some(self);
        Ok(())
    }
}

impl Part for SavedVenture {
    const KEY: &str = "battleship.mission";
    const SUBJECT: Subject = Subject::SavedGame;

    fn of(state: &State) -> Option<Cow<'_, Self>> {
        (state.games.venture.as_ref()).map(|venture| Cow::Owned(Self::of(venture)))
    }

    fn restore(self, state: &mut State) -> Result<(), LoadError> {
        state.games.venture = self.resume()?;
        Ok(())
    }
}

/// A part that is one field of the state.
macro_rules! field_part {
    ($type:ty, $($field:ident).+, $key:literal, $subject:expr $(, list $list:literal)?) => {
        impl Part for $type {
            const KEY: &str = $key;
            const SUBJECT: Subject = $subject;
            $(const LIST: Option<&str> = Some($list);)?

            fn of(state: &State) -> Option<Cow<'_, Self>> {
                Some(Cow::Borrowed(&state.$($field).+))
            }

            fn restore(self, state: &mut State) -> Result<(), LoadError> {
                state.$($field).+ = self;
                Ok(())
            }
        }
    };
}
field_part!(Settings, settings, "battleship.settings", Subject::Settings);
field_part!(Memory, habits, "battleship.habits", Subject::Habits, list "games");
field_part!(LastFleets, last_fleets, "battleship.last-fleet", Subject::LastFleet, list "fleets");
field_part!(Unfiled, unfiled, "battleship.unfiled", Subject::Unfiled, list "games");
field_part!(Career, career, "battleship.career", Subject::Career);
field_part!(Attempts, games.dailies, "battleship.daily", Subject::Dailies, list "days");
field_part!(Challenges, games.challenges, "battleship.challenges", Subject::Challenges, list "kept");
field_part!(Shelf, shelf, "battleship.puzzles", Subject::Puzzles, list "kept");
field_part!(PuzzleRecord, puzzle_record, "battleship.puzzle-record", Subject::Puzzles, list "days");
field_part!(Voyage, games.voyage, "battleship.voyage", Subject::Voyage);
