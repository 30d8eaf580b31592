//! What the menu is set to play.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use crate::{
    ai::Level,
    app::{
        format::Fields,
        record::{Friends, Opponent},
    },
    rules::{
        Rule, Rules,
        general::{Arming, Preset, Setup, SetupError},
        spelled::serde_as_text,
    },
};

/// Stored as its word, or as null for a friend on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpponentChoice {
    Computer(Level),
    Friend,
    Online,
    /// A challenge.
    Link,
}

impl OpponentChoice {
    pub fn all() -> impl Iterator<Item = Self> {
        (Level::ALL.map(Self::Computer).into_iter()).chain([Self::Friend, Self::Online, Self::Link])
    }

    pub const fn of(opponent: &Opponent) -> Self {
        match opponent {
            Opponent::Computer(level) => Self::Computer(*level),
            Opponent::Friend(_) => Self::Friend,
            Opponent::Online(_) => Self::Online,
        }
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::Computer(level) => level.word(),
            Self::Friend => "friend",
            Self::Online => "online",
            Self::Link => "link",
        }
    }
}

impl Serialize for OpponentChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (*self != Self::Friend)
            .then(|| self.word())
            .serialize(serializer)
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

/// Why the chosen setup cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Setup(SetupError),
    /// The fleet would fit if its ships could touch.
    ShipsApart,
}

impl Obstacle {
    pub fn to(setup: Setup) -> Option<Self> {
        let (error, rules) = (setup.check().err()?, setup.rules.without(Rule::Apart));
        let touching = Setup { rules, ..setup };
        Some(
            touching
                .check()
                .map_or(Self::Setup(error), |()| Self::ShipsApart),
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Choices {
    pub rules: Rules,
    #[serde(rename = "level")]
    pub opponent: OpponentChoice,
    pub friends: Friends,
    /// What the player is called online and in challenges.
    pub name: String,
    pub sea: SeaChoice,
    /// The last custom sea and fleet, with the rules that it had when another sea was chosen.
    pub custom: Setup,
    /// Shoot again does not go with Salvo, and comes back when Salvo is left.
    pub again_after_salvo: bool,
    /// The player's sets of weapons and the opponent's. Salvo sets them aside.
    #[serde(rename = "weapons", skip_serializing_if = "is_unarmed")]
    pub sets: [u8; 2],
}

fn is_unarmed(sets: &[u8; 2]) -> bool {
    *sets == [0; 2]
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            rules: Rules::CLASSIC,
            opponent: OpponentChoice::Computer(Level::Captain),
            friends: Friends::default(),
            name: String::new(),
            sea: SeaChoice::Preset(Preset::Classic),
            custom: Setup::CLASSIC,
            again_after_salvo: false,
            sets: [0; 2],
        }
    }
}

impl Choices {
    pub(super) fn from_fields(fields: &Fields<'_>) -> Self {
        let usual = Self::default();
        let opponent: Option<String> = fields.get_or("level", Some(String::new()));
        let opponent = opponent.as_deref().unwrap_or("friend");
        Self {
            rules: fields.get_or("rules", usual.rules),
            opponent: (OpponentChoice::all().find(|it| it.word() == opponent))
                .unwrap_or(usual.opponent),
            name: fields.get_or("name", usual.name),
            friends: fields.get_or("friends", usual.friends),
            sea: fields.get_or("sea", usual.sea),
            custom: fields.get_or("custom", usual.custom),
            again_after_salvo: fields.get_or("again_after_salvo", usual.again_after_salvo),
            sets: fields
                .get_or("weapons", usual.sets)
                .map(|it| it.min(Arming::MOST_SETS)),
        }
    }

    /// The opponent, if the game is on this device.
    pub fn local_opponent(&self) -> Option<Opponent> {
        match self.opponent {
            OpponentChoice::Computer(level) => Some(Opponent::Computer(level)),
            OpponentChoice::Friend => Some(Opponent::Friend(self.friends.clone())),
            OpponentChoice::Online | OpponentChoice::Link => None,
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
            ..chosen.armed(self.arming())
        }
    }

    pub fn arming(&self) -> Arming {
        (Arming::new(self.sets).filter(|_| !self.rules.has(Rule::Salvo))).unwrap_or_default()
    }

    /// The setup for a rematch: the same, but for a new chart of the islands.
    pub fn rematch_setup(&self, last: Setup, seed: u64) -> Setup {
        match Preset::of(last) {
            Some(preset) if last.sea != self.custom.sea => preset.setup(seed).played_as(last),
            _ => last,
        }
    }

    /// Each sea brings its own house rules, so that none stays on from another.
    pub fn choose_sea(&mut self, sea: SeaChoice) {
        if self.sea == SeaChoice::Custom {
            self.custom.rules = self.rules;
        }
        let salvo = self.rules.has(Rule::Salvo);
        self.rules = match sea {
            SeaChoice::Preset(preset) => preset.rules(),
            SeaChoice::Custom => self.custom.rules.without(Rule::Salvo),
        };
        self.sea = sea;
        self.choose_salvo(salvo);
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
