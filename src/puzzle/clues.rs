//! What a puzzle tells its solver.

use super::{
    Line, Marks, Ships,
    geometry::{around, backward, forward},
};
use crate::rules::{
    Cell, CellSet,
    Orientation::{Horizontal, Vertical},
    general::Sea,
};

/// What a given cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Water,
    Top,
    Bottom,
    Left,
    Right,
    Middle,
    Boat,
    /// Some part of a ship.
    Any,
}

impl Piece {
    /// In the order of the digits that spell them.
    pub const ALL: [Self; 8] = [
        Self::Water,
        Self::Top,
        Self::Bottom,
        Self::Left,
        Self::Right,
        Self::Middle,
        Self::Boat,
        Self::Any,
    ];

    /// What this cell is, among these whole ships.
    pub fn at(cell: Cell, ships: CellSet) -> Self {
        let sides = [Vertical, Horizontal]
            .map(|way| [backward(ships, way), forward(ships, way)].map(|it| it.contains(cell)));
        match sides {
            _ if !ships.contains(cell) => Self::Water,
            [[true, true], _] | [_, [true, true]] => Self::Middle,
            [[true, _], _] => Self::Top,
            [[_, true], _] => Self::Bottom,
            [_, [true, _]] => Self::Left,
            [_, [_, true]] => Self::Right,
            _ => Self::Boat,
        }
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::Water => "water",
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Left => "left",
            Self::Right => "right",
            Self::Middle => "middle",
            Self::Boat => "boat",
            Self::Any => "any",
        }
    }

    pub const fn is_end(self) -> bool {
        matches!(self, Self::Top | Self::Bottom | Self::Left | Self::Right)
    }

    /// What its shape says of the cells round it.
    pub fn implies(self, cell: Cell, sea: Sea) -> Marks {
        let here = CellSet::from(cell);
        let ship = match self {
            Self::Top => forward(here, Vertical),
            Self::Bottom => backward(here, Vertical),
            Self::Left => forward(here, Horizontal),
            Self::Right => backward(here, Horizontal),
            Self::Boat => CellSet::EMPTY,
            Self::Water | Self::Middle | Self::Any => return Marks::default(),
        };
        let water = around(here) - ship;
        Marks { ship, water }.within(sea.cells())
    }
}

/// A grid with its fleet, its numbers and its givens. It may have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    sea: Sea,
    ships: Ships,
    numbers: [Option<u8>; Line::COUNT],
    givens: [CellSet; Piece::ALL.len()],
}

impl Puzzle {
    /// With no number and no given.
    pub fn blank(sea: Sea, ships: Ships) -> Self {
        Self {
            sea,
            ships,
            numbers: [None; Line::COUNT],
            givens: Default::default(),
        }
    }

    /// With every number of this solution, and no given.
    pub fn numbered(sea: Sea, ships: Ships, solution: CellSet) -> Self {
        let mut puzzle = Self::blank(sea, ships);
        for line in Line::all(sea) {
            puzzle.set_number(line, Some((solution & line.cells()).len() as u8));
        }
        puzzle
    }

    pub const fn sea(&self) -> Sea {
        self.sea
    }

    pub const fn ships(&self) -> Ships {
        self.ships
    }

    /// None if it is hidden.
    pub fn number(&self, line: Line) -> Option<usize> {
        self.numbers[line.index()].map(usize::from)
    }

    pub fn set_number(&mut self, line: Line, number: Option<u8>) {
        self.numbers[line.index()] = number;
    }

    /// The lines whose numbers show.
    pub fn numbers(&self) -> impl Iterator<Item = (Line, usize)> + Clone {
        Line::all(self.sea).filter_map(|line| Some((line, self.number(line)?)))
    }

    pub fn given(&self, cell: Cell) -> Option<Piece> {
        (Piece::ALL.into_iter()).find(|&piece| self.given_as(piece).contains(cell))
    }

    pub const fn given_as(&self, piece: Piece) -> CellSet {
        self.givens[piece as usize]
    }

    pub fn givens(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let cells = |piece| self.given_as(piece).iter().map(move |cell| (cell, piece));
        Piece::ALL.into_iter().flat_map(cells)
    }

    pub fn set_given(&mut self, cell: Cell, piece: Option<Piece>) {
        self.givens.iter_mut().for_each(|it| *it -= cell.into());
        if let Some(piece) = piece {
            self.givens[piece as usize] |= self.sea.cells() & cell.into();
        }
    }

    /// The givens as marks, which is where solving starts.
    pub fn start(&self) -> Marks {
        let [water, ships @ ..] = self.givens;
        let ship = ships.into_iter().fold(CellSet::EMPTY, |all, it| all | it);
        Marks { ship, water }
    }

    /// What the givens' shapes say of the cells round them. If they disagree, a cell has both marks.
    pub fn implied(&self) -> Marks {
        let each = (self.givens()).map(|(cell, piece)| piece.implies(cell, self.sea));
        each.fold(Marks::default(), |all, it| Marks {
            ship: all.ship | it.ship,
            water: all.water | it.water,
        })
    }
}
