//! Stepping through a finished game or daily, with each stroke graded as the coach's word arrives.

mod grading;
mod position;

use std::rc::Rc;

pub use grading::PlacingVerdict;

use self::grading::Grading;
use crate::{
    app::{
        calendar::Day,
        format::LoadError,
        record::{Entry, Player, challenge::Dare},
    },
    rules::{
        Cell, Side,
        general::{Exchange, Fleet, Hunt, Setup, View},
    },
};

/// Where the game under review came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// It has just ended.
    Latest,
    /// The history has it under this key.
    Filed(String),
    /// This text in a link holds it.
    Link(String),
    Daily(Day),
    /// The challenge with this key, and the id of a row in its table.
    Challenge(String, u32),
    /// The mission that was played last.
    Mission,
}

impl Source {
    /// What follows `#/review/` in an address.
    pub fn named(name: &str) -> Self {
        let row = name
            .split_once('.')
            .and_then(|(key, row)| Some((key, row.parse().ok()?)));
        match (name.parse(), row) {
            (Ok(day), _) => Self::Daily(day),
            (_, Some((key, row))) => Self::Challenge(key.into(), row),
            _ => Self::Filed(name.into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Shows the moment before this stroke, counted from 0, or the end if there is no such stroke.
    Seek(usize),
    Side(Side),
    /// Starts or cancels the grading of the whole game.
    Analyse(bool),
    /// Goes back to this shot with the odds hidden, to choose again.
    Retry(usize),
    Try(Cell),
    ShowShips(bool),
    ShowNumbers(bool),
}

/// A second try at a stroke. A weapon is tried again as the same weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    Choosing,
    Chose(Cell),
}

/// A game between two, as opposed to a daily.
#[derive(Debug, PartialEq)]
pub struct Battle {
    pub entry: Entry,
    pub exchange: Exchange,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub battle: Option<Rc<Battle>>,
    pub source: Source,
    /// Whose it is, if it is a solo hunt.
    hunter: Player,
    /// Each side's hunt, and the fleet that it fired at, unless an online friend never showed it.
    hunts: Rc<[(Hunt, Option<Fleet>); 2]>,
    /// Whose shots are shown.
    pub side: Side,
    /// The stroke about to be made, from 0. One past the last shows the end.
    pub step: usize,
    /// The reader has chosen what to look at, so the worst shot does not take its place.
    steered: bool,
    pub analysing: bool,
    pub trial: Option<Trial>,
    /// A cell that was picked for a second try, and could not be one.
    pub refused: Option<Cell>,
    pub ships_shown: bool,
    pub numbers_shown: bool,
    grading: Grading,
}

impl Review {
    pub fn new(entry: Entry, source: Source) -> Result<Self, LoadError> {
        let exchange = entry.record.replay()?;
        let target = |side: Side| entry.record.fleet(side.other()).copied();
        let hunts = Side::ALL.map(|side| (Hunt::of(&exchange, side), target(side)));
        Ok(Self {
            side: entry.opponent.own_side(),
            battle: Some(Rc::new(Battle { entry, exchange })),
            ..Self::of(hunts, source)
        })
    }

    pub fn solo(source: Source, hunter: Player, hunt: Hunt, fleet: Fleet) -> Self {
        let nobody = (Hunt::solo(View::new(fleet.setup())), None);
        Self {
            hunter,
            ..Self::of([(hunt, Some(fleet)), nobody], source)
        }
    }

    fn of(hunts: [(Hunt, Option<Fleet>); 2], source: Source) -> Self {
        Self {
            battle: None,
            hunter: Player::You,
            source,
            hunts: Rc::new(hunts),
            side: Side::One,
            step: 0,
            steered: false,
            analysing: true,
            trial: None,
            refused: None,
            ships_shown: false,
            numbers_shown: false,
            grading: Grading::default(),
        }
    }

    pub fn apply(&mut self, action: ReviewAction) {
        self.refused = None;
        self.steered |= matches!(
            action,
            ReviewAction::Seek(_)
                | ReviewAction::Side(_)
                | ReviewAction::Retry(_)
                | ReviewAction::Try(_)
        );
        match action {
            ReviewAction::Seek(step) => self.seek(step),
            ReviewAction::Side(side) => {
                self.side = side;
                self.seek(self.step);
            }
            ReviewAction::Analyse(on) => self.analysing = on,
            ReviewAction::Retry(step) => {
                self.seek(step);
                self.trial = self.turn().map(|_| Trial::Choosing);
            }
            ReviewAction::Try(cell) => {
                if self.can_try(cell) {
                    (self.trial, self.grading.trial) = (Some(Trial::Chose(cell)), None);
                } else {
                    self.refused = Some(cell);
                }
            }
            ReviewAction::ShowShips(shown) => self.ships_shown = shown,
            ReviewAction::ShowNumbers(shown) => self.numbers_shown = shown,
        }
    }

    fn seek(&mut self, step: usize) {
        self.step = step.min(self.strokes());
        self.trial = None;
    }

    /// A link is most often opened by someone who did not play.
    pub fn player(&self, side: Side) -> Player {
        let player = self
            .battle
            .as_ref()
            .map(|it| it.entry.opponent.player(side));
        match (player, &self.source) {
            (Some(Player::You), Source::Link(_)) => Player::Stranger,
            (player, _) => player.unwrap_or_else(|| self.hunter.clone()),
        }
    }

    /// The player's own hunt in a battle, if a friend could be dared to beat it.
    pub fn dare(&self) -> Option<Dare> {
        let (hunt, fleet) = &self.hunts[self.side.index()];
        let is_own = !matches!(self.source, Source::Link(_))
            && matches!(self.player(self.side), Player::You | Player::Friend { .. });
        Dare::of(hunt.view(), (*fleet)?)
            .filter(|_| is_own && self.battle.as_ref().is_some_and(|it| !it.entry.assisted))
    }

    pub fn hunt(&self) -> &Hunt {
        &self.hunts[self.side.index()].0
    }

    pub fn setup(&self) -> Setup {
        self.hunt().view().setup()
    }

    fn fleet_of(&self, side: Side) -> Option<&Fleet> {
        self.hunts[side.other().index()].1.as_ref()
    }

    /// How many strokes the side under review made.
    pub fn strokes(&self) -> usize {
        self.hunt().view().stroke_count()
    }
}
