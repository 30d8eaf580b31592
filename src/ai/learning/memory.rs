use serde::{Deserialize, Serialize};

use crate::rules::{
    self, Cell, CellSet, Rules,
    general::{Fleet, FleetError, Setup},
};

/// How many games are kept for one size of sea and one make-up, and how many in all.
const SPAN: usize = 30;
const MOST_GAMES: usize = 7 * SPAN;

/// What the Admiral has seen of one opponent.
///
/// It holds the last 30 games as they were played, for each size of sea and each fleet. Habits are
/// derived from them afresh, so the stored form outlives any change to the models. Anything that
/// deserialises is safe to play with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    #[serde(deserialize_with = "load_games")]
    games: Vec<Seen>,
}

/// One finished game. Its fleets are held under no house rule, as they need not obey the game's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Spelled", try_from = "Spelled")]
pub(in crate::ai) struct Seen {
    pub setup: Setup,
    /// The opponent's fleet.
    pub revealed: Option<Fleet>,
    /// The Admiral's fleet.
    pub own: Option<Fleet>,
    /// The opponent's shots, in order, and each cell once.
    pub incoming: Vec<Cell>,
}

impl Memory {
    /// Adds a game that has ended: the opponent's fleet if it was shown, the Admiral's own if it had
    /// one, and the opponent's shots in order. A game that showed nothing is not kept.
    pub fn learn(
        &mut self,
        rules: Rules,
        revealed: Option<rules::Fleet>,
        own: Option<rules::Fleet>,
        incoming: &[Cell],
    ) {
        let [revealed, own] = [revealed, own].map(|fleet| Some(fleet?.general(Rules::CLASSIC)));
        self.learn_game(Setup::classic(rules), revealed, own, incoming);
    }

    /// As [`Memory::learn`], for any setup. A fleet of another sea or make-up counts as not shown.
    #[doc(hidden)]
    pub fn learn_game(
        &mut self,
        setup: Setup,
        revealed: Option<Fleet>,
        own: Option<Fleet>,
        incoming: &[Cell],
    ) {
        let setup = setup.unarmed();
        let [revealed, own] = [revealed, own].map(|fleet| fleet?.under(without_rules(setup)).ok());
        if revealed.is_some() || !incoming.is_empty() {
            self.games.push(Seen {
                setup,
                revealed,
                own,
                incoming: first_calls(incoming),
            });
            forget_oldest(&mut self.games);
        }
    }

    /// Adds the games of another memory that this one lacks. They count as older than its own, so
    /// they push none out, and merging twice adds nothing.
    #[doc(hidden)]
    pub fn merge(&mut self, other: &Self) {
        let lacking = other.games.iter().filter(|game| !self.games.contains(game));
        self.games = lacking.chain(&self.games).cloned().collect();
        forget_oldest(&mut self.games);
    }

    /// Whether every game was on Classic's sea and fleet, so that any release can read it.
    #[doc(hidden)]
    pub fn is_classic(&self) -> bool {
        self.games.iter().all(|game| game.setup.is_classic())
    }

    /// How many games it holds.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// The games that bear on this setup, oldest first.
    pub(in crate::ai) fn games_like(&self, setup: Setup) -> impl Iterator<Item = &Seen> {
        let games = self.games.iter();
        games.filter(move |game| are_alike(game.setup, setup))
    }
}

/// Habits carry over from one chart of islands to the next, and between house rules.
fn are_alike(one: Setup, other: Setup) -> bool {
    one.makeup == other.makeup && one.sea.cells() == other.sea.cells()
}

const fn without_rules(setup: Setup) -> Setup {
    Setup {
        rules: Rules::CLASSIC,
        ..setup
    }
}

fn forget_oldest(games: &mut Vec<Seen>) {
    let mut kept: Vec<Seen> = Vec::new();
    while kept.len() < MOST_GAMES
        && let Some(game) = games.pop()
    {
        let later = kept.iter().filter(|kept| are_alike(kept.setup, game.setup));
        if later.count() < SPAN {
            kept.push(game);
        }
    }
    kept.reverse();
    *games = kept;
}

/// A stored memory may have been edited to hold too many games.
fn load_games<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Seen>, D::Error> {
    let mut games = Vec::deserialize(from)?;
    forget_oldest(&mut games);
    Ok(games)
}

/// The cells in order, without repeats.
fn first_calls(cells: &[Cell]) -> Vec<Cell> {
    let mut called = CellSet::EMPTY;
    let is_first = |&cell: &Cell| {
        let first = !called.contains(cell);
        called.insert(cell);
        first
    };
    cells.iter().copied().filter(is_first).collect()
}

/// A game as it is stored. A Classic setup is spelled as its rules alone.
#[derive(Serialize, Deserialize)]
struct Spelled {
    rules: Setup,
    revealed: Option<String>,
    own: Option<String>,
    incoming: Vec<Cell>,
}

impl From<Seen> for Spelled {
    fn from(seen: Seen) -> Self {
        Self {
            rules: seen.setup,
            revealed: seen.revealed.map(|fleet| fleet.to_string()),
            own: seen.own.map(|fleet| fleet.to_string()),
            incoming: seen.incoming,
        }
    }
}

impl TryFrom<Spelled> for Seen {
    type Error = FleetError;

    fn try_from(spelled: Spelled) -> Result<Self, FleetError> {
        let parse = |text: String| Fleet::parse(without_rules(spelled.rules), &text);
        Ok(Self {
            setup: spelled.rules,
            revealed: spelled.revealed.map(parse).transpose()?,
            own: spelled.own.map(parse).transpose()?,
            incoming: first_calls(&spelled.incoming),
        })
    }
}
