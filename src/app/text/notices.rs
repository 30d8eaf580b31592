//! What went wrong.

use super::{Sentence, Text};
use crate::{
    app::{format::LoadError, settings::Obstacle, state::Notice},
    rules::{
        Rule,
        general::{ReplayError, SetupError},
    },
};

impl Text {
    pub fn notice(&self, notice: &Notice) -> Sentence {
        match notice {
            Notice::Unreadable(subject, error) => self.unreadable(*subject, &self.cause(error)),
            Notice::Salvaged(subject, error) => {
                let fault = self.unreadable(*subject, &self.cause(error));
                Sentence::join([fault, self.rest_is_whole()], " ")
            }
            Notice::Unplayable(obstacle) => self.obstacle(*obstacle),
            Notice::ByLinkInstead => self.by_link_instead(),
            Notice::NoSalvoByLink => self.no_salvo_by_link(),
            Notice::NoSuchDay => self.no_such_day(),
            Notice::Imported { added, known } => self.import_summary(*added, *known),
            Notice::NotSaving => self.not_saving(),
            Notice::WorkerFailed => self.worker_failed(),
            Notice::LanguageUnavailable => self.language_unavailable(),
            Notice::NotFiled => self.not_filed(),
            Notice::HistoryUnavailable => self.history_unavailable(),
            Notice::GameNotFound => self.game_not_found(),
            Notice::ImportFailed => self.import_failed(),
            Notice::DailyNotYet => self.daily_not_yet(),
            Notice::OtherSite(_) => self.other_site(),
            Notice::NotDownloaded => self.not_downloaded(),
            Notice::NotALink => self.not_a_link(),
            Notice::OnlineGameNotFound => self.online_game_not_found(),
            Notice::TooManyOnlineGames => self.too_many_online_games(),
        }
    }

    pub fn obstacle(&self, obstacle: Obstacle) -> Sentence {
        match obstacle {
            Obstacle::Setup(error) => self.setup_error(error),
            Obstacle::ShipsApart => self.no_room_apart(&self.rule(Rule::Apart)),
        }
    }

    fn setup_error(&self, error: SetupError) -> Sentence {
        match error {
            SetupError::SeaSize => self.bad_sea_size(),
            SetupError::LandOffSea(cell) => self.land_off_sea(cell),
            SetupError::NoShips | SetupError::TooManyShips => self.bad_fleet_size(),
            SetupError::NoFleetFits => self.no_fleet_fits(),
            SetupError::TooCrowded => self.too_crowded(),
            SetupError::ArmedSalvo => self.no_weapons_in_salvo(),
        }
    }

    fn cause(&self, error: &LoadError) -> Sentence {
        match error {
            LoadError::Empty => self.is_empty(),
            LoadError::CutShort => self.is_cut_short(),
            LoadError::Garbled { line } => self.is_garbled(*line),
            LoadError::Field(field) => self.has_bad_field(&Sentence::verbatim(field)),
            LoadError::Newer(version) => self.is_newer(&Sentence::verbatim(version)),
            LoadError::Illegal(ReplayError::Fleet(error)) => {
                self.has_illegal_fleet(&self.fleet_error(*error))
            }
            LoadError::Illegal(ReplayError::Call { turn, cause }) => {
                self.has_illegal_call(*turn, &self.call_error(*cause))
            }
            LoadError::Unplayable(error) => self.is_unplayable(&self.setup_error(*error)),
            LoadError::Unfinished => self.is_unfinished(),
            LoadError::Altered => self.is_altered(),
            LoadError::Impossible => self.is_impossible(),
            LoadError::TooLong => self.is_too_long(),
            LoadError::NotText => self.is_not_text(),
            LoadError::NotABackup => self.is_not_a_backup(),
            LoadError::TooLarge => self.is_too_large(),
            LoadError::InGame(number, error) => self.in_game(*number, &self.cause(error)),
        }
    }
}
