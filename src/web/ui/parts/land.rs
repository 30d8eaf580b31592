use yew::prelude::*;

use super::art::UNITS;
use crate::rules::{Cell, general::Sea};

/// What stands on a cell of land, each a symbol in `art/`.
const LANDMARKS: [&str; 3] = ["palms", "peak", "grove"];

/// One line joins the middles of neighbouring cells, and is stroked wide for the shallows,
/// narrower for the beach and narrower still for the grass.
pub fn islands(sea: Sea) -> Html {
    let land = sea.land();
    let middle = |cell: Cell| [cell.column(), cell.row()].map(|n| u32::from(n) * UNITS + UNITS / 2);
    let outline = |cell: Cell| {
        let [x, y] = middle(cell);
        let is_land = |rows, columns| {
            cell.offset(rows, columns)
                .is_some_and(|it| land.contains(it))
        };
        let [right, down] = [is_land(0, 1), is_land(1, 0)].map(|joined| u32::from(joined) * UNITS);
        match right > 0 && down > 0 && is_land(1, 1) {
            true => format!("M{x} {y}h{right}v{down}h-{right}z"),
            false => format!("M{x} {y}h{right}M{x} {y}v{down}"),
        }
    };
    let d = AttrValue::from(land.iter().map(outline).collect::<String>());
    let [width, height] = [sea.columns(), sea.rows()].map(|cells| u32::from(cells) * UNITS);
    html! {
        <svg class="land" viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
            <g class="coast" filter="url(#coastline)">
                for class in ["shallows", "surf", "beach", "grass"] {
                    <path {class} d={&d} />
                }
            </g>
            for cell in land.iter() {
                <use
                    href={format!("#land-{}", LANDMARKS[usize::from(cell.row() * 2 + cell.column()) % LANDMARKS.len()])}
                    x={middle(cell)[0].to_string()}
                    y={middle(cell)[1].to_string()}
                />
            }
        </svg>
    }
}
