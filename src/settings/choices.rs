//! What the menu is set to play.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    ai::Level,
    play::{Friends, Opponent},
    rules::{
        Rule, Rules,
        general::{Preset, Setup},
        spelled::serde_as_text,
    },
    storage::Fields,
};

/// Stored as the computer's level, or null for a friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<Level>", into = "Option<Level>")]
pub enum OpponentChoice {
    Computer(Level),
    Friend,
}

impl OpponentChoice {
    pub fn all() -> impl Iterator<Item = Self> {
        (Level::ALL.map(Self::Computer).into_iter()).chain([Self::Friend])
    }

    pub const fn of(opponent: &Opponent) -> Self {
        match opponent {
            Opponent::Computer(level) => Self::Computer(*level),
            Opponent::Friend(_) => Self::Friend,
        }
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::Computer(level) => level.word(),
            Self::Friend => "friend",
        }
    }
}

impl From<Option<Level>> for OpponentChoice {
    fn from(level: Option<Level>) -> Self {
        level.map_or(Self::Friend, Self::Computer)
    }
}

impl From<OpponentChoice> for Option<Level> {
    fn from(choice: OpponentChoice) -> Self {
        match choice {
            OpponentChoice::Computer(level) => Some(level),
            OpponentChoice::Friend => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeaChoice {
    Preset(Preset),
    Custom,
}

impl SeaChoice {
    pub fn all() -> impl Iterator<Item = Self> {
        (Preset::ALL.map(Self::Preset).into_iter()).chain([Self::Custom])
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::Preset(preset) => preset.word(),
            Self::Custom => "custom",
        }
    }
}

impl fmt::Display for SeaChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl FromStr for SeaChoice {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        (Self::all().find(|choice| choice.word() == word)).ok_or("no such sea")
    }
}

serde_as_text!(SeaChoice);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Choices {
    pub rules: Rules,
    #[serde(rename = "level")]
    pub opponent: OpponentChoice,
    pub friends: Friends,
    pub sea: SeaChoice,
    /// The last custom sea and fleet. Its own rules are not used.
    pub custom: Setup,
    /// Shoot again does not go with Salvo, and comes back when Salvo is left.
    pub again_after_salvo: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            rules: Rules::CLASSIC,
            opponent: OpponentChoice::Computer(Level::Captain),
            friends: Friends::default(),
            sea: SeaChoice::Preset(Preset::Classic),
            custom: Setup::CLASSIC,
            again_after_salvo: false,
        }
    }
}

impl Choices {
    pub(super) fn from_fields(fields: &Fields<'_>) -> Self {
        let usual = Self::default();
        Self {
            rules: fields.get_or("rules", usual.rules),
            opponent: fields.get_or("level", usual.opponent),
            friends: fields.get_or("friends", usual.friends),
            sea: fields.get_or("sea", usual.sea),
            custom: fields.get_or("custom", usual.custom),
            again_after_salvo: fields.get_or("again_after_salvo", usual.again_after_salvo),
        }
    }

    pub fn opponent(&self) -> Opponent {
        match self.opponent {
            OpponentChoice::Computer(level) => Opponent::Computer(level),
            OpponentChoice::Friend => Opponent::Friend(self.friends.clone()),
        }
    }

    /// `seed` draws the chart, where each game has a new one.
    pub fn setup(&self, seed: u64) -> Setup {
        let chosen = match self.sea {
            SeaChoice::Preset(preset) => preset.setup(seed),
            SeaChoice::Custom => self.custom,
        };
        Setup {
            rules: self.rules,
            ..chosen
        }
    }

    /// The setup for a rematch: the same, but for a new chart of the islands.
    pub fn rematch_setup(&self, last: Setup, seed: u64) -> Setup {
        match Preset::of(last) {
            Some(preset) if last.sea != self.custom.sea => Setup {
                rules: last.rules,
                ..preset.setup(seed)
            },
            _ => last,
        }
    }

    /// A preset brings its house rules with it.
    pub fn choose_sea(&mut self, sea: SeaChoice) {
        self.sea = sea;
        if let SeaChoice::Preset(preset) = sea {
            let salvo = self.rules.has(Rule::Salvo);
            self.rules = preset.rules();
            self.choose_salvo(salvo);
        }
    }

    pub fn choose_salvo(&mut self, salvo: bool) {
        let was_salvo = self.rules.has(Rule::Salvo);
        let again = self.rules.has(Rule::Again) || was_salvo && self.again_after_salvo;
        let plain = self.rules.without(Rule::Salvo).without(Rule::Again);
        let extra = salvo
            .then_some(Rule::Salvo)
            .or(again.then_some(Rule::Again));
        self.rules = extra
            .and_then(|rule| plain.with(rule).ok())
            .unwrap_or(plain);
        self.again_after_salvo = salvo && again;
    }

    /// The rules with this one switched, unless it does not go with the others.
    pub fn switched(&self, rule: Rule) -> Option<Rules> {
        match self.rules.has(rule) {
            true => Some(self.rules.without(rule)),
            false => self.rules.with(rule).ok(),
        }
    }
}
