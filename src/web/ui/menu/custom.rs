//! The editor of the player's own sea and fleet.

use yew::prelude::*;

use crate::{
    app::{grid::Marks, settings::Obstacle, state::Action},
    rules::{
        Cell, CellSet,
        Orientation::Horizontal,
        general::{Kind, Sea, Setup},
    },
    web::ui::{
        context::{Ui, use_ui},
        parts::{Grid, Via, art, stepper},
    },
};

#[component]
pub fn CustomSetup() -> Html {
    let ui = use_ui();
    let (text, setup) = (&ui.text, ui.settings.choices.setup(0));
    let Setup { sea, makeup, .. } = setup;
    let obstacle = use_memo(setup, |&setup| Obstacle::to(setup));
    // Land that a smaller sea has no room for comes back when the sea grows again.
    let painted = use_mut_ref(|| CellSet::EMPTY);
    painted.replace_with(|&mut old| (old - sea.cells()) | sea.land());
    let resize = |rows, columns| {
        let cells = Sea::new(rows, columns, CellSet::EMPTY).ok()?.cells();
        let sea = Sea::new(rows, columns, *painted.borrow() & cells).ok()?;
        Some(ui.on(with_sea(&ui, sea)))
    };
    let recount = |kind, count: Option<u8>| {
        let makeup = makeup.with(kind, count?).ok()?;
        Some(ui.on(ui.change(|settings| settings.choices.custom.makeup = makeup)))
    };
    let painter = ui.clone();
    let on_pick = Callback::from(move |(cell, _): (Cell, Via)| {
        let (land, cell) = (sea.land(), CellSet::from(cell));
        if let Ok(sea) = Sea::new(sea.rows(), sea.columns(), (land | cell) - (land & cell)) {
            painter.send.emit(with_sea(&painter, sea));
        }
    });
    let (rows, columns) = (sea.rows(), sea.columns());
    let ships = |kind| {
        let count = makeup.count(kind);
        let steps = [count.checked_sub(1), count.checked_add(1)].map(|to| recount(kind, to));
        let hull = html! { <span style={art::size_style(kind, Horizontal)}>{ art::hull(kind, Horizontal) }</span> };
        stepper(text, text.ship(kind), Some(hull), count.into(), steps)
    };
    html! {
        <div class="custom">
            <div class="counters">
                { stepper(text, text.rows(), None, usize::from(rows), [resize(rows - 1, columns), resize(rows + 1, columns)]) }
                { stepper(text, text.columns(), None, usize::from(columns), [resize(rows, columns - 1), resize(rows, columns + 1)]) }
                for kind in Kind::ALL {
                    { ships(kind) }
                }
            </div>
            <div class="fit" role="status">
                if let Some(obstacle) = *obstacle {
                    <p class="refusal">{ text.obstacle(obstacle) }</p>
                } else {
                    <p>{ art::icon("check") }{ text.fleet_fits() }</p>
                }
            </div>
            <div class="ocean">
                <Grid hook="chart" label={text.chart()} marks={Marks::new(sea, [])} {on_pick} />
            </div>
            <p class="aside">{ text.paint_land() }</p>
        </div>
    }
}

fn with_sea(ui: &Ui, sea: Sea) -> Action {
    ui.change(|settings| settings.choices.custom.sea = sea)
}
