//! The chances of several ships' positions, in a form that says quickly how many meet some cells.

use crate::{
    ai::admiral::plane::{Plane, Spread, TINY},
    rules::{
        Cell, CellSet,
        general::{Makeup, positions::STEPS},
    },
};

/// Some ships, taken together.
pub struct Pool {
    /// How many there are.
    pub ships: f32,
    /// How many are expected on each cell, and on each link to the next cell across and down.
    pub through: Plane,
    links: [Plane; 2],
}

impl Pool {
    /// A ship of each length counts as much as its weight.
    pub fn new(spreads: &[Spread; 5], weights: [f32; 5]) -> Self {
        let mut pool = Self {
            ships: 0.0,
            through: Plane::ZERO,
            links: [Plane::ZERO; 2],
        };
        for (spread, weight) in spreads.iter().zip(weights) {
            let ships = spread.sum();
            if ships > 0.0 {
                pool.ships += weight * ships;
                pool.through.add(&spread.through(), weight);
                for (way, links) in pool.links.iter_mut().enumerate() {
                    links.add(&spread.links(way), weight);
                }
            }
        }
        pool
    }

    pub fn scale(&mut self, factor: f32) {
        self.ships *= factor;
        for plane in self.links.iter_mut().chain([&mut self.through]) {
            plane.merge(&Plane::ZERO, 0, |value, _| value * factor);
        }
    }

    /// How many are expected to meet an area. A ship has one more cell in it than it has links.
    pub fn met(&self, area: CellSet) -> f32 {
        let sum = |plane: &Plane, cells: CellSet| -> f32 {
            cells.iter().map(|cell| plane[cell.index()]).sum()
        };
        let [across, down] = STEPS.map(|step| area & CellSet::from_bits(area.bits() >> step));
        sum(&self.through, area) - sum(&self.links[0], across) - sum(&self.links[1], down)
    }

    /// How many are expected on this cell, and not on the one that a torpedo passed last.
    pub fn first_met(&self, cell: Cell, last: Option<Cell>) -> f32 {
        let linked = last.and_then(|last| {
            let apart = last.index().abs_diff(cell.index());
            let way = STEPS.iter().position(|&step| step == apart)?;
            Some(self.links[way][last.index().min(cell.index())])
        });
        self.through[cell.index()] - linked.unwrap_or(0.0)
    }

    /// The chance that so many of them all miss an area which `met` of the whole pool should meet.
    pub fn all_clear(&self, met: f32, mut ships: f32) -> f32 {
        let share = (met / (self.ships + TINY)).clamp(0.0, 1.0);
        let mut clear = 1.0;
        // The count has a fraction where a hit may be on one ship or another.
        ships = ships.min(Makeup::MOST_SHIPS as f32);
        while ships > TINY {
            clear *= 1.0 - ships.min(1.0) * share;
            ships -= 1.0;
        }
        clear
    }
}
