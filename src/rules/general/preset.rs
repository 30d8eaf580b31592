use super::{Arming, Makeup, Sea, Setup, islands};
use crate::rules::{Rule, Rules};

/// A setup that many people know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    /// The boxed game.
    Classic,
    /// Ten ships on squared paper, as in Russia, Poland, Ukraine and Italy.
    Paper,
    /// Ten larger ships, as in Germany.
    Armada,
    /// Seven ships on 8×8, as played by message.
    Pocket8,
    /// Eight ships on 9×9, as played by message.
    Pocket9,
    /// Three ships on 6×6, for five minutes with a child.
    Pond,
    /// Classic's fleet, on a new chart each game.
    Islands,
}

impl Preset {
    /// Every preset, Classic first.
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::Paper,
        Self::Armada,
        Self::Pocket8,
        Self::Pocket9,
        Self::Pond,
        Self::Islands,
    ];

    /// Its name in saves and on the command line.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Paper => "paper",
            Self::Armada => "armada",
            Self::Pocket8 => "pocket8",
            Self::Pocket9 => "pocket9",
            Self::Pond => "pond",
            Self::Islands => "islands",
        }
    }

    /// The preset with this name, in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|preset| preset.word().eq_ignore_ascii_case(word))
    }

    /// The house rules that it is usually played with.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Classic | Self::Pond | Self::Islands => Rules::CLASSIC,
            Self::Paper | Self::Armada | Self::Pocket8 | Self::Pocket9 => {
                Rules(Rule::Apart.bit() | Rule::Unnamed.bit() | Rule::Again.bit())
            }
        }
    }

    /// Its setup. Only [`Preset::Islands`] uses the seed, to draw its land.
    pub fn setup(self, seed: u64) -> Setup {
        let (open_sea, makeup) = self.plan();
        Setup {
            rules: self.rules(),
            sea: match self {
                Self::Islands => islands::draw(seed),
                _ => open_sea,
            },
            makeup,
            arming: Arming::NONE,
        }
    }

    /// The preset with this sea and make-up, whatever the rules. Any of its charts will do for the islands.
    pub fn of(setup: Setup) -> Option<Self> {
        if setup.sea.land().is_empty() {
            let plan = (setup.sea, setup.makeup);
            return Self::ALL.into_iter().find(|preset| preset.plan() == plan);
        }
        (setup.makeup == Makeup::CLASSIC && islands::is_chart(setup.sea)).then_some(Self::Islands)
    }

    /// Its sea before any land, and its fleet.
    const fn plan(self) -> (Sea, Makeup) {
        match self {
            Self::Classic | Self::Islands => (Sea::CLASSIC, Makeup::CLASSIC),
            Self::Paper => (Sea::CLASSIC, Makeup([0, 1, 2, 0, 3, 4])),
            Self::Armada => (Sea::CLASSIC, Makeup([1, 2, 3, 0, 4, 0])),
            Self::Pocket8 => (Sea::open(8, 8), Makeup([0, 1, 3, 0, 3, 0])),
            Self::Pocket9 => (Sea::open(9, 9), Makeup([0, 3, 5, 0, 0, 0])),
            Self::Pond => (Sea::open(6, 6), Makeup([0, 0, 1, 0, 2, 0])),
        }
    }
}
