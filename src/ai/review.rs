//! Grades shots against the odds. `docs/review.md` gives the formulas.

use super::general::Odds;
use crate::rules::{Cell, CellSet, general::View};

/// The least share of the best chance that a shot needs to be sound, sound hunting, or only loose.
const SOUND: f64 = 0.85;
const HUNTING: f64 = 1.0 / 3.0;
const LOOSE: f64 = 0.5;
/// With a cell this likely on offer, there is something better to do than hunt.
const LEAD: f64 = 0.5;
/// An estimate cannot tell apart two chances that are this close.
const DOUBT: f64 = 0.005;
/// How many shots a summary singles out.
const COSTLIEST: usize = 3;

/// A shot's quality, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No cell on offer was likelier.
    Best,
    /// As good as makes no difference.
    Sound,
    /// Sound hunting on a checkerboard, though not the likeliest cell.
    Hunting,
    /// A clearly likelier cell was on offer.
    Loose,
    /// A cell over twice as likely was on offer.
    Mistake,
    /// The cell could not hold a ship.
    Impossible,
}

/// One shot, judged by what was known before its call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// The cell that was called.
    pub cell: Cell,
    /// Its chance of a hit.
    pub chance: f64,
    /// The likeliest cell. For a salvo, the likeliest that it left out.
    pub best: Cell,
    /// That cell's chance of a hit.
    pub best_chance: f64,
    /// How the two compare.
    pub verdict: Verdict,
    /// From 0 to 1.
    pub score: f64,
    /// The chance of a hit that was given up, or 0 if the shot was no error.
    pub cost: f64,
}

/// One side's game, summed up.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// The mean score, from 0 to 100. It is 100 if there was no shot.
    pub accuracy: f64,
    /// How many shots hit.
    pub hits: usize,
    /// How many were expected to. The difference is luck.
    pub expected_hits: f64,
    /// The indices of up to three errors, worst first.
    pub costliest: Vec<usize>,
}

/// One grade for each cell of `call`, given the view before the call and its odds.
pub fn grade(view: &View, odds: &Odds, call: &[Cell]) -> Vec<Grade> {
    let left_out = view.untried() - call.iter().copied().collect();
    let likeliest = left_out.iter().reduce(|best, cell| {
        if odds.chance(cell) > odds.chance(best) {
            cell
        } else {
            best
        }
    });
    let leads = (view.hits() - view.wreck_cells()).beside();
    // A checkerboard finds every ship but a boat.
    let can_hunt = view.afloat().any(|kind| kind.length() > 1);
    let doubt = if odds.is_exact() { 0.0 } else { DOUBT };
    let mut board = Checkerboard::of(view);
    let mut grades = Vec::new();
    for &cell in call {
        let best = likeliest
            .filter(|&best| call.len() > 1 || odds.chance(best) > odds.chance(cell))
            .unwrap_or(cell);
        let (chance, best_chance) = (odds.chance(cell), odds.chance(best));
        let on_checkerboard =
            can_hunt && !leads.contains(best) && best_chance < LEAD && board.keeps_to(cell);
        let share = chance / best_chance;
        let (verdict, score) = match share {
            _ if chance >= best_chance => (Verdict::Best, 1.0),
            0.0 => (Verdict::Impossible, 0.0),
            _ if chance + doubt >= best_chance => (Verdict::Best, 1.0),
            SOUND.. => (Verdict::Sound, 1.0),
            HUNTING.. if on_checkerboard => (Verdict::Hunting, (1.0 + share / SOUND) / 2.0),
            _ if on_checkerboard || share >= LOOSE => (Verdict::Loose, share / SOUND),
            _ => (Verdict::Mistake, share / SOUND),
        };
        let cost = match verdict {
            Verdict::Best | Verdict::Sound | Verdict::Hunting => 0.0,
            Verdict::Loose | Verdict::Mistake | Verdict::Impossible => best_chance - chance,
        };
        grades.push(Grade {
            cell,
            chance,
            best,
            best_chance,
            verdict,
            score,
            cost,
        });
        board.note(cell, view.hits());
    }
    grades
}

/// Sums up a side's game, where `grades[i]` belongs to shot `i` of its final view.
///
/// Grades may go on to the cells of a last salvo that got no answer. Those count only towards the
/// expected hits, where leaving them out would make every winner look lucky.
pub fn summarise(view: &View, grades: &[Grade]) -> Summary {
    let shots = &view.shots()[..view.shots().len().min(grades.len())];
    let answered = &grades[..shots.len()];
    let lost: f64 = answered.iter().map(|grade| 1.0 - grade.score).sum();
    let mut costliest = Vec::new();
    for (index, grade) in answered
        .iter()
        .enumerate()
        .filter(|(_, grade)| grade.cost > 0.0)
    {
        let rank = costliest.partition_point(|&worse: &usize| grades[worse].cost >= grade.cost);
        costliest.insert(rank, index);
        costliest.truncate(COSTLIEST);
    }
    Summary {
        accuracy: 100.0 * (1.0 - lost / answered.len().max(1) as f64),
        hits: shots.iter().filter(|shot| shot.answer.is_hit()).count(),
        expected_hits: grades.iter().fold(0.0, |sum, grade| sum + grade.chance),
        costliest,
    }
}

/// How many shots away from any hit fell on each colour of a checkerboard.
struct Checkerboard([usize; 2]);

impl Checkerboard {
    fn of(view: &View) -> Self {
        let mut board = Self([0; 2]);
        let mut hits = CellSet::EMPTY;
        for shot in view.shots() {
            board.note(shot.cell, hits);
            if shot.answer.is_hit() {
                hits.insert(shot.cell);
            }
        }
        board
    }

    fn note(&mut self, cell: Cell, hits: CellSet) {
        self.0[cell.colour()] += usize::from(!hits.beside().contains(cell));
    }

    /// Whether three quarters of the hunt so far were on this cell's colour.
    fn keeps_to(&self, cell: Cell) -> bool {
        self.0[cell.colour()] >= 3 * self.0[1 - cell.colour()]
    }
}
