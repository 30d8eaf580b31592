//! Finds a lesson that is true of a poor shot, and the cells that show it.

use super::{Lesson, Reason};
use crate::{
    ai::general::Odds,
    rules::{
        Cell, CellSet,
        general::{Kind, View, positions::Positions},
    },
};

/// A chance is far worse than another if it is less than this share of it.
const FAR_WORSE: f64 = 0.75;
/// Below this share of the best chance, lack of room says more of a cell than any pattern does.
const CRAMPED: f64 = 0.6;
/// The steps from a cell to its neighbours across, and to those down.
const DIRECTIONS: [[(i8, i8); 2]; 2] = [[(0, -1), (0, 1)], [(-1, 0), (1, 0)]];

/// A position, as a player can read it off the grid.
pub struct Scene<'a> {
    view: &'a View,
    pub odds: &'a Odds,
    /// Where each kind of ship afloat may lie.
    afloat: Vec<Positions>,
    /// The hits that may be on a ship afloat.
    wounds: CellSet,
    /// The untried cells that may hold a ship.
    pub live: CellSet,
}

impl<'a> Scene<'a> {
    pub fn new(view: &'a View, odds: &'a Odds) -> Self {
        let mut live = CellSet::EMPTY;
        for cell in view.untried().iter() {
            if odds.chance(cell) > 0.0 {
                live.insert(cell);
            }
        }
        let unwrecked = view.hits() - view.wreck_cells();
        let mut scene = Self {
            view,
            odds,
            afloat: Vec::new(),
            wounds: CellSet::EMPTY,
            live,
        };
        for kind in Kind::ALL.into_iter().filter(|&kind| view.left(kind) > 0) {
            let positions = view.allowed(kind).meeting(live);
            let positions = positions.avoiding(!(live | unwrecked));
            scene.wounds |= positions.reach() & unwrecked;
            scene.afloat.push(positions);
        }
        scene
    }

    /// Why `cell` is worse than `best`, where the rest of its call is `others`. There is no reason
    /// if none of the lessons is true of it.
    pub fn reason(&self, cell: Cell, best: Cell, others: CellSet) -> Option<Reason> {
        let shown =
            |lesson, cells: CellSet| (!cells.is_empty()).then_some(Reason { lesson, cells });
        let wrong_way = shown(Lesson::WrongWay, self.better_line(cell));
        let wounded = shown(Lesson::WoundedShip, self.left_alone(cell, best, others));
        if !self.live.contains(cell) {
            let gap = self.gap(cell);
            let fits = |ship: &Positions| {
                let within = Positions::all(ship.length).avoiding(!gap);
                !within.meeting(cell.into()).is_empty()
            };
            // Water that is roomy enough is empty because the ships are known to be elsewhere.
            let is_roomy = self.afloat.iter().any(fits) && !self.view.known_water().contains(cell);
            let elsewhere = wounded.filter(|_| is_roomy);
            return wrong_way.or(elsewhere).or(shown(Lesson::NoRoom, gap));
        }
        let near = shown(Lesson::NearMisses, self.hemmed_in_by(cell));
        // Cramped as it may be, following up a hit is no fault that hunting elsewhere would show.
        let beside_wounds = self.wounds.beside();
        let is_comparable = !beside_wounds.contains(cell) || beside_wounds.contains(best);
        let near = near.filter(|_| is_comparable && self.has_less_room(cell, best));
        let off = shown(Lesson::OffPattern, self.pattern(cell, best, others));
        let hunting = match self.odds.chance(cell) < CRAMPED * self.odds.chance(best) {
            true => near.or(off),
            false => off.or(near),
        };
        wrong_way.or(wounded).or(hunting)
    }

    /// Whether some kind of ship can lie through `cell` in fewer ways than through `best`.
    fn has_less_room(&self, cell: Cell, best: Cell) -> bool {
        let ways = |ship: &Positions, at: Cell| ship.meeting(at.into()).size();
        (self.afloat.iter()).any(|ship| ways(ship, cell) < ways(ship, best))
    }

