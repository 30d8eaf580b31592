use std::{fmt, str::FromStr};

use super::{
    CellSet,
    spelled::{join, serde_as_text},
};

/// A departure from Classic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A turn is one shot for each of the shooter's ships afloat.
    Salvo,
    /// Ships may not touch, not even at a corner.
    Apart,
    /// A hit does not name the ship. A sinking does.
    Unnamed,
    /// A hit earns another shot.
    Again,
}

impl Rule {
    const ALL: [Self; 4] = [Self::Salvo, Self::Apart, Self::Unnamed, Self::Again];

    /// Its name in saves and the engine protocol.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Salvo => "salvo",
            Self::Apart => "apart",
            Self::Unnamed => "unnamed",
            Self::Again => "again",
        }
    }

    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A playable set of rules.
///
/// ```
/// use battleship::rules::{Rule, Rules, RulesError};
///
/// let rules: Rules = "salvo apart".parse()?;
/// assert!(rules.has(Rule::Apart));
/// assert_eq!(rules.with(Rule::Again), Err(RulesError::SalvoWithAgain));
/// # Ok::<(), RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(pub(super) u8);

/// Why some rules cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No rule has this name.
    #[error("there is no rule called \"{0}\"")]
    Unknown(String),
    /// The two do not mix.
    #[error("salvo cannot be combined with again")]
    SalvoWithAgain,
}

impl Rules {
    /// Classic, with no house rule.
    pub const CLASSIC: Self = Self(0);
    /// Salvo, with no house rule.
    pub const SALVO: Self = Self(Rule::Salvo.bit());

    /// Every playable set.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..1 << Rule::ALL.len()).filter_map(Self::from_bits)
    }

    /// Whether this rule is on.
    #[inline]
    pub const fn has(self, rule: Rule) -> bool {
        self.0 & rule.bit() != 0
    }

    /// These rules with one more turned on.
    pub fn with(self, rule: Rule) -> Result<Self, RulesError> {
        Self::from_bits(self.0 | rule.bit()).ok_or(RulesError::SalvoWithAgain)
    }

    /// These rules with one turned off.
    #[must_use]
    pub const fn without(self, rule: Rule) -> Self {
        Self(self.0 & !rule.bit())
    }

    /// The rules that are on.
    pub fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(move |&rule| self.has(rule))
    }

    /// The cells that ships on `cells` close to the others: those, and under `apart` all around.
    #[inline(always)]
    pub(crate) const fn closed_by(self, cells: CellSet) -> CellSet {
        if self.has(Rule::Apart) {
            cells.grown()
        } else {
            cells
        }
    }

    /// These rules and the one with this name, in any letter case.
    pub(super) fn with_word(self, word: &str) -> Result<Self, RulesError> {
        let mut rules = Rule::ALL.into_iter();
        let rule = rules.find(|rule| rule.word().eq_ignore_ascii_case(word));
        self.with(rule.ok_or_else(|| RulesError::Unknown(word.into()))?)
    }

    fn from_bits(bits: u8) -> Option<Self> {
        let rules = Self(bits);
        (!(rules.has(Rule::Salvo) && rules.has(Rule::Again))).then_some(rules)
    }
}

/// The words of the rules that are on. Classic is the empty text.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(self.iter().map(Rule::word), " "))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        text.split_whitespace()
            .try_fold(Self::CLASSIC, Self::with_word)
    }
}

serde_as_text!(Rules);
