//! The reasons that have to do with how ships fit through a cell.

use super::{DIRECTIONS, Scene};
use crate::{
    ai::coach::{Hem, Reason, Why},
    rules::{Cell, CellSet, general::positions::Positions},
};

impl Scene<'_> {
    /// Why a cell cannot hold a ship. Where it has room, a neglected wound is the plainer reason.
    pub(super) fn no_room(
        &self,
        cell: Cell,
        neglected_wound: impl FnOnce() -> Option<Reason>,
    ) -> Option<Reason> {
        if self.view.untried().contains(cell) && !self.open.contains(cell) {
            return Reason::new(Why::WouldTouch, cell.into());
        }
        let (longest, shortest) = (self.afloat.first()?.length, self.afloat.last()?.length);
        let (gap, _) = look_around(cell, self.open, longest);
        if ways_through(Positions::all(shortest).avoiding(!gap), cell) == 0 {
            return Reason::new(
                Why::NoFit {
                    length: shortest as u8,
                },
                gap,
            );
        }
        let touches = self
            .view
            .setup()
            .rules
            .closed_by(self.wounds)
            .contains(cell);
        neglected_wound().or_else(|| match touches {
            true => Reason::new(Why::WouldTouch, cell.into()),
            false => Reason::new(Why::RuledOut, gap),
        })
    }

    /// The shortest ship that has less room through `cell` than through `best`, and what stops it.
    pub(super) fn cramped(&self, cell: Cell, best: Cell) -> Option<Reason> {
        // Cramped as it may be, following up a hit is no fault that hunting elsewhere would show.
        let beside_wounds = self.wounds.beside();
        if beside_wounds.contains(cell) && !beside_wounds.contains(best) {
            return None;
        }
        self.afloat.iter().rev().find_map(|&ship| {
            let [ways, best_ways] = [cell, best].map(|at| ways_through(ship, at));
            if ways >= best_ways {
                return None;
            }
            let (by, cells) = self.hem(cell, best, ship.length)?;
            let length = ship.length as u8;
            Reason::new(
                Why::Cramped {
                    length,
                    ways,
                    best_ways,
                    by,
                },
                cells,
            )
        })
    }

    /// What stops a ship of this length through `cell`, and its cells. The edge is blamed only if
    /// `best` would have more room even on an empty sea.
    fn hem(&self, cell: Cell, best: Cell, length: usize) -> Option<(Hem, CellSet)> {
        let sea = self.view.setup().sea;
        let (seen, stops) = look_around(cell, self.open | self.wounds, length);
        let (obstacles, edge) = (stops & sea.cells(), seen & self.rim);
        let on_empty_sea = Positions::all(length).avoiding(!sea.cells());
        let is_edge_felt = ways_through(on_empty_sea, cell) < ways_through(on_empty_sea, best);
        match (!obstacles.is_empty(), is_edge_felt, self.rim.contains(best)) {
            (true, true, false) => Some((Hem::ObstaclesAndEdge, obstacles | edge)),
            (true, _, _) => Some((Hem::Obstacles, obstacles)),
            (false, true, false) => Some((Hem::Edge, edge)),
            (false, true, true) => Some((Hem::Corner, edge)),
            (false, false, _) => None,
        }
    }
}

fn ways_through(ship: Positions, cell: Cell) -> u8 {
    ship.meeting(cell.into()).size() as u8
}

/// The cell and the open cells in line with it that a ship of this length could reach, and then the
/// cells that cut those lines short.
fn look_around(cell: Cell, open: CellSet, length: usize) -> (CellSet, CellSet) {
    let (mut seen, mut stops) = (CellSet::from(cell), CellSet::EMPTY);
    for &(rows, columns) in DIRECTIONS.as_flattened() {
        for at in (1..length as i8).map_while(|far| cell.offset(rows * far, columns * far)) {
            if !open.contains(at) {
                stops.insert(at);
                break;
            }
            seen.insert(at);
        }
    }
    (seen, stops)
}
