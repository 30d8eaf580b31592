//! The exact search, which solves and counts. It uses none of the techniques, so each checks the
//! other.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    Line, Piece, Puzzle, Ships,
    geometry::{Room, backward, corners, first, padded_area, stretched},
};
use crate::rules::{CellSet, Orientation};

/// Asked now and then whether the search may go on.
pub type Patience<'a> = &'a mut dyn FnMut() -> bool;

const POSITIONS_PER_QUESTION: u64 = 1_000;
/// The search turns to the longest ship when that has no more places than this, or than so many for
/// each cell to spare in the tightest line. Both were tuned by timing, and no answer depends on them.
const FEW_PLACES: usize = 6;
const PLACES_PER_SLACK: usize = 12;

/// Patience for so many thousand positions, which is the same on every device.
pub fn thousands(mut left: u32) -> impl FnMut() -> bool {
    move || left.checked_sub(1).inspect(|&rest| left = rest).is_some()
}

/// The search ran out of patience.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    /// The cells of its ships.
    Unique(CellSet),
    Several,
}

pub fn solve(puzzle: &Puzzle, patience: Patience<'_>) -> Result<Solutions, GaveUp> {
    let mut solutions = Solutions::None;
    each_solution(puzzle, patience, &mut |solution| {
        solutions = match solutions {
            Solutions::None => Solutions::Unique(solution),
            _ => Solutions::Several,
        };
        solutions != Solutions::Several
    })?;
    Ok(solutions)
}

pub fn count(puzzle: &Puzzle, patience: Patience<'_>) -> Result<u64, GaveUp> {
    let mut count = 0;
    each_solution(puzzle, patience, &mut |_| {
        count += 1;
        true
    })?;
    Ok(count)
}

/// Gives each solution to `visit`, for as long as that asks for more.
pub fn each_solution(
    puzzle: &Puzzle,
    patience: Patience<'_>,
    visit: &mut dyn FnMut(CellSet) -> bool,
) -> Result<(), GaveUp> {
    let (Some(quotas), Some(start)) = (quotas(puzzle), Position::start(puzzle)) else {
        return Ok(());
    };
    let mut search = Search {
        quotas,
        middles: puzzle.given_as(Piece::Middle),
        positions: 0,
        patience,
        visit,
    };
    search.explore(start).break_value().unwrap_or(Ok(()))
}

/// Cells of which just so many are ship.
struct Quota {
    cells: CellSet,
    ship: usize,
    /// For one line, and not for those with hidden numbers, which share what the fleet has left over.
    way: Option<Orientation>,
}

/// None if the numbers add up to more than the fleet.
fn quotas(puzzle: &Puzzle) -> Option<Vec<Quota>> {
    let mut quotas = Vec::with_capacity(Line::COUNT + 2);
    for way in Orientation::ALL {
        let (mut cells, mut ship) = (puzzle.sea().cells(), puzzle.ships().cells());
        for (line, number) in puzzle.numbers().filter(|(line, _)| line.way() == way) {
            cells -= line.cells();
            ship = ship.checked_sub(number)?;
            quotas.push(Quota {
                cells: line.cells(),
                ship: number,
                way: Some(way),
            });
        }
        let way = None;
        quotas.push(Quota { cells, ship, way });
    }
    Some(quotas)
}

#[derive(Clone, Copy)]
struct Position {
    ship: CellSet,
    open: CellSet,
    /// Those of `ship` that belong to a ship which has been laid.
    laid: CellSet,
    left: Ships,
    /// By length and way, where a ship that is left may still start.
    starts: [[CellSet; 2]; Ships::LONGEST],
}

impl Position {
    /// None if the givens contradict each other or the edge.
    fn start(puzzle: &Puzzle) -> Option<Self> {
        let (given, implied, sea) = (puzzle.start(), puzzle.implied(), puzzle.sea());
        let (ship, water) = (given.ship | implied.ship, given.water | implied.water);
        let points_out = (puzzle.givens())
            .any(|(cell, piece)| piece.is_end() && piece.implies(cell, sea).ship.is_empty());
        (!points_out && !ship.meets(water)).then_some(Self {
            ship,
            open: sea.cells() - ship - water,
            laid: CellSet::EMPTY,
            left: puzzle.ships(),
            starts: [[CellSet::ALL; 2]; Ships::LONGEST],
        })
    }

    fn places(&self, length: usize) -> usize {
        self.starts[length - 1].iter().map(|it| it.len()).sum()
    }
}

struct Search<'a> {
    quotas: Vec<Quota>,
    middles: CellSet,
    positions: u64,
    patience: Patience<'a>,
    visit: &'a mut dyn FnMut(CellSet) -> bool,
}

type Progress = ControlFlow<Result<(), GaveUp>>;

