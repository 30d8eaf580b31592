//! Explains a hunt in one sum: par, plus what the choices cost, plus luck, is the shots taken.

use std::{iter::Sum, ops};

use serde::{Deserialize, Serialize};

use super::{Grade, Lesson, Unused};
use crate::rules::general::View;

/// A lesson whose errors cost less than this in all is gathered with the small costs.
const LEAST_LINE: f64 = 0.1;
/// A player's rate of waste is taken as if so many faultless shots came first, lest one slip set it.
const BENEFIT_OF_DOUBT: f64 = 2.0;
/// The share of the shots to come that is wasted, by the share so far and by its square. Careless
/// play wastes more as the sea fills up.
const LATE_WASTE: [f64; 2] = [0.4, 5.5];
const MOST_WASTE: f64 = 0.6;
/// An unfinished hunt that has had par's worth of shots still needs about this share of par.
const OVERRUN: f64 = 0.15;
/// The greatest costs, as shares of par, of fine and of fair shooting. The Captain's is fair.
const FINE: f64 = 0.05;
const FAIR: f64 = 0.2;
/// Luck within this share of par is not worth a word. That is about a game in three.
const EVEN_LUCK: f64 = 0.08;

/// Shots, in whole tenths, so that what is printed adds up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tenths(pub i32);

impl Tenths {
    /// So many shots, rounded.
    pub fn nearest(shots: f64) -> Self {
        Self((10.0 * shots).round() as i32)
    }

    /// The number of shots, to be printed with one decimal.
    pub fn shots(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl ops::Add for Tenths {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::Sub for Tenths {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Tenths {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self(0), ops::Add::add)
    }
}

/// What a line of the account is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The errors of one kind.
    Lesson(Lesson),
    /// Weapons that were badly aimed.
    Aim,
    /// Weapons that went down unused, or were kept to the end.
    Unused,
    /// Shots that took no heed of a sonar.
    Pings,
    /// The shots that were sound but not best, and lessons that cost next to nothing.
    Small,
    /// What such play would have cost in the rest of a hunt that was cut short.
    Rest,
}

/// One line of an account's costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// What it is for.
    pub cause: Cause,
    /// It is never 0.
    pub cost: Tenths,
}

/// One hunt's account. These hold exactly:
///
/// - `par` + the `lines` = [`figure`](Self::figure)
/// - `figure` + [`luck`](Self::luck) = `fired` + `unfired`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// The Admiral's average on this setup.
    pub par: Tenths,
    /// The lessons and the weapons from the dearest, then the small costs, then the rest.
    pub lines: Vec<Line>,
    /// The strokes that were answered.
    pub fired: Tenths,
    /// The shots that the hunt would still have taken. It is 0 just if every ship was sunk.
    pub unfired: Tenths,
}

/// How well a hunt was shot, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shooting {
    /// Close to the Admiral's.
    Fine,
    /// Like the Captain's.
    Fair,
    /// Like the Cadet's, or worse.
    Loose,
}

/// How the sea treated a hunt, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fortune {
    /// It took clearly fewer shots than such play needs.
    Lucky,
    /// It took about as many.
    Even,
    /// It took clearly more.
    Unlucky,
}

impl Shooting {
    /// The word for costs of so many shots.
    pub fn of(cost: f64, par: f64) -> Self {
        match cost / par.max(1.0) {
            ..=FINE => Self::Fine,
            ..=FAIR => Self::Fair,
            _ => Self::Loose,
        }
    }
}

impl Fortune {
    /// The word for luck that added so many shots.
    pub fn of(luck: f64, par: f64) -> Self {
        match luck / par.max(1.0) {
            share if share < -EVEN_LUCK => Self::Lucky,
            share if share > EVEN_LUCK => Self::Unlucky,
            _ => Self::Even,
        }
    }
}

