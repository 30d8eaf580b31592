//! Every reason fits its position. The checks here list ships' places plainly, and share no code with
//! the coach.

use std::{collections::HashSet, mem::discriminant};

use battleship::{
    ai::coach::{Grade, Hem, Reason, Verdict, Why, judge},
    rules::{
        Cell, CellSet, Dice, Rule,
        general::{Placement, View},
    },
};

use crate::support::{SMALL, any_cell, grades, is_on_edge, setup, sloppy_game, view};

/// A graded shot, and where the ships afloat could lie before it.
struct Case {
    view: View,
    grade: Grade,
    places: Vec<CellSet>,
}

impl Case {
    fn new(view: View, call: &[Cell]) -> Self {
        let judged = judge(&view, call, &[]);
        let unwrecked = view.hits() - view.wreck_cells();
        let untried = view.untried().iter();
        let live: CellSet = untried.filter(|&at| judged.odds.chance(at) > 0.0).collect();
        let mut kinds: Vec<_> = view.afloat().collect();
        kinds.dedup();
        let places = kinds.into_iter().flat_map(|kind| view.positions(kind));
        let fits = |cells: &CellSet| cells.meets(live) && (live | unwrecked).covers(*cells);
        Self {
            places: places.map(Placement::cells).filter(fits).collect(),
            grade: judged.grades[0],
            view,
        }
    }

    fn could_hit_wounded_ship(&self, cell: Cell) -> bool {
        (self.places.iter()).any(|at| at.contains(cell) && at.meets(self.view.hits()))
    }

    fn is_true(&self, Reason { why, cells, .. }: Reason) -> bool {
        let Grade {
            cell,
            best,
            chance,
            best_chance,
            ..
        } = self.grade;
        let (setup, hits) = (self.view.setup(), self.view.hits());
        let lengths = || self.view.afloat().map(|kind| kind.length());
        let goes_after_hit = self.could_hit_wounded_ship(best) && best_chance > chance;
        match why {
            Why::LeftAlone | Why::OutOfReach => {
                let is_near = cells.iter().any(|hit| steps(cell, hit) <= 2);
                goes_after_hit
                    && !self.could_hit_wounded_ship(cell)
                    && is_near == (why == Why::OutOfReach)
            }
            Why::TooFar { distance } => {
                let from = |at| cells.iter().map(|hit| steps(at, hit)).min();
                goes_after_hit
                    && self.could_hit_wounded_ship(cell)
                    && (distance >= 2 && from(cell) == Some(distance) && from(best) < from(cell))
            }
            Why::WrongWay { across } => {
                let is_in_line = |at: Cell, hit: Cell| match across {
                    true => at.row() == hit.row(),
                    false => at.column() == hit.column(),
                };
                let mut tried = (cells & hits).iter().filter(|&hit| steps(cell, hit) == 1);
                goes_after_hit && tried.any(|hit| is_in_line(best, hit) && !is_in_line(cell, hit))
            }
            Why::NoFit { length } => {
                let in_row = cells.iter().filter(|at| at.row() == cell.row()).count();
                let longest_line = in_row.max(cells.len() + 1 - in_row);
                chance == 0.0 && lengths().min() == Some(length) && longest_line < length.into()
            }
            Why::WouldTouch => {
                chance == 0.0 && setup.rules.has(Rule::Apart) && hits.grown().contains(cell)
            }
            Why::Cleared | Why::Contact => panic!("these games have no sonar"),
            Why::RuledOut => chance == 0.0 && best_chance > 0.0,
            Why::Cramped {
                length,
                ways,
                best_ways,
                by,
            } => {
                let through = |at| {
                    let fits =
                        |place: &&CellSet| place.len() == usize::from(length) && place.contains(at);
                    self.places.iter().filter(fits).count()
                };
                let is_open_edge = |at| is_on_edge(setup, at) && self.view.untried().contains(at);
                let is_blame_fair = match by {
                    Hem::Obstacles => !cells.meets(self.view.untried() - self.view.known_water()),
                    Hem::Edge | Hem::ObstaclesAndEdge => !is_on_edge(setup, best),
                    Hem::Corner => is_on_edge(setup, best) && cells.iter().any(is_open_edge),
                };
                let counted = [through(cell), through(best)];
                ways < best_ways && counted == [ways, best_ways].map(usize::from) && is_blame_fair
            }
            Why::OffPattern { spacing } => {
                let hidden = self
                    .places
                    .iter()
                    .filter(|at| !at.meets(hits) && at.len() > 1);
                let is_spaced =
                    |at: Cell| at.row() != best.row() || steps(at, best).is_multiple_of(spacing);
                hidden.map(|at| at.len()).min() == Some(spacing.into())
                    && (cells.contains(best)
                        && !cells.contains(cell)
                        && cells.iter().all(is_spaced))
            }
        }
    }
}

