//! A ship that can be picked up.

use yew::prelude::*;

use super::{Layout, events::SeaBox};
use crate::{
    app::table::placing::{
        Placing,
        gestures::{Input, Point},
    },
    rules::{
        Orientation,
        general::{Kind, ShipId},
    },
    web::{
        browser::page,
        ui::parts::{art, truth},
    },
};

pub fn selector(ship: ShipId) -> String {
    format!("[data-ship][data-index='{}']", ship.index())
}

pub fn at_target(event: &Event, placing: &Placing) -> Option<ShipId> {
    let index = page::closest(event, "[data-ship]")?.get_attribute("data-index")?;
    let (ship, _) = (placing.draft().setup().makeup.ships()).nth(index.parse().ok()?)?;
    Some(ship)
}

/// Moves the ship's element to the hand. It keeps its parent, since a move in the DOM would end a
/// touch and lose the focus.
pub fn move_to(ship: ShipId, corner: Point) -> Option<()> {
    let (sea, element) = (SeaBox::find()?, page::find(&selector(ship))?);
    let home = element.parent_element()?.get_bounding_client_rect();
    let x = (sea.left + corner.x * sea.cell - home.left()).round() as i32;
    let y = (sea.top + corner.y * sea.cell - home.top()).round() as i32;
    (element
        .style()
        .set_property("translate", &format!("{x}px {y}px")))
    .ok()
}

pub fn put_back(ship: ShipId) -> Option<String> {
    page::find(&selector(ship))?
        .style()
        .remove_property("translate")
        .ok()
}

pub(super) fn view(layout: Layout<'_>, ship: ShipId) -> Html {
    let Layout {
        ui, placing, held, ..
    } = layout;
    let (kind, at) = (placing.kind(ship), placing.draft().get(ship));
    let in_hand = held.filter(|landing| landing.ship == ship);
    let orientation = in_hand.unwrap_or(placing.landing(ship)).orientation;
    let upright = orientation == Orientation::Vertical && kind != Kind::Boat;
    let chosen = held.map(|landing| landing.ship).or(placing.selected()) == Some(ship);
    let on_input = layout.on_input.clone();
    let onclick = move |event: MouseEvent| {
        // A click that a pointer made has been dealt with as a press.
        if event.detail() == 0 {
            on_input.emit(Input::Activate(ship));
        }
    };
    html! {
        <button
            type="button"
            class={classes!("ship", in_hand.map(|_| "held"), upright.then_some("upright"))}
            style={art::size_style(kind, orientation)}
            data-ship={kind.word()}
            data-index={ship.index().to_string()}
            data-at={at.map(|at| at.to_string())}
            aria-label={ui.text.ship_button(kind, at)}
            aria-pressed={truth(chosen)}
            {onclick}
        >
            { art::hull(kind, orientation) }
        </button>
    }
}