impl Search<'_> {
    fn explore(&mut self, mut position: Position) -> Progress {
        self.positions += 1;
        if self.positions.is_multiple_of(POSITIONS_PER_QUESTION) && !(self.patience)() {
            return Break(Err(GaveUp));
        }
        if self.settle(&mut position).is_none() {
            return Continue(());
        }
        let (longest, loose) = (position.left.longest(), position.ship - position.laid);
        if longest == 0 {
            let wants_more = (self.visit)(position.ship);
            return if wants_more {
                Continue(())
            } else {
                Break(Ok(()))
            };
        }
        let places = position.places(longest);
        if !loose.is_empty() && places > FEW_PLACES {
            return self.cover(first(loose), position);
        }
        match self.tightest_line(&position) {
            Some((slack, open)) if places > PLACES_PER_SLACK * (slack + 1) => {
                position.open -= first(open);
                let ship = position.ship | first(open);
                self.explore(Position { ship, ..position })?;
                self.explore(position)
            }
            _ => self.lay_any(longest, position),
        }
    }

    /// Tries each place for a ship of this length.
    fn lay_any(&mut self, length: usize, mut position: Position) -> Progress {
        for way in Orientation::ALL {
            for start in position.starts[length - 1][way as usize].iter() {
                // Its twins keep to later places, so that no solution is met twice.
                position.starts[length - 1][way as usize] -= start.into();
                self.lay(stretched(start.into(), length, way), position)?;
            }
        }
        Continue(())
    }

    /// Tries each ship that could cover this cell.
    fn cover(&mut self, cell: CellSet, position: Position) -> Progress {
        for length in position.left.lengths() {
            for way in Orientation::ALL {
                let reaching = (1..length).fold(cell, |cells, _| cells | backward(cells, way));
                for start in (position.starts[length - 1][way as usize] & reaching).iter() {
                    self.lay(stretched(start.into(), length, way), position)?;
                }
            }
        }
        Continue(())
    }

    fn lay(&mut self, hull: CellSet, mut position: Position) -> Progress {
        position.left.take(hull.len());
        position.ship |= hull;
        position.laid |= hull;
        position.open -= hull.grown();
        self.explore(position)
    }

    /// Of the unfinished lines, the fewest open cells that are to be water, and that line's open cells.
    fn tightest_line(&self, position: &Position) -> Option<(usize, CellSet)> {
        let lines = self.quotas.iter().filter(|quota| quota.way.is_some());
        let unfinished = lines.filter(|line| line.cells.meets(position.open));
        let slack = |line: &Quota| ((position.ship | position.open) & line.cells).len() - line.ship;
        (unfinished.map(|line| (slack(line), position.open & line.cells))).min_by_key(|it| it.0)
    }

    /// Draws every cheap conclusion. None if the position has no solution.
    fn settle(&self, position: &mut Position) -> Option<()> {
        loop {
            self.fill_quotas(position)?;
            let reach = self.narrow_places(position)?;
            if reach.covers(position.open) {
                return Some(());
            }
            position.open &= reach;
        }
    }

    fn fill_quotas(&self, Position { ship, open, .. }: &mut Position) -> Option<()> {
        loop {
            let touched = corners(*ship);
            if touched.meets(*ship) {
                return None;
            }
            *open -= touched;
            let before = *open;
            for quota in &self.quotas {
                let wanted = quota.ship.checked_sub((*ship & quota.cells).len())?;
                let room = *open & quota.cells;
                if room.len().checked_sub(wanted)? == 0 {
                    *ship |= room;
                    *open -= room;
                } else if wanted == 0 {
                    *open -= room;
                }
            }
            if *open == before {
                return Some(());
            }
        }
    }

    /// Drops the places that no longer suit, and gives the cells that the rest cover.
    fn narrow_places(&self, position: &mut Position) -> Option<CellSet> {
        let loose = position.ship - position.laid;
        let room = Room {
            free: loose | position.open,
            ship: position.ship,
            middles: self.middles,
        };
        // By way, the lines that have just so many cells for the ships that are left.
        let mut lines_with = [[CellSet::EMPTY; 2]; Ships::LONGEST];
        for quota in &self.quotas {
            let spare = quota.ship - (position.laid & quota.cells).len();
            if let Some((way, lines)) = quota.way.zip(lines_with.get_mut(spare)) {
                lines[way as usize] |= quota.cells;
            }
        }
        let (mut reach, mut too_short, mut area) = (CellSet::EMPTY, [CellSet::EMPTY; 2], 0);
        for (length, lines) in Ships::LENGTHS.zip(lines_with) {
            too_short = [too_short[0] | lines[0], too_short[1] | lines[1]];
            let count = position.left.count(length);
            if count == 0 {
                continue;
            }
            for way in Orientation::ALL {
                let starts = &mut position.starts[length - 1][way as usize];
                *starts &= room.starts(length, way) - too_short[way as usize];
                reach |= stretched(*starts, length, way);
            }
            position.places(length).checked_sub(count)?;
            area += count * 2 * (length + 1);
        }
        (reach.covers(loose) && padded_area(reach) >= area).then_some(reach)
    }
}
