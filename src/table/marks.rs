//! What a grid shows. The secrets of a game are filtered here, and nowhere else.

use std::ops::{Index, IndexMut};

use super::{Phase, Placing, Review, Sitting, Trial};
use crate::{
    ai::Odds,
    rules::{Answer, Cell, Fleet, Placement, Ship, Side, View},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    pub answer: Option<Answer>,
    /// The ship that is drawn under the cell.
    pub ship: Option<Ship>,
    pub aimed: bool,
    /// One of the last shots.
    pub latest: bool,
    pub known_water: bool,
    pub chance: Option<Chance>,
    /// In a review, the shot in view and the best on offer.
    pub chosen: bool,
    pub best: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// From 0 to 1.
    pub share: f64,
    /// In percent of the best chance on the grid.
    pub heat: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marks(Vec<Mark>);

impl Index<Cell> for Marks {
    type Output = Mark;
    fn index(&self, cell: Cell) -> &Mark {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Marks {
    fn index_mut(&mut self, cell: Cell) -> &mut Mark {
        &mut self.0[cell.index()]
    }
}

impl Marks {
    fn of_ships(ships: impl Iterator<Item = Placement>) -> Self {
        let mut marks = Self(vec![Mark::default(); Cell::COUNT]);
        for at in ships {
            at.cells()
                .iter()
                .for_each(|cell| marks[cell].ship = Some(at.ship()));
        }
        marks
    }

    pub fn of_placing(placing: &Placing) -> Self {
        Self::of_ships(placing.draft.placements())
    }
}

/// A ship, as a fleet list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    pub ship: Ship,
    /// The hits that the viewer knows of.
    pub hits: usize,
    pub sunk: bool,
    /// Where it lies, if the viewer may know.
    pub at: Option<Placement>,
}

/// One side's waters, as the viewer may see them.
#[derive(Clone, Debug, PartialEq)]
pub struct Waters {
    pub marks: Marks,
    pub fleet: [Condition; Ship::COUNT],
}

impl Waters {
    /// The waters that `view` fires into, with the fleet there if it is no secret.
    fn new(view: &View, revealed: Option<&Fleet>) -> Self {
        let wrecks = view.wrecks();
        let fleet = Ship::ALL.map(|ship| {
            let wreck = wrecks.iter().copied().find(|wreck| wreck.ship() == ship);
            let at = revealed.map(|fleet| fleet.get(ship)).or(wreck);
            Condition {
                ship,
                hits: at
                    .map_or(view.hits_on(ship), |at| at.cells() & view.hits())
                    .len(),
                sunk: view.is_sunk(ship),
                at,
            }
        });
        let mut marks = Marks::of_ships(fleet.iter().filter_map(|condition| condition.at));
        view.shots()
            .iter()
            .for_each(|shot| marks[shot.cell].answer = Some(shot.answer));
        view.known_water()
            .iter()
            .for_each(|cell| marks[cell].known_water = true);
        Self { marks, fleet }
    }

    /// The waters of `owner` in the battle, as the seated player sees them.
    pub fn in_battle(sitting: &Sitting, owner: Side) -> Option<Self> {
        let (battle, shooter) = (
            sitting.battle().filter(|_| !sitting.covered)?,
            owner.other(),
        );
        let own = owner == sitting.seat && !sitting.opponent.is_face_up();
        let revealed = (own || sitting.phase() == Phase::Over).then(|| battle.game.fleet(owner));
        let view = battle.drawn_view(shooter);
        let mut waters = Self::new(&view, revealed);
        battle
            .last_shots(shooter)
            .iter()
            .for_each(|shot| waters.marks[shot.cell].latest = true);
        if shooter == sitting.seat {
            // The rest of a salvo stays aimed at until its turn to be answered.
            let in_flight = battle.game.view(shooter).tried() - view.tried();
            let aimed = battle.aimed.iter().copied().chain(in_flight.iter());
            aimed.for_each(|cell| waters.marks[cell].aimed = true);
            if let Some(odds) = battle.odds_for(shooter) {
                waters.show_odds(&view, odds);
            }
        }
        Some(waters)
    }

    /// The waters that the side under review fired into, before the shot in view.
    pub fn in_review(review: &Review) -> Self {
        let (view, shot) = (review.known(), review.shot());
        let revealed =
            (review.ships_shown || shot.is_none()) && review.trial != Some(Trial::Choosing);
        let mut waters = Self::new(
            &view,
            revealed.then(|| review.game.fleet(review.side.other())),
        );
        review
            .rest_of_salvo()
            .into_iter()
            .for_each(|cell| waters.marks[cell].aimed = true);
        if let Some(shot) = shot.filter(|_| review.trial != Some(Trial::Choosing)) {
            waters.marks[shot.cell].chosen = true;
            if let Some((odds, grade)) = review.odds().zip(review.grade()) {
                waters.show_odds(&view, odds);
                waters.marks[grade.best].best = grade.best_chance > grade.chance;
            }
        }
        waters
    }

    fn show_odds(&mut self, view: &View, odds: &Odds) {
        let open = !view.tried();
        let most = open
            .iter()
            .map(|cell| odds.through(cell))
            .max()
            .unwrap_or(0);
        for cell in open.iter() {
            self.marks[cell].chance = Some(Chance {
                share: odds.chance(cell),
                heat: odds
                    .through(cell)
                    .saturating_mul(100)
                    .checked_div(most)
                    .unwrap_or(0) as u8,
            });
        }
    }

    pub fn afloat(&self) -> usize {
        self.fleet
            .iter()
            .filter(|condition| !condition.sunk)
            .count()
    }
}
