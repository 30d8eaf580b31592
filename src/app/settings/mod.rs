//! The menu's choices and the player's preferences.

mod choices;
mod language;

pub use choices::{Choices, Obstacle, OpponentChoice, SeaChoice};
pub use language::Language;
use serde::{Deserialize, Serialize};

use crate::app::format::{Fields, Format, LoadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    /// Plastic ships and pegs in a case.
    Pegs,
    /// Ballpoint on squared paper.
    Paper,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    #[serde(flatten)]
    pub choices: Choices,
    /// None follows the device.
    pub theme: Option<Theme>,
    /// None follows the browser.
    pub language: Option<Language>,
    pub look: Look,
    pub sound: bool,
    pub vibration: bool,
    /// On touch, the first tap aims and a second fires.
    pub aim_first: bool,
    /// Shots are drawn with no pause between them.
    pub instant: bool,
    /// Single letters act as shortcuts, which speech input can set off by accident.
    pub shortcuts: bool,
    pub admiral_learns: bool,
    /// The remarks of the computer and of an online friend are shown.
    pub remarks: bool,
    /// A turn in an online game is announced outside the page.
    pub notifications: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            choices: Choices::default(),
            theme: None,
            language: None,
            look: Look::Pegs,
            sound: true,
            vibration: true,
            aim_first: true,
            instant: false,
            shortcuts: true,
            admiral_learns: true,
            remarks: true,
            notifications: false,
        }
    }
}

impl Format for Settings {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    /// A field that is missing, or that only a later release understands, takes its default.
    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let usual = Self::default();
        Ok(Self {
            choices: Choices::from_fields(fields),
            theme: fields.get_or("theme", usual.theme),
            language: fields.get_or("language", usual.language),
            look: fields.get_or("look", usual.look),
            vibration: fields.get_or("vibration", usual.vibration),
            sound: fields.get_or("sound", usual.sound),
            aim_first: fields.get_or("aim_first", usual.aim_first),
            instant: fields.get_or("instant", usual.instant),
            shortcuts: fields.get_or("shortcuts", usual.shortcuts),
            admiral_learns: fields.get_or("admiral_learns", usual.admiral_learns),
            remarks: fields.get_or("remarks", usual.remarks),
            notifications: fields.get_or("notifications", usual.notifications),
        })
    }
}
