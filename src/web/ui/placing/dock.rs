//! Where the ships wait to be placed.

use yew::prelude::*;

use super::{Layout, ship};
use crate::{
    app::{
        screens::prospect::Prospect,
        state::Action,
        table::{
            Move,
            placing::{PlacingMove, gestures::Input},
        },
        text::Sentence,
    },
    rules::{
        Orientation::Horizontal,
        general::{Setup, ShipId},
    },
    web::{
        browser::page,
        ui::{
            appraisal,
            parts::{Button, art, panel_head},
        },
    },
};

/// With more ships than this, the bays lose their names and are packed in rows.
const MOST_NAMED_BAYS: usize = 5;
/// How many cells of ships a row of bays holds on a narrow phone.
const ROW_CELLS: u8 = 12;

pub fn is_crowded(setup: Setup) -> bool {
    setup.makeup.len() > MOST_NAMED_BAYS
}

/// How many rows of bays there are under an upright grid, for the style sheet.
pub fn style(setup: Setup) -> String {
    let (rows, _) = setup
        .makeup
        .ships()
        .fold((1, 0), |(rows, used), (_, kind)| {
            // A name needs the width of two cells.
            let width = kind.length().max(if is_crowded(setup) { 1 } else { 2 });
            match used + width {
                used @ ..=ROW_CELLS => (rows, used),
                _ => (rows + 1, width),
            }
        });
    format!("--dock-rows:{rows}")
}

pub(super) fn view(
    layout: Layout<'_>,
    offers_last_fleet: bool,
    prospect: Option<Prospect>,
) -> Html {
    let (ui, draft) = (layout.ui, layout.placing.draft());
    let makes = |chosen| ui.on(Action::Move(Move::Place(chosen)));
    let (placed, makeup) = (draft.placements().count(), draft.setup().makeup);
    html! {
        <section class="panel dock">
            { panel_head(ui.text.dock(), Sentence::default()) }
            <div class="bays">
                for (ship, _) in makeup.ships() {
                    { bay(layout, ship) }
                }
                { prospect.map(|it| appraisal::prospect(&ui.text, it)) }
            </div>
            <div class="offer">
                if (1..makeup.len()).contains(&placed) {
                    <Button class="quiet" hook="complete" icon="shuffle" label={ui.text.place_the_rest()} onclick={makes(PlacingMove::Complete)} />
                } else if offers_last_fleet {
                    <Button class="quiet" hook="last-fleet" icon="last" label={ui.text.last_fleet()} onclick={makes(PlacingMove::LastFleet)} />
                }
            </div>
        </section>
    }
}

fn bay(layout: Layout<'_>, ship: ShipId) -> Html {
    let kind = layout.placing.kind(ship);
    let name = Sentence::join(
        [layout.ui.text.ship(kind), Sentence::verbatim(kind.length())],
        " · ",
    );
    let on_input = layout.on_input.clone();
    let onclick = move |event: MouseEvent| {
        if page::closest(&event, "[data-ship]").is_none() {
            on_input.emit(Input::ClickBay(ship));
        }
    };
    html! {
        <div class="bay">
            <span class="bay-name" aria-hidden="true">{ name }</span>
            <div class="ship-box" style={art::size_style(kind, Horizontal)} {onclick}>
                { art::hull(kind, Horizontal) }
                if layout.placing.draft().get(ship).is_none() {
                    { ship::view(layout, ship) }
                }
            </div>
        </div>
    }
}
