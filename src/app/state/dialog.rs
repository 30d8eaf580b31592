use crate::{app::settings::Settings, rules::Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Keys,
    Settings,
    Log,
    Seal,
    Invite,
    Emotes,
    OnlineGame,
    /// That of the mission with this id.
    Briefing(&'static str),
    Ask(Question),
}

/// A step that cannot be undone, and so is asked about first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Resign(Side),
    NewGame,
    ShowOdds,
    ForgetHabits,
    RestartAdviser,
    LeaveOnline,
    ForgetOnline,
    DeleteGame(String),
    DeleteEverything,
    /// Those of a backup, in place of the present ones.
    UseSettings(Box<Settings>),
}

impl Dialog {
    /// Whether it stops making sense when the game ends, or another takes its place.
    pub(super) const fn asks_about_the_game(&self) -> bool {
        matches!(
            self,
            Self::Ask(Question::Resign(_) | Question::NewGame | Question::ShowOdds)
        )
    }

    /// The dialog that this one was opened from.
    pub(super) fn parent(&self) -> Option<Self> {
        matches!(self, Self::Ask(Question::ForgetHabits)).then_some(Self::Settings)
    }
}
