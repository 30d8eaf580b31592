//! Stepping through a finished game, with each shot graded as its odds arrive.

use std::rc::Rc;

use crate::{
    ai::{
        general::Odds,
        review::{self, Grade, Summary},
    },
    board::Waters,
    history::Entry,
    play::Player,
    rules::{
        Cell, Side,
        general::{Answer, Exchange, Fleet, Shot, Turn, View},
    },
    storage::LoadError,
    worker::Job,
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
}

/// A second try at a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    Choosing,
    Chose(Cell),
}

/// One turn's odds, and the grades of its shots.
#[derive(Debug, PartialEq)]
struct Analysis {
    odds: Rc<Odds>,
    grades: Vec<Grade>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub entry: Rc<Entry>,
    pub exchange: Rc<Exchange>,
    pub source: Source,
    /// Whose shots are shown.
    pub side: Side,
    /// The shot about to be made, from 0. One past the last shows the end.
    pub step: usize,
    pub analysing: bool,
    pub trial: Option<Trial>,
    /// A cell that was picked for a second try, and could not be one.
    pub refused: Option<Cell>,
    pub ships_shown: bool,
    /// For each side, by the number of shots that it had made before the turn.
    analyses: [Vec<Option<Rc<Analysis>>>; 2],
}

impl Review {
    pub fn new(entry: Entry, source: Source) -> Result<Self, LoadError> {
        let exchange = entry.record.replay()?;
        Ok(Self {
            analyses: Side::ALL.map(|side| vec![None; exchange.view(side).shots().len()]),
            side: entry.opponent.own_side(),
            entry: Rc::new(entry),
            exchange: Rc::new(exchange),
            source,

            step: 0,
            analysing: true,
            trial: None,
            refused: None,
            ships_shown: false,
        })
    }

    pub fn apply(&mut self, action: ReviewAction) {
        self.refused = None;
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
                    self.trial = Some(Trial::Chose(cell));
                } else {
                    self.refused = Some(cell);
                }
            }
            ReviewAction::ShowShips(shown) => self.ships_shown = shown,
        }
    }

    fn seek(&mut self, step: usize) {
        self.step = step.min(self.shots().len());
        self.trial = None;
    }

    /// A link is most often opened by someone who did not play.
    pub fn player(&self, side: Side) -> Player {
        match (self.entry.opponent.player(side), &self.source) {
            (Player::You, Source::Link(_)) => Player::Stranger,
            (player, _) => player,
        }
    }

    /// The fleet that the side under review fired at, unless an online friend never showed it.
    fn target(&self) -> Option<&Fleet> {
        self.entry.record.fleet(self.side.other())
    }

    /// The waters that the side under review fired into, before the shot in view.
    pub fn waters(&self) -> Waters {
        let (view, cell) = (self.known(), self.cell_in_view());
        let choosing = self.trial == Some(Trial::Choosing);
        let revealed = (self.ships_shown || cell.is_none()) && !choosing;
        let mut waters = Waters::new(&view, self.target().filter(|_| revealed));
        for cell in self.rest_of_salvo() {
            waters.marks[cell].aimed = true;
        }
        if let Some(cell) = cell.filter(|_| !choosing) {
            waters.marks[cell].chosen = true;
            if let Some((odds, grade)) = self.odds().zip(self.grade()) {
                waters.show_odds(&view, odds);
                waters.marks[grade.best].best = grade.best_chance > grade.chance;
            }
        }
        waters
    }

    /// All the shots of the side under review.
    pub fn shots(&self) -> &[Shot] {
        self.exchange.view(self.side).shots()
    }

    fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        self.exchange.turns().filter(|turn| turn.side == self.side)
    }

    /// The turn that the shot in view belongs to.
    fn turn(&self) -> Option<Turn<'_>> {
        self.turns()
            .find(|turn| self.step < turn.earlier + turn.shots.len())
    }

    /// What the side knew when it called the shot in view.
    pub fn known(&self) -> View {
        let earlier = self.turn().map_or(self.step, |turn| turn.earlier);
        self.exchange.view(self.side).rewound(earlier)
    }

    /// The other cells called together with the shot in view.
    pub fn rest_of_salvo(&self) -> Vec<Cell> {
        let shown = self.shots().get(self.step).map(|shot| shot.cell);
        let call = self.turn().map_or(&[][..], |turn| turn.call);
        call.iter()
            .copied()
            .filter(|&cell| Some(cell) != shown)
            .collect()
    }

    fn analysis(&self, turn: Turn<'_>) -> Option<&Analysis> {
        self.analyses[self.side.index()]
            .get(turn.earlier)?
            .as_deref()
    }

    pub fn odds(&self) -> Option<&Rc<Odds>> {
        Some(&self.analysis(self.turn()?)?.odds)
    }

    /// False only once they are known to be an estimate.
    pub fn odds_are_exact(&self) -> bool {
        self.odds().is_none_or(|odds| odds.is_exact())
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
        let tried = self.exchange.view(self.side).rewound(self.step).tried();
        let answer = Answer::of(self.target()?, tried, cell);
        Some(Shot { cell, answer })
    }

    /// The grade of [`Review::shot`].
    pub fn grade(&self) -> Option<Grade> {
        let turn = self.turn()?;
        let (analysis, place) = (self.analysis(turn)?, self.step - turn.earlier);
        let Some(Trial::Chose(cell)) = self.trial else {
            return analysis.grades.get(place).copied();
        };
        let mut call = turn.call.to_vec();
        *call.get_mut(place)? = cell;
        review::grade(&self.known(), &analysis.odds, &call)
            .get(place)
            .copied()
    }

    /// The grade of each shot, where it is known yet.
    pub fn grades(&self) -> Vec<Option<&Grade>> {
        self.turns()
            .flat_map(|turn| {
                let analysis = self.analysis(turn);
                (0..turn.shots.len()).map(move |place| analysis?.grades.get(place))
            })
            .collect()
    }

    /// Known once every shot of the side is graded.
    pub fn summary(&self) -> Option<Summary> {
        let mut grades = Vec::new();
        for turn in self.turns() {
            grades.extend(&self.analysis(turn)?.grades);
        }
        (!grades.is_empty()).then(|| review::summarise(self.exchange.view(self.side), &grades))
    }

    /// The position in view comes first, and is worked out even when grading is cancelled.
    pub fn job(&self) -> Option<Job> {
        let rest = self.turns().filter(|_| self.analysing);
        let mut turns = self.turn().into_iter().chain(rest);
        let turn = turns.find(|&turn| self.analysis(turn).is_none())?;
        Some(Job::Odds(
            self.exchange.view(self.side).rewound(turn.earlier),
        ))
    }

    /// Grades whichever turns were called from this view.
    pub fn take_odds(&mut self, view: &View, odds: Rc<Odds>) {
        let earlier = view.shots().len();
        for turn in self.exchange.turns().filter(|turn| turn.earlier == earlier) {
            if self.exchange.view(turn.side).rewound(earlier) == *view {
                let grades = review::grade(view, &odds, turn.call);
                let odds = Rc::clone(&odds);
                self.analyses[turn.side.index()][earlier] =
                    Some(Rc::new(Analysis { odds, grades }));
            }
        }
    }
}
