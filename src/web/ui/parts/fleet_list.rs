use yew::prelude::*;

use super::{
    art::{self, icon},
    weapons::aboard,
};
use crate::{
    app::{
        grid::{Hull, Tally, Waters},
        text::Sentence,
    },
    rules::{Orientation::Horizontal, general::Setup},
    web::ui::context::use_ui,
};

/// More kinds than this are short of room under a narrow grid.
const MOST_ROOMY: usize = 4;

/// What is afloat, with one entry for each kind of ship.
pub fn fleet_list(waters: &Waters) -> Html {
    html! { <FleetList fleet={waters.fleet.clone()} hulls={waters.hulls.clone()} /> }
}

#[derive(PartialEq, Properties)]
struct FleetListProps {
    fleet: Vec<Tally>,
    hulls: Vec<Hull>,
}

/// A component of its own, since most shots leave it as it is.
#[component]
fn FleetList(FleetListProps { fleet, hulls }: &FleetListProps) -> Html {
    let text = use_ui().text;
    html! {
        <ul class={classes!("fleet", (fleet.len() > MOST_ROOMY).then_some("long"))}>
            for tally in fleet {
                <li class={classes!((tally.afloat == 0).then_some("sunk"))} style={art::size_style(tally.kind, Horizontal)}>
                    <span class="entry" aria-hidden="true">
                        <span class="model">
                            { art::hull(tally.kind, Horizontal) }
                            { aboard(tally.weapons) }
                            if let Some(damage) = damage(tally) {
                                <span key={damage.clone()} class="damage">
                                    { (tally.afloat > 0).then(|| art::emblem(tally.kind)) }
                                    { Sentence::verbatim(&damage) }
                                </span>
                            }
                        </span>
                        if tally.ships > 1 && tally.afloat > 0 {
                            <span class="count">{ Sentence::verbatim(format!("×{}", tally.afloat)) }</span>
                        }
                        <span class="name">
                            <span>{ text.ship(tally.kind) }</span>
                            <b>{ text.number(tally.kind.length().into()) }</b>
                        </span>
                    </span>
                    <span class="spoken">{ text.tally(tally, hulls) }</span>
                </li>
            }
        </ul>
    }
}

fn damage(tally: &Tally) -> Option<String> {
    let cells = tally.afloat * usize::from(tally.kind.length());
    match tally {
        Tally { afloat: 0, .. } => Some("×".into()),
        Tally { hits: 0, .. } => None,
        Tally { hits, .. } => Some(format!("{hits}/{cells}")),
    }
}

/// Every ship of a setup, in a few rows.
pub fn fleet_picture(setup: Setup) -> Html {
    html! {
        <span class="fleet-picture ocean" aria-hidden="true">
            for (_, kind) in setup.makeup.ships() {
                <span style={art::size_style(kind, Horizontal)}>{ art::hull(kind, Horizontal) }</span>
            }
            if !setup.sea.land().is_empty() {
                { icon("island") }
            }
        </span>
    }
}
