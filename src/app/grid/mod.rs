//! What a grid and its fleet list show.

mod impact;
mod sketch;
mod weapons;

pub use impact::Impact;
pub use sketch::Shape;
use std::ops::{Index, IndexMut};
pub use weapons::{Flight, Sounding};

use crate::{
    ai::{coach::Grade, general::Odds},
    rules::{
        Cell,
        general::{Answer, Arsenal, Fleet, Kind, Launch, Ping, Placement, Sea, View},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    pub land: bool,
    pub answer: Option<Answer>,
    /// The ship that is drawn under the cell.
    pub ship: Option<Kind>,
    pub aimed: bool,
    /// One of the last shots.
    pub latest: bool,
    /// Its shot is shown landing, after so many others: see [`Impact::wait`].
    pub landing: Option<u8>,
    /// That shot is a weapon's, which follow one another more quickly.
    pub swift: bool,
    /// The weapon in hand would reach it.
    pub reached: bool,
    /// What a sonar that was centred on it heard.
    pub ping: Option<Ping>,
    /// It is one of the cells among which a sonar has heard a ship.
    pub suspect: bool,
    /// An earlier hit on the ship that a shot in flight will sink.
    pub doomed: bool,
    /// A hit on a ship that is not known to have sunk.
    pub burning: bool,
    /// No ship can lie here, since it would touch another or a sonar has cleared it.
    pub known_water: bool,
    pub chance: Option<Chance>,
    /// The shot in view in a review, or the cell that the adviser is asking about.
    pub chosen: bool,
    /// In a review, the best on offer.
    pub best: bool,
    /// It shows why the shot in view was an error.
    pub evidence: bool,
    /// The adviser would call it next.
    pub advised: bool,
    /// A mission that teaches points to it.
    pub suggested: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// From 0 to 1.
    pub share: f64,
    /// In percent of the best chance on the grid.
    pub heat: u8,
    pub exact: bool,
}

/// A mark for each cell of a sea.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub sea: Sea,
    marks: Vec<Mark>,
}

impl Index<Cell> for Marks {
    type Output = Mark;
    fn index(&self, cell: Cell) -> &Mark {
        &self.marks[cell.index()]
    }
}

impl IndexMut<Cell> for Marks {
    fn index_mut(&mut self, cell: Cell) -> &mut Mark {
        &mut self.marks[cell.index()]
    }
}

impl Marks {
    pub fn new(sea: Sea, ships: impl IntoIterator<Item = Placement>) -> Self {
        let marks = vec![Mark::default(); Cell::COUNT];
        let mut marks = Self { sea, marks };
        sea.land().iter().for_each(|cell| marks[cell].land = true);
        for at in ships {
            (at.cells().iter()).for_each(|cell| marks[cell].ship = Some(at.kind()));
        }
        marks
    }

    pub fn row(&self, row: u8) -> impl Iterator<Item = (Cell, Mark)> {
        let cells = (0..self.sea.columns()).filter_map(move |column| Cell::new(row, column));
        cells.map(|cell| (cell, self[cell]))
    }
}

/// A ship whose place the viewer may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hull {
    pub at: Placement,
    pub hits: usize,
}

impl Hull {
    pub fn is_sunk(self) -> bool {
        self.hits == usize::from(self.at.kind().length())
    }
}

/// The ships of one kind, as a fleet list shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub kind: Kind,
    pub ships: usize,
    pub afloat: usize,
    /// The hits that the viewer knows of on those afloat.
    pub hits: usize,
    /// The unused weapons on board, which are lost if none is afloat.
    pub weapons: Arsenal,
}

/// One side's waters, as the viewer may see them.
#[derive(Clone, Debug, PartialEq)]
pub struct Waters {
    pub marks: Marks,
    /// By kind, and then in reading order, so that a new one never makes the others change places.
    pub hulls: Vec<Hull>,
    pub fleet: Vec<Tally>,
    pub impacts: Vec<Impact>,
    pub flights: Vec<Flight>,
    pub soundings: Vec<Sounding>,
    /// Where the weapon in hand is aimed.
    pub sighted: Option<Launch>,
}

impl Waters {
    /// The waters that `view` fires into, with the fleet there if it is no secret.
    pub fn new(view: &View, shown: Option<&Fleet>) -> Self {
        let ships = match shown {
            Some(fleet) => fleet.placements().map(|(_, at)| at).collect(),
            None => view.wrecks(),
        };

        let hull = |&at: &Placement| Hull {
            at,
            hits: (at.cells() & view.hits()).len(),
        };
        let mut hulls: Vec<Hull> = ships.iter().map(hull).collect();
        hulls.sort_by_key(|hull| (hull.at.kind(), hull.at.start()));
        let tally = |kind: Kind| {
            let drawn = hulls.iter().filter(|hull| hull.at.kind() == kind);
            let struck = view.hits_on(kind).len().max(drawn.map(|it| it.hits).sum());
            Tally {
                kind,
                ships: view.setup().makeup.count(kind).into(),
                afloat: view.left(kind).into(),
                hits: struck.saturating_sub(usize::from(view.sunk(kind) * kind.length())),
                weapons: Arsenal::EMPTY,
            }
        };
        let fleet = Kind::ALL.into_iter().map(tally);
        let fleet = fleet.filter(|tally| tally.ships > 0).collect();
        let mut marks = Marks::new(view.setup().sea, ships);
        let wrecks = hulls.iter().filter(|hull| hull.is_sunk());
        let quenched = wrecks.fold(view.wreck_cells(), |cells, hull| cells | hull.at.cells());
        for shot in view.shots() {
            marks[shot.cell].answer = Some(shot.answer);
            marks[shot.cell].burning = shot.answer.is_hit() && !quenched.contains(shot.cell);
        }
        for cell in view.known_water().iter() {
            marks[cell].known_water = true;
        }
        Self {
            soundings: weapons::soundings(view, &mut marks),
            marks,
            hulls,
            fleet,
            impacts: Vec::new(),
            flights: Vec::new(),
            sighted: None,
        }
    }

    pub fn show_odds(&mut self, view: &View, odds: &Odds) {
        let open = view.untried();
        let most = open
            .iter()
            .map(|cell| odds.chance(cell))
            .fold(0.0, f64::max);
        for cell in open.iter() {
            let share = odds.chance(cell);
            self.marks[cell].chance = Some(Chance {
                share,
                heat: (100.0 * share / most) as u8,
                exact: odds.is_exact(),
            });
        }
    }

    pub fn show_reason(&mut self, grade: &Grade) {
        for cell in grade.reason.iter().flat_map(|reason| reason.cells.iter()) {
            self.marks[cell].evidence = true;
        }
    }

    pub fn afloat(&self) -> usize {
        self.fleet.iter().map(|tally| tally.afloat).sum()
    }
}
