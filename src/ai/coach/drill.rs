//! Positions for practice, each with one clearly best cell.

use serde::{Deserialize, Serialize};

use super::{
    Lesson,
    costs::Offer,
    judge::{LOOSE, grade},
    reasons::Scene,
    survey::Survey,
};
use crate::{
    ai::{
        Level,
        general::{self, Odds},
    },
    rules::{
        Cell, CellSet, Dice,
        general::{Answer, Fleet, Setup, Shot, View},
    },
};

/// The games that are searched for one seed. The rarest lesson turns up in about one of twenty.
const GAMES: u64 = 100;
/// A drill comes after at least this many shots.
const OPENING: usize = 12;
/// How many of its cells at least are errors of the kind that it teaches.
const TEMPTATIONS: usize = 2;

/// A position with one clearly best cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// What the player knows.
    pub view: View,
    /// The cell to call.
    pub answer: Cell,
    /// What it teaches.
    pub lesson: Lesson,
}

/// A Classic position that teaches this lesson: the tempting cells are errors of that kind.
pub fn drill(lesson: Lesson, seed: u64) -> Drill {
    let mut game = 0;
    loop {
        // A seed that is out of luck falls back on the games of seed 0, which hold every lesson.
        let mut dice = match game {
            ..GAMES => Dice::stream(seed, game),
            _ => Dice::stream(0, game - GAMES),
        };
        if let Some(drill) = search_game(lesson, &mut dice) {
            return drill;
        }
        game += 1;
    }
}

/// A position where the player erred as a drill, if every cell but one would be an error there.
pub fn as_drill(view: &View, lesson: Lesson) -> Option<Drill> {
    let (answer, _) = solve(view, lesson)?;
    Some(Drill {
        view: view.clone(),
        answer,
        lesson,
    })
}

/// Looks through a game of the Captain's, whose rough checkerboard is like a person's.
fn search_game(lesson: Lesson, dice: &mut Dice) -> Option<Drill> {
    let fleet = Fleet::random(Setup::CLASSIC, dice)?;
    let (seed, opening) = (dice.roll(), OPENING + dice.below(OPENING));
    let mut view = View::new(Setup::CLASSIC);
    while view.afloat().next().is_some() {
        let wounds = (view.hits() - view.wreck_cells()).len();
        let is_apt = match lesson {
            Lesson::WoundedShip => wounds > 0 && view.afloat().count() > 1,
            // A second hit would give the way away.
            Lesson::WrongWay => wounds == 1,
            Lesson::NoRoom | Lesson::NearMisses | Lesson::OffPattern => wounds == 0,
        };
        if is_apt
            && view.shots().len() >= opening
            && let Some((answer, TEMPTATIONS..)) = solve(&view, lesson)
        {
            return Some(Drill {
                view,
                answer,
                lesson,
            });
        }
        let cell = general::aim_quickly(Level::Captain, &view, 1, seed).pop()?;
        let answer = Answer::of(&fleet, view.tried(), cell);
        view.note(Shot { cell, answer });
    }
    None
}

/// The only cell that is no error, and how many of the others are errors of this kind.
fn solve(view: &View, lesson: Lesson) -> Option<(Cell, usize)> {
    let survey = Survey::new(view.clone());
    let lone_best = |live: CellSet| {
        let offer = Offer::new(&survey, live, CellSet::EMPTY);
        let best = offer.best?;
        let mut rivals = (live - best.into()).iter();
        let is_alone = rivals.all(|cell| offer.cost(cell) >= LOOSE || offer.neglects_hit(cell));
        is_alone.then_some((offer, best))
    };
    // Most positions fail here, before the costly count.
    lone_best(survey.live())?;
    let odds = Odds::for_review(view);
    let scene = Scene::new(view, &odds);
    let (offer, best) = lone_best(scene.live)?;
    let mut temptations = 0;
    for cell in (view.untried() - best.into()).iter() {
        let reason = grade(&scene, &offer, cell, CellSet::EMPTY).reason?;
        temptations += usize::from(reason.lesson == lesson);
    }
    Some((best, temptations))
}
