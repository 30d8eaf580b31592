use yew::prelude::*;

use super::art::{self, icon};
use crate::{
    board::{Hull, Tally},
    rules::{Orientation::Horizontal, general::Setup},
    text::Sentence,
    ui::context::use_ui,
};

#[derive(PartialEq, Properties)]
pub struct FleetListProps {
    pub fleet: Vec<Tally>,
    pub hulls: Vec<Hull>,
}

/// What is afloat, with one entry for each kind of ship.
#[component]
pub fn FleetList(FleetListProps { fleet, hulls }: &FleetListProps) -> Html {
    let text = use_ui().text;
    html! {
        <ul class="fleet">
            for tally in fleet {
                <li class={classes!((tally.afloat == 0).then_some("sunk"))} style={art::size_style(tally.kind, Horizontal)}>
                    <span class="entry" aria-hidden="true">
                        <span class="model">
                            { art::hull(tally.kind, Horizontal) }
                            if let Some(damage) = damage(tally) {
                                <span class="damage">{ Sentence::verbatim(damage) }</span>
                            }
                        </span>
                        if tally.ships > 1 && tally.afloat > 0 {
                            <span class="count">{ Sentence::verbatim(format!("×{}", tally.afloat)) }</span>
                        }
                        <span class="name">{ text.ship(tally.kind) }</span>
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

#[derive(PartialEq, Properties)]
pub struct FleetPictureProps {
    pub setup: Setup,
}

/// Every ship of a setup, in a few rows.
#[component]
pub fn FleetPicture(FleetPictureProps { setup }: &FleetPictureProps) -> Html {
    html! {
        <span class="fleet-picture ocean" aria-hidden="true">
            for kind in setup.makeup.kinds() {
                <span style={art::size_style(kind, Horizontal)}>{ art::hull(kind, Horizontal) }</span>
            }
            if !setup.sea.land().is_empty() {
                { icon("island") }
            }
        </span>
    }
}