impl Account {
    /// `grades` are those of the view's strokes, and `left` the shots that the Admiral would still need.
    pub(super) fn new(
        view: &View,
        grades: &[&Grade],
        unused: &[Unused],
        par: f64,
        left: f64,
    ) -> Self {
        let water = view.setup().sea.water().len() as f64;
        let par = par.clamp(0.0, water);
        let shots = view.stroke_count() as f64;
        let mut costs = costs_so_far(grades, unused);
        let mut unfired = 0.0;
        if view.afloat().next().is_some() {
            let spent: f64 = costs.iter().map(|(_, cost)| cost).sum();
            // A weapon cannot be wasted twice, so only the plain shots set the rate.
            let plain = costs
                .iter()
                .filter(|(cause, _)| !matches!(cause, Cause::Aim | Cause::Unused));
            let stretch = 1.0 / (1.0 - late_waste(plain.map(|(_, cost)| cost).sum(), shots));
            costs.push((
                Cause::Rest,
                usually_left(par, shots - spent) * (stretch - 1.0),
            ));
            unfired = (left * stretch).min(view.untried().len() as f64).max(1.0);
        }
        let total: f64 = costs.iter().map(|(_, cost)| cost).sum();
        let par = Tenths::nearest(par);
        // No way of shooting takes more shots than there are cells.
        let total = Tenths::nearest(total).min(Tenths::nearest(water) - par);
        Self {
            par,
            lines: share_out(total, &costs),
            fired: Tenths::nearest(shots),
            unfired: Tenths::nearest(unfired),
        }
    }

    /// The sum of the lines.
    pub fn cost(&self) -> Tenths {
        self.lines.iter().map(|line| line.cost).sum()
    }

    /// The shots that such play needs for a whole game, on average.
    pub fn figure(&self) -> Tenths {
        self.par + self.cost()
    }

    /// The shots that luck added. Below 0, it saved some.
    pub fn luck(&self) -> Tenths {
        self.fired + self.unfired - self.figure()
    }

    /// The costs in a word.
    pub fn shooting(&self) -> Shooting {
        Shooting::of(self.cost().shots(), self.par.shots())
    }

    /// The luck in a word.
    pub fn fortune(&self) -> Fortune {
        Fortune::of(self.luck().shots(), self.par.shots())
    }
}

/// The causes that earn a line, the dearest first, and then all other costs.
fn costs_so_far(grades: &[&Grade], unused: &[Unused]) -> Vec<(Cause, f64)> {
    let cost_of = |cause| -> f64 {
        match cause {
            Cause::Unused => unused.iter().map(|weapon| weapon.cost).sum(),
            _ => (grades.iter().filter(|grade| grade.cause() == cause))
                .map(|grade| grade.cost)
                .sum(),
        }
    };
    let (mut costs, mut small) = (Vec::new(), cost_of(Cause::Small));
    let lessons = Lesson::ALL.into_iter().map(Cause::Lesson);
    for cause in lessons.chain([Cause::Aim, Cause::Unused, Cause::Pings]) {
        match cost_of(cause) {
            cost if cost < LEAST_LINE => small += cost,
            cost => {
                let place = costs.partition_point(|&(_, other)| other >= cost);
                costs.insert(place, (cause, cost));
            }
        }
    }
    costs.push((Cause::Small, small));
    costs
}

/// The share of the shots to come that this player would waste.
fn late_waste(spent: f64, shots: f64) -> f64 {
    let so_far = spent / (shots + BENEFIT_OF_DOUBT);
    let [plain, squared] = LATE_WASTE;
    (so_far * (plain + squared * so_far)).min(MOST_WASTE)
}

/// The shots that the Admiral needs, on average, for a hunt that is unfinished after so many useful
/// ones. The position itself plays no part, or else a lucky error could better the figure.
fn usually_left(par: f64, useful: f64) -> f64 {
    let half = (par - useful) / 2.0;
    half + (half * half + (OVERRUN * par).powi(2)).sqrt()
}

/// Shares a total among the causes by their costs. The tenths left over by rounding down go to
/// those that lost most by it.
fn share_out(total: Tenths, costs: &[(Cause, f64)]) -> Vec<Line> {
    let sum: f64 = costs.iter().map(|(_, cost)| cost).sum();
    let due = |index: usize| f64::from(total.0) * costs[index].1 / sum;
    let line = |index: usize| Line {
        cause: costs[index].0,
        cost: Tenths(due(index) as i32),
    };
    let mut lines: Vec<Line> = (0..costs.len()).map(line).collect();
    let given: Tenths = lines.iter().map(|line| line.cost).sum();
    for _ in given.0..total.0 {
        let owed = |index: usize| due(index) - f64::from(lines[index].cost.0);
        // Of equals the first wins, which keeps the lessons in order.
        let neediest = (0..lines.len()).min_by(|&one, &other| owed(other).total_cmp(&owed(one)));
        if let Some(index) = neediest {
            lines[index].cost.0 += 1;
        }
    }
    lines.retain(|line| line.cost.0 > 0);
    lines
}
