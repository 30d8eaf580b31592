//! Pictures, drawn from the symbols in `art/`.

use yew::prelude::*;

use crate::{
    board::Hull,
    rules::{
        Orientation, Side,
        general::{Kind, Placement, Sea},
    },
};

/// The symbols' units to a cell.
pub const UNITS: u32 = 100;

pub fn icon(name: &'static str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

/// A ship that fills its box.
pub fn hull(kind: Kind, orientation: Orientation) -> Html {
    let length = u32::from(kind.length()) * UNITS;
    let (view_box, transform) = match orientation {
        Orientation::Horizontal => (format!("0 0 {length} {UNITS}"), None),
        Orientation::Vertical => (format!("-{UNITS} 0 {UNITS} {length}"), Some("rotate(90)")),
    };
    html! {
        <svg class="hull" viewBox={view_box} aria-hidden="true">
            <use href={format!("#ship-{kind}")} {transform} />
        </svg>
    }
}

/// The size of a sea in cells, for the style sheet.
pub fn sea_style(sea: Sea) -> String {
    format!("--sea-rows:{};--sea-columns:{}", sea.rows(), sea.columns())
}

/// The size of a ship's box in cells, for the style sheet.
pub fn size_style(kind: Kind, orientation: Orientation) -> String {
    let (rows, columns) = orientation.steps(kind.length() as i8 - 1);
    format!("--rows:{};--columns:{}", rows + 1, columns + 1)
}

/// The place and size of a ship's box in cells, for the style sheet.
pub fn place_style((row, column): (i8, i8), kind: Kind, orientation: Orientation) -> String {
    format!(
        "--row:{row};--column:{column};{}",
        size_style(kind, orientation)
    )
}

pub fn placement_style(at: Placement) -> String {
    let corner = (at.start().row() as i8, at.start().column() as i8);
    place_style(corner, at.kind(), at.orientation())
}

/// Ships lying on a grid. Each keeps its element, since a hull that got a new one would sink again.
pub fn hulls(hulls: &[Hull]) -> Html {
    html! {
        for ship in hulls {
            <div
                key={ship.at.to_string()}
                class={classes!("ship-box", if ship.is_sunk() { "wreck" } else { "afloat" })}
                style={placement_style(ship.at)}
                data-ship={ship.at.kind().word()}
                data-at={ship.at.to_string()}
            >
                { hull(ship.at.kind(), ship.at.orientation()) }
            </div>
        }
    }
}

/// The coin, which spins and then shows the winner's side.
pub fn coin(winner: Side) -> Html {
    html! {
        <div class={classes!("coin", (winner == Side::Two).then_some("tails"))} aria-hidden="true">
            <span class="heads">{ icon("anchor") }</span>
            <span class="back">{ icon("crosshair") }</span>
        </div>
    }
}
