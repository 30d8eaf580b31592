use serde::{Deserialize, Serialize};

use super::{Friends, Opponent};
use crate::{ai::Level, rules::Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "da")]
    Danish,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Danish];

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Danish => "da",
        }
    }

    /// The first of the browser's languages, such as `da-DK`, that the page speaks.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        let spoken = |tag: String| {
            let primary = tag.split('-').next()?;
            Self::ALL
                .into_iter()
                .find(|language| language.tag().eq_ignore_ascii_case(primary))
        };
        tags.into_iter().find_map(spoken).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

/// The menu's choices and the player's preferences. A field that is not stored takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub rules: Rules,
    /// The computer's level, or none for a game between friends.
    pub level: Option<Level>,
    pub friends: Friends,
    /// None follows the device.
    pub theme: Option<Theme>,
    /// None follows the browser.
    pub language: Option<Language>,
    pub sound: bool,
    /// On touch, the first tap aims and a second fires.
    pub aim_first: bool,
    /// Shots are drawn with no pause between them.
    pub instant: bool,
    /// Single letters act as shortcuts, which speech input can set off by accident.
    pub shortcuts: bool,
    pub admiral_learns: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::CLASSIC,
            level: Some(Level::Captain),
            friends: Friends::default(),
            theme: None,
            language: None,
            sound: true,
            aim_first: true,
            instant: false,
            shortcuts: true,
            admiral_learns: true,
        }
    }
}

impl Settings {
    pub fn opponent(&self) -> Opponent {
        self.level.map_or_else(
            || Opponent::Friend(self.friends.clone()),
            Opponent::Computer,
        )
    }
}
