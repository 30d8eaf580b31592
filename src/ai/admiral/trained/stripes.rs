use crate::{
    ai::admiral::plane::{Plane, TINY},
    rules::Cell,
};

/// Every `period`th diagonal meets all ships of that length. Shots on one such family of diagonals
/// thin out the cells off it, so the family whose cells stayed likeliest is the one to keep to.
pub struct Stripes {
    period: u8,
    /// For each slant and each family, how far it is ahead of an even share.
    leads: [[f32; 4]; 2],
}

impl Stripes {
    pub fn new(finds: &Plane, period: u8) -> Self {
        let mut diagonals = [[0.0; 2 * Cell::SIDE as usize]; 2];
        for cell in Cell::all() {
            let square = finds[cell.index()] * finds[cell.index()];
            for (sums, diagonal) in diagonals.iter_mut().zip(slants(cell)) {
                sums[usize::from(diagonal)] += square;
            }
        }
        let total: f32 = diagonals[0].iter().sum();
        let families = usize::from(period);
        let leads = diagonals.map(|sums| {
            std::array::from_fn(|family| {
                let own: f32 = sums.iter().skip(family).step_by(families).sum();
                3.0 * (own * f32::from(period) - total) / (total + TINY)
            })
        });
        Self { period, leads }
    }

    /// The leads of the cell's two families, the greater first, squashed to between −1 and 1.
    pub fn at(&self, cell: Cell) -> [f32; 2] {
        let [a, b] = [0, 1].map(|slant| {
            let lead = self.leads[slant][usize::from(slants(cell)[slant] % self.period)];
            lead / (1.0 + lead.abs())
        });
        if a > b { [a, b] } else { [b, a] }
    }
}

/// Which rising and which falling diagonal the cell lies on.
const fn slants(cell: Cell) -> [u8; 2] {
    [
        cell.row() + cell.column(),
        cell.row() + Cell::SIDE - 1 - cell.column(),
    ]
}
