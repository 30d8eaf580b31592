//! The ways in which marks break the rules.

use serde::{Deserialize, Serialize};

use super::{
    Line, Mark, Piece, Survey,
    geometry::{corners, either_side, runs},
    marks::in_hex,
};
use crate::rules::{Cell, CellSet, Orientation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// Two ships touch, or one bends.
    Touching,
    TooMany(Line),
    TooFew(Line),
    /// A given piece cannot have its shape.
    Misshapen,
    /// A run is longer than any ship.
    TooLong,
    /// There are more ships of this length than the fleet has.
    Surplus(usize),
    /// No missing ship can cover a piece.
    Stranded,
    /// The missing ships of this length have too few places.
    NoPlace(usize),
}

/// A rule that is broken, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breach {
    pub fault: Fault,
    #[serde(with = "in_hex")]
    pub cells: CellSet,
}

impl Breach {
    pub const fn line(self) -> Option<Line> {
        match self.fault {
            Fault::TooMany(line) | Fault::TooFew(line) => Some(line),
            _ => None,
        }
    }

    fn at(cells: CellSet, fault: Fault) -> Option<Self> {
        (!cells.is_empty()).then_some(Self { fault, cells })
    }
}

impl Survey<'_> {
    /// The rules that are plainly broken. Finding them takes no reasoning, so they give nothing away.
    pub fn breaches(&self) -> impl Iterator<Item = Breach> {
        let (ship, longest) = (self.marks.ship, self.puzzle.ships().longest());
        let touching = Breach::at(corners(ship) & ship, Fault::Touching);
        let lines =
            (self.puzzle.numbers()).filter_map(|(line, number)| self.miscount(line, number));
        let shapes = (self.puzzle.givens()).filter(|&(cell, piece)| self.is_misshapen(cell, piece));
        let lengths = runs(ship).filter_map(move |run| match run.len() {
            length if length > longest => Breach::at(run, Fault::TooLong),
            length if self.surplus == Some(length) => {
                Breach::at(run & self.found, Fault::Surplus(length))
            }
            _ => None,
        });
        (touching.into_iter().chain(lines))
            .chain(shapes.filter_map(|(cell, _)| Breach::at(cell.into(), Fault::Misshapen)))
            .chain(lengths)
    }

    /// The plainest reason, if there is any, why no solution has these marks.
    pub fn dead_end(&self) -> Option<Breach> {
        self.breaches().next().or_else(|| {
            let lacks_places =
                |&length: &usize| self.place_count(length) < self.missing.count(length);
            let no_place = self
                .missing
                .lengths()
                .find(lacks_places)
                .map(|length| Breach {
                    fault: Fault::NoPlace(length),
                    cells: CellSet::EMPTY,
                });
            let stranded = self.marks.ship & (self.out_of_reach() - self.found);
            Breach::at(stranded, Fault::Stranded).or(no_place)
        })
    }

    /// Whether the ship's cells are the whole fleet, as the rules want it. Water need not be marked.
    pub fn is_solved(&self) -> bool {
        let flooded = self.marks.with(self.open, Some(Mark::Water));
        self.marks.ship.len() == self.puzzle.ships().cells()
            && Survey::new(self.puzzle, flooded)
                .breaches()
                .next()
                .is_none()
    }

    fn miscount(&self, line: Line, number: usize) -> Option<Breach> {
        let (ship, room) = (self.ship_in(line), (self.open & line.cells()).len());
        let (fault, cells) = match number {
            _ if ship > number => (Fault::TooMany(line), self.marks.ship & line.cells()),
            _ if ship + room < number => (Fault::TooFew(line), CellSet::EMPTY),
            _ => return None,
        };
        Some(Breach { fault, cells })
    }

    /// Whether a ship could run through this cell, and on at both sides.
    pub(super) fn can_run_through(&self, cell: Cell, way: Orientation) -> bool {
        (either_side(cell.into(), way) & (self.open | self.marks.ship)).len() == 2
    }

    fn is_misshapen(&self, cell: Cell, piece: Piece) -> bool {
        if piece == Piece::Middle {
            return !(Orientation::ALL.into_iter()).any(|way| self.can_run_through(cell, way));
        }
        let implied = piece.implies(cell, self.puzzle.sea());
        implied.ship.meets(self.marks.water)
            || implied.water.meets(self.marks.ship)
            || piece.is_end() && implied.ship.is_empty()
    }
}
