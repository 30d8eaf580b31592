use crate::app::{
    format::{LoadError, Subject},
    progress::backup::Additions,
    settings::Obstacle,
};

/// A message that stays until it is dismissed or stops being true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NotSaving,
    Unreadable(Subject, LoadError),
    /// A list had damaged items, and the others were kept.
    Salvaged(Subject, LoadError),
    Unplayable(Obstacle),
    WorkerFailed,
    LanguageUnavailable,
    NotFiled,
    HistoryUnavailable,
    GameNotFound,
    DailyNotYet,
    NoSuchDay,
    /// No relay answered, so a game for a friend has become a challenge.
    ByLinkInstead,
    NoSalvoByLink,
    NotALink,
    /// An online game's link, whole, that is for a page with relays of its own.
    OtherSite(String),
    NotDownloaded,
    OnlineGameNotFound,
    TooManyOnlineGames,
    ImportFailed,
    Imported {
        added: Additions,
        known: usize,
    },
}

impl Notice {
    /// Whether it is news, and no warning.
    pub const fn is_good(&self) -> bool {
        matches!(
            self,
            Self::Imported { .. } | Self::ByLinkInstead | Self::NoSalvoByLink
        )
    }

    /// Whether it is about the screen in view alone, and should go when that does.
    pub(super) const fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::HistoryUnavailable
                | Self::Unplayable(_)
                | Self::GameNotFound
                | Self::DailyNotYet
                | Self::NoSuchDay
                | Self::ByLinkInstead
                | Self::NoSalvoByLink
                | Self::NotALink
                | Self::OtherSite(_)
                | Self::NotDownloaded
                | Self::OnlineGameNotFound
                | Self::TooManyOnlineGames
                | Self::ImportFailed
                | Self::Imported { .. }
                | Self::Unreadable(Subject::Link | Subject::Backup | Subject::FiledGame, _)
        )
    }
}