fn steps(one: Cell, other: Cell) -> u8 {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column())
}

/// The shots of careless games, and in each position one other, which in Salvo has company.
fn cases() -> impl Iterator<Item = Case> {
    let boats = "apart unnamed sea=6x7 fleet=cruiser,destroyer*2,boat*2";
    let rules = ["", "unnamed", "apart", "salvo"].map(|rules| format!("{rules} {SMALL}"));
    let setups: Vec<_> = rules
        .iter()
        .map(String::as_str)
        .chain([boats])
        .map(setup)
        .collect();
    (0..40)
        .zip(setups.into_iter().cycle())
        .flat_map(|(seed, setup)| {
            let (end, mut dice) = (sloppy_game(setup, seed), Dice::new(seed));
            (0..end.shots().len()).flat_map(move |shots| {
                let view = end.rewound(shots);
                let mut other = vec![any_cell(&view, &mut dice)];
                if setup.rules.has(Rule::Salvo) {
                    other.push(any_cell(&view, &mut dice));
                    other.dedup();
                }
                [
                    Case::new(view.clone(), &[end.shots()[shots].cell]),
                    Case::new(view, &other),
                ]
            })
        })
}

#[test]
fn every_reason_and_every_free_hunt_is_true_of_its_position() {
    let (mut whys, mut hems, mut free_hunts) = (HashSet::new(), HashSet::new(), 0);
    for case in cases() {
        let Case { view, grade, .. } = &case;
        if grade.hunts_on_freely {
            let is_wounded = case.places.iter().any(|at| at.meets(view.hits()));
            assert!(
                is_wounded && !case.could_hit_wounded_ship(grade.cell),
                "{view:?}"
            );
            assert_eq!((grade.verdict, grade.cost), (Verdict::Best, 0.0));
            free_hunts += 1;
        }
        if let Some(reason) = grade.reason {
            assert!(case.is_true(reason), "{grade:?} in {view:?}");
            assert_eq!(reason.lesson, reason.why.lesson());
            whys.insert(discriminant(&reason.why));
            if let Why::Cramped { by, .. } = reason.why {
                hems.insert(discriminant(&by));
            }
        }
    }
    assert_eq!(
        (whys.len(), hems.len()),
        (9, 4),
        "some kind of reason went untested"
    );
    assert!(free_hunts > 0);
}

#[test]
fn where_hunting_on_is_free_no_shot_is_blamed_for_it() {
    let view = view("", "E5 hit carrier");
    let graded: Vec<Grade> = ["A1", "C3", "D4", "F6", "G7", "H3", "H8", "E6"]
        .map(|call| grades(&view, call)[0])
        .into();
    let whys = graded.iter().filter_map(|grade| Some(grade.reason?.why));
    assert!(
        graded.iter().any(|grade| grade.hunts_on_freely),
        "{graded:?}"
    );
    assert!(whys.clone().count() > 0 && whys.clone().all(|why| why != Why::LeftAlone));
}
