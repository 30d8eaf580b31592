//! A rival's habit, which a player can find out and use.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Cell, CellSet, Dice, Orientation,
    general::{Fleet, Sea, Setup, View},
};

/// A fleet is the one of so many that shows the habit best.
const DRAWS: usize = 400;

/// A habit of hiding or of searching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quirk {
    /// Its ships lie along the land or the edge.
    HugsTheCoast,
    /// Its ships lie against one another.
    Huddles,
    /// Its ships all lie up and down.
    PointsNorth,
    /// It searches from the middle outward.
    OpensInTheMiddle,
    /// It fires row by row, whatever it hits.
    MowsRows,
}

fn coast(sea: Sea) -> CellSet {
    let is_on_the_edge = |cell: &Cell| {
        [0, sea.rows() - 1].contains(&cell.row()) || [0, sea.columns() - 1].contains(&cell.column())
    };
    (sea.cells()
        .iter()
        .filter(is_on_the_edge)
        .collect::<CellSet>()
        | sea.land().beside())
        & sea.water()
}

impl Quirk {
    /// Its fleet, unless the habit is one of searching.
    pub fn hide(self, setup: Setup, dice: &mut Dice) -> Option<Fleet> {
        let coast = coast(setup.sea);
        let liking: &dyn Fn(&Fleet) -> usize = match self {
            Self::HugsTheCoast => &|fleet| (fleet.cells() & coast).len(),
            Self::Huddles => &|fleet| {
                let neighbours = |at: CellSet| (at.beside() & (fleet.cells() - at)).len().min(2);
                fleet
                    .placements()
                    .map(|(_, at)| neighbours(at.cells()))
                    .sum()
            },
            Self::PointsNorth => &|fleet| {
                (fleet
                    .placements()
                    .filter(|(_, at)| at.orientation() == Orientation::Vertical))
                .count()
            },
            Self::OpensInTheMiddle | Self::MowsRows => return None,
        };
        (0..DRAWS)
            .filter_map(|_| Fleet::random(setup, dice))
            .max_by_key(liking)
    }

    /// Its next shot, where the habit decides that.
    pub fn shot(self, view: &View) -> Option<Cell> {
        let sea = view.setup().sea;
        let from_middle = |cell: &Cell| {
            let off = |place: u8, side: u8| u32::from((2 * place + 1).abs_diff(side)).pow(2);
            off(cell.row(), sea.rows()) + off(cell.column(), sea.columns())
        };
        match self {
            Self::MowsRows => view.untried().iter().next(),
            Self::OpensInTheMiddle if view.hits() == view.wreck_cells() => {
                let open = (view.untried() & view.room()).iter();
                open.filter(|cell| cell.colour() == 0)
                    .min_by_key(from_middle)
            }
            _ => None,
        }
    }

    /// Whether a hunter who knew the habit would have reason to call this cell.
    pub fn explains(self, view: &View, cell: Cell) -> bool {
        match self {
            Self::HugsTheCoast => coast(view.setup().sea).contains(cell),
            Self::Huddles => view.hits().grown().contains(cell),
            Self::PointsNorth => {
                let has = |cells: CellSet, steps: [(i8, i8); 2]| {
                    (steps
                        .into_iter()
                        .filter_map(|(rows, columns)| cell.offset(rows, columns)))
                    .any(|it| cells.contains(it))
                };
                let (upright, across) = ([(-1, 0), (1, 0)], [(0, -1), (0, 1)]);
                let wounds = view.hits() - view.wreck_cells();
                // A search along a row crosses every such ship once.
                let crosses =
                    wounds.is_empty() && has(view.tried(), across) && !has(view.tried(), upright);
                crosses || has(wounds, upright)
            }
            Self::OpensInTheMiddle | Self::MowsRows => false,
        }
    }
}
