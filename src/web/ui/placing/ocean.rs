use yew::prelude::*;

use super::{Layout, ship};
use crate::{
    app::{grid::Marks, table::placing::gestures::Input},
    web::ui::parts::{Grid, Via, art, panel_head},
};

/// The grid that the fleet is placed on.
pub(super) fn view(layout: Layout<'_>) -> Html {
    let Layout {
        ui, placing, held, ..
    } = layout;
    let (text, draft) = (&ui.text, placing.draft());
    let makeup = draft.setup().makeup;
    let mut marks = Marks::new(draft.setup().sea, draft.placements().map(|(_, at)| at));
    let docked = placing.selected().filter(|&ship| draft.get(ship).is_none());
    if let Some(ship) = held.map(|landing| landing.ship).or(docked) {
        let mut others = *draft;
        others.remove(ship);
        for cell in (draft.closed_to(ship) - others.cells()).iter() {
            marks[cell].known_water = true;
        }
    }
    let on_pick = layout.on_input.reform(|(cell, via)| match via {
        Via::Keys => Input::EnterOnCell(cell),
        Via::Mouse | Via::Touch => Input::ClickCell(cell),
    });
    html! {
        <section class="panel ocean">
            { panel_head(text.your_fleet(), text.placed_count(draft.placements().count(), makeup.len())) }
            <Grid hook="ocean" label={text.your_fleet()} {marks} {on_pick}>
                <div class="previews">
                    if let Some(landing) = held {
                        <div
                            class={classes!("ship-box", "preview", if placing.check(landing).is_ok() { "allowed" } else { "refused" })}
                            style={art::place_style((landing.row, landing.column), landing.kind, landing.orientation)}
                        />
                    }
                </div>
                // Every ship keeps its place in the list, since a move in the DOM would end a touch.
                for (ship, _) in makeup.ships() {
                    if let Some(at) = draft.get(ship) {
                        <div class="ship-box" style={art::placement_style(at)}>
                            { ship::view(layout, ship) }
                        </div>
                    }
                }
            </Grid>
        </section>
    }
}
