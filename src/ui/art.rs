//! Pictures, drawn from the symbols in `art/`.

use yew::prelude::*;

use crate::{
    rules::{Orientation, Placement, Ship},
    table::Landing,
};

pub fn icon(name: &'static str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

/// A ship that fills its box, at 100 units to a cell.
pub fn hull(ship: Ship, orientation: Orientation) -> Html {
    let length = u32::from(ship.length()) * 100;
    let (view_box, transform) = match orientation {
        Orientation::Horizontal => (format!("0 0 {length} 100"), None),
        Orientation::Vertical => (format!("-100 0 100 {length}"), Some("rotate(90)")),
    };
    html! {
        <svg class="hull" viewBox={view_box} aria-hidden="true">
            <use href={format!("#ship-{ship}")} {transform} />
        </svg>
    }
}

/// The size of a ship's box in cells, for the style sheet.
pub fn extent(ship: Ship, orientation: Orientation) -> String {
    let (rows, columns) = orientation.steps(ship.length() as i8 - 1);
    format!("--rows:{};--columns:{}", rows + 1, columns + 1)
}

/// The place and size of a ship's box in cells, for the style sheet.
pub fn berth(at: Landing) -> String {
    format!(
        "--row:{};--column:{};{}",
        at.row,
        at.column,
        extent(at.ship, at.orientation)
    )
}

/// A ship lying on a grid.
pub fn moored(at: Placement, sunk: bool) -> Html {
    html! {
        <div
            class={classes!("berth", if sunk { "wreck" } else { "afloat" })}
            style={berth(at.into())}
            data-ship={at.ship().word()}
            data-at={at.to_string()}
        >
            { hull(at.ship(), at.orientation()) }
        </div>
    }
}

/// The coin, which spins and then shows the winner's side.
pub fn coin(first_side_wins: bool) -> Html {
    html! {
        <div class={classes!("coin", (!first_side_wins).then_some("tails"))} aria-hidden="true">
            <span class="heads">{ icon("anchor") }</span>
            <span class="back">{ icon("crosshair") }</span>
        </div>
    }
}