    /// The cells of the ships afloat that could cover some of `these` and some of `those`.
    fn joining(&self, these: CellSet, those: CellSet, ways: &[usize]) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for positions in &self.afloat {
            for &way in ways {
                cells |= positions.ways()[way].meeting(these).meeting(those).reach();
            }
        }
        cells
    }

    /// The hits of the wounded ship that `best` goes after, if the call does not.
    fn left_alone(&self, cell: Cell, best: Cell, others: CellSet) -> CellSet {
        let hits = self.joining(best.into(), self.wounds, &[0, 1]) & self.wounds;
        let lines = self.joining(hits, hits, &[0, 1]);
        let follows_up = |at: Cell| {
            let is_likely = self.odds.chance(at) >= FAR_WORSE * self.odds.chance(best);
            hits.beside().contains(at) || (lines.contains(at) && is_likely)
        };
        match self.wounds.beside().contains(cell) || (others | cell.into()).iter().any(follows_up) {
            true => CellSet::EMPTY,
            false => hits,
        }
    }

    /// For a cell that tries a wounded ship one way, the line across that if it is far likelier.
    fn better_line(&self, cell: Cell) -> CellSet {
        for (way, directions) in DIRECTIONS.into_iter().enumerate() {
            for (rows, columns) in directions {
                let Some(hit) = cell.offset(rows, columns) else {
                    continue;
                };
                let line = self.joining(hit.into(), self.wounds & hit.into(), &[1 - way]);
                let this_way = self.joining(hit.into(), hit.into(), &[way]);
                if self.likeliest(this_way) < FAR_WORSE * self.likeliest(line) {
                    return line;
                }
            }
        }
        CellSet::EMPTY
    }

    fn likeliest(&self, cells: CellSet) -> f64 {
        let chances = (cells & self.live).iter().map(|at| self.odds.chance(at));
        chances.fold(0.0, f64::max)
    }

    /// The cell, and the open water in line with it.
    fn gap(&self, cell: Cell) -> CellSet {
        let open = self.view.untried() - self.view.known_water();
        match open.contains(cell) {
            true => self.look_around(cell, open).0,
            false => cell.into(),
        }
    }

    /// What stops a ship through this cell: the nearest tried cells and land, or the edge.
    fn hemmed_in_by(&self, cell: Cell) -> CellSet {
        let open = (self.view.untried() - self.view.known_water()) | self.wounds;
        let (seen, stops) = self.look_around(cell, open);
        let sea = self.view.setup().sea.cells();
        let is_on_edge = |at: &Cell| (CellSet::from(*at).beside() & sea).len() < 4;
        let edge: CellSet = seen.iter().filter(is_on_edge).collect();
        let close = CellSet::from(cell).grown().grown();
        match (stops & sea, is_on_edge(&cell)) {
            (stops, true) => (stops | edge) & close,
            (stops, false) if stops.meets(close) => stops & close,
            (CellSet::EMPTY, false) => edge,
            (stops, false) => stops,
        }
    }

    /// The open cells in line with this one that a ship through it could reach, and the cells that
    /// cut those lines short.
    fn look_around(&self, cell: Cell, open: CellSet) -> (CellSet, CellSet) {
        let longest = self.afloat.first().map_or(1, |ship| ship.length) as i8;
        let (mut seen, mut stops) = (CellSet::from(cell), CellSet::EMPTY);
        for &(rows, columns) in DIRECTIONS.as_flattened() {
            for at in (1..longest).map_while(|far| cell.offset(rows * far, columns * far)) {
                if !open.contains(at) {
                    stops.insert(at);
                    break;
                }
                seen.insert(at);
            }
        }
        (seen, stops)
    }

    /// The open cells of the search pattern, if `best` is on it and `cell` is not.
    ///
    /// Every `n`th diagonal meets all ships of length `n` or more. The pattern is the family of
    /// diagonals for the shortest ship not yet hit that has the most shots on it.
    fn pattern(&self, cell: Cell, best: Cell, others: CellSet) -> CellSet {
        let is_hidden =
            |ship: &&Positions| ship.length > 1 && !ship.avoiding(self.wounds).is_empty();
        let Some(shortest) = self.afloat.iter().rfind(is_hidden) else {
            return CellSet::EMPTY;
        };
        // Beside a wounded ship, a shot is no part of the search.
        if self
            .wounds
            .beside()
            .meets(CellSet::from(cell) | best.into())
        {
            return CellSet::EMPTY;
        }
        let searched = (self.view.tried() - self.view.hits()) | others;
        let mut pattern = (0, CellSet::EMPTY);
        for slant in [1, shortest.length - 1] {
            let family = |at: Cell| {
                (usize::from(at.row()) + slant * usize::from(at.column())) % shortest.length
            };
            let through = |at| Cell::all().filter(|&on| family(on) == family(at)).collect();
            let [kept, strayed]: [CellSet; 2] = [best, cell].map(through);
            let shots = (kept & searched).len();
            if shots > pattern.0.max((strayed & searched).len()) {
                pattern = (shots, kept & self.live);
            }
        }
        pattern.1
    }
}
