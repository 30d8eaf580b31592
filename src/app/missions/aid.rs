//! What the first chapter draws on the grid, to teach one idea by doing it.

use serde::Deserialize;

use crate::{
    app::grid::Waters,
    rules::{Cell, CellSet, general::View},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    /// Stripes where a wounded ship may go on.
    Follow,
    /// Those, and stripes on a checkerboard while no ship is wounded.
    Pattern,
    /// Waves where no ship fits.
    Gaps,
}

impl Aid {
    pub fn draw(self, view: &View, waters: &mut Waters) {
        let (wounds, open) = (
            view.hits() - view.wreck_cells(),
            view.untried() & view.room(),
        );
        let places = view
            .afloat()
            .flat_map(|kind| view.positions(kind))
            .map(|at| at.cells());
        let wounded = places.filter(|cells| cells.meets(wounds));
        let leads = wounded.fold(CellSet::EMPTY, |all, cells| {
            all | ((cells & wounds).beside() & cells)
        });
        let on_pattern =
            |cell: &Cell| cell.colour() == view.shots().first().map_or(0, |it| it.cell.colour());
        let (striped, cramped) = match self {
            Self::Pattern if wounds.is_empty() => {
                (open.iter().filter(on_pattern).collect(), CellSet::EMPTY)
            }
            Self::Follow | Self::Pattern => (leads & open, CellSet::EMPTY),
            Self::Gaps => (CellSet::EMPTY, view.untried() - open),
        };
        striped
            .iter()
            .for_each(|cell| waters.marks[cell].suggested = true);
        cramped
            .iter()
            .for_each(|cell| waters.marks[cell].known_water = true);
    }
}
