//! Positions for practice, in which few cells are good.

use serde::{Deserialize, Serialize};

use super::{
    Judgement, Lesson,
    costs::Offer,
    judge::{LOOSE, good_cells, grade_each},
    reasons::Scene,
    survey::Survey,
    wire,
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

/// The games that are searched for one seed.
const GAMES: u64 = 100;
/// A drill comes after at least this many shots.
const OPENING: usize = 12;
/// How many of its cells at least are errors of the kind that it teaches.
const TEMPTATIONS: usize = 2;

/// How many of its cells at most are good: as many as lie beside one hit.
const MOST_GOOD: usize = 4;

/// A position in which most cells are errors.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// What the player knows.
    pub view: View,
    /// The best cell.
    pub answer: Cell,
    /// The other cells that are no errors. Drills of the first format have none.
    #[serde(default, with = "wire::cells", skip_serializing_if = "has_no_cell")]
    pub also_good: CellSet,
    /// What it teaches.
    pub lesson: Lesson,
}

fn has_no_cell(cells: &CellSet) -> bool {
    cells.is_empty()
}

impl Drill {
    /// The position before a turn as a drill, if the turn was a single shot and an error, and most
    /// cells would have been errors too. It is quick enough for a page's own thread.
    pub fn of(before: &View, turn: &Judgement) -> Option<Self> {
        let grade = turn.grades.first()?;
        Self::new(before, grade.best, turn.good, grade.reason?.lesson)
    }

    /// Every cell that solves it.
    pub fn good(&self) -> CellSet {
        self.also_good | self.answer.into()
    }

    /// Whether this cell solves it.
    pub fn accepts(&self, cell: Cell) -> bool {
        self.good().contains(cell)
    }

    fn new(view: &View, answer: Cell, good: CellSet, lesson: Lesson) -> Option<Self> {
        let is_fit = good.contains(answer) && 2 * good.len() <= view.untried().len();
        Some(Self {
            view: as_plain(view).filter(|_| is_fit)?,
            answer,
            also_good: good - answer.into(),
            lesson,
        })
    }
}

/// The position as plain shots would have left it, unless a sonar has told what they do not. Practice
/// has no weapons.
fn as_plain(view: &View) -> Option<View> {
    let mut plain = View::new(view.setup().unarmed());
    view.shots().iter().for_each(|&shot| plain.note(shot));
    (view.tried().covers(view.cleared()) && view.contacts().next().is_none()).then_some(plain)
}

/// A hunt's mistakes to practise, from its final view and its turns in order: the costliest fit one of
/// each lesson, from the dearest. So a cheap kind of error, such as leaving a wounded ship, is not
/// crowded out. It is quick enough for a page's own thread.
pub fn mistakes(view: &View, turns: &[&Judgement]) -> Vec<Drill> {
    let mut found: Vec<(f64, Drill)> = Vec::new();
    let mut fired = 0;
    for turn in turns {
        if let Some(drill) = Drill::of(&view.rewound(fired), turn) {
            let cost = turn.grades.iter().map(|grade| grade.cost).sum();
            found.insert(
                found.partition_point(|(other, _)| *other >= cost),
                (cost, drill),
            );
        }
        fired += turn.grades.len();
    }
    let mut drills: Vec<Drill> = Vec::new();
    for (_, drill) in found {
        if drills.iter().all(|kept| kept.lesson != drill.lesson) {
            drills.push(drill);
        }
    }
    drills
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

/// A position where the player erred as a drill, if most cells would be errors there. With a
/// judgement in hand, [`Drill::of`] is far quicker.
pub fn as_drill(view: &View, lesson: Lesson) -> Option<Drill> {
    solve(&Survey::new(view.clone()), lesson).map(|(drill, _)| drill)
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
            && let survey = Survey::new(view.clone())
            && looks_sharp(&survey)
            && let Some((drill, TEMPTATIONS..)) = solve(&survey, lesson)
            && drill.good().len() <= MOST_GOOD
        {
            return Some(drill);
        }
        let cell = general::aim_quickly(Level::Captain, &view, 1, seed).pop()?;
        let answer = Answer::of(&fleet, view.tried(), cell);
        view.note(Shot { cell, answer });
    }
    None
}

/// Whether few cells are cheap. Most positions fail here, before the costly count.
fn looks_sharp(survey: &Survey) -> bool {
    let offer = Offer::new(survey, survey.live(), CellSet::EMPTY);
    let is_cheap = |cell: &Cell| offer.cost(*cell) < LOOSE && !offer.neglects_hit(*cell);
    survey.live().iter().filter(is_cheap).count() <= MOST_GOOD
}

/// The position as a drill, and how many of its cells are errors of this kind.
fn solve(survey: &Survey, lesson: Lesson) -> Option<(Drill, usize)> {
    let view = &survey.view;
    let odds = Odds::for_review(view);
    let scene = Scene::new(view, &odds);
    let answer = *Offer::new(survey, scene.live, CellSet::EMPTY)
        .free
        .first()?;
    let grades = grade_each(survey, &scene);
    let reasons = grades.iter().filter_map(|grade| grade.reason);
    let temptations = reasons.filter(|reason| reason.lesson == lesson).count();
    Some((
        Drill::new(view, answer, good_cells(&grades), lesson)?,
        temptations,
    ))
}
