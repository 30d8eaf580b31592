//! Stepping through a finished game or daily, with each shot graded as the coach's word arrives.

mod grading;

use std::rc::Rc;

pub use grading::PlacingVerdict;

use self::grading::Grading;
use crate::{
    app::{
        calendar::Day,
        format::LoadError,
        grid::Waters,
        record::{Entry, Player, challenge::Dare},
    },
    rules::{
        Cell, Side,
        general::{Answer, Exchange, Fleet, Hunt, Setup, Shot, Turn, View},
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
    /// Shows the moment before this shot, counted from 0, or the end if there is no such shot.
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

/// A second try at a shot.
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
    /// The shot about to be made, from 0. One past the last shows the end.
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
                let open =
                    self.known().untried().contains(cell) && !self.rest_of_salvo().contains(&cell);
                if open && self.turn().is_some() {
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
        self.step = step.min(self.shots().len());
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

    /// The waters that the side under review fired into, before the shot in view.
    pub fn waters(&self) -> Waters {
        let (view, cell) = (self.known(), self.cell_in_view());
        let choosing = self.trial == Some(Trial::Choosing);
        let revealed = (self.ships_shown || cell.is_none()) && !choosing;
        let mut waters = Waters::new(&view, self.fleet_of(self.side.other()).filter(|_| revealed));
        for cell in self.rest_of_salvo() {
            waters.marks[cell].aimed = true;
        }
        if let Some(cell) = cell.filter(|_| !choosing) {
            waters.marks[cell].chosen = true;
            if let Some(odds) = self.odds() {
                waters.show_odds(&view, odds);
            }
            if let Some(grade) = self.grade() {
                waters.marks[grade.best].best = grade.verdict.is_error();
                waters.show_reason(&grade);
            }
        }
        waters
    }

    /// All the shots of the side under review.
    pub fn shots(&self) -> &[Shot] {
        self.hunt().view().shots()
    }

    /// The turn that the shot in view belongs to.
    fn turn(&self) -> Option<Turn<'_>> {
        (self.hunt().turns()).find(|turn| self.step < turn.earlier + turn.shots.len())
    }

    /// What the side knew when it called the shot in view.
    pub fn known(&self) -> View {
        let earlier = self.turn().map_or(self.step, |turn| turn.earlier);
        self.hunt().view().rewound(earlier)
    }

    /// The other cells called together with the shot in view.
    pub fn rest_of_salvo(&self) -> Vec<Cell> {
        let shown = self.shots().get(self.step).map(|shot| shot.cell);
        let call = self.turn().map_or(&[][..], |turn| turn.call.cells());
        call.iter()
            .copied()
            .filter(|&cell| Some(cell) != shown)
            .collect()
    }

    /// The cell of the shot in view, or the one tried in its place.
    pub fn cell_in_view(&self) -> Option<Cell> {
        match self.trial {
            Some(Trial::Chose(cell)) => Some(cell),
            _ => Some(self.shots().get(self.step)?.cell),
        }
    }

    /// That cell with its answer, if that is known.
    pub fn shot(&self) -> Option<Shot> {
        let Some(Trial::Chose(cell)) = self.trial else {
            return self.shots().get(self.step).copied();
        };
        let tried = self.hunt().view().rewound(self.step).tried();
        let answer = Answer::of(self.fleet_of(self.side.other())?, tried, cell);
        Some(Shot { cell, answer })
    }
}
