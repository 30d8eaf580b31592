//! Shots in flight and their impacts. Each is drawn once, and `styles/shots.css` plays it out.

use yew::prelude::*;

use super::{art, weapons};
use crate::{
    app::{
        grid::{Impact, Waters},
        text::Text,
    },
    rules::{Cell, general::Answer},
};

/// It is read aloud by other means.
pub fn effects(text: &Text, waters: &Waters) -> Html {
    let called_out = waters.called_out();
    html! {
        <>
            if !waters.soundings.is_empty() || waters.sighted.is_some() {
                { weapons::markings(waters) }
            }
            <div class="effects" aria-hidden="true">
                { for waters.flights.iter().map(weapons::flight) }
                for impact in &waters.impacts {
                    <div key={impact.shot.cell.index()} class={classes!(impact.swift.then_some("swift"))} style={format!("--wait:{}", impact.wait)}>{ shot(text, impact, called_out == Some(impact)) }</div>
                }
            </div>
        </>
    }
}

/// The class that shakes a sea at a hit. It alternates, so that each hit starts the shake anew.
pub fn shake(waters: &Waters) -> Option<&'static str> {
    let is_hit = |cell| waters.marks[cell].answer.is_some_and(Answer::is_hit);
    waters
        .impacts
        .iter()
        .find(|it| it.shot.answer.is_hit() && !it.swift)?;
    Some(["shaken", "shaken-again"][Cell::all().filter(|&cell| is_hit(cell)).count() % 2])
}

fn place(cell: Cell) -> String {
    format!("--row:{};--column:{}", cell.row(), cell.column())
}

fn shot(text: &Text, &Impact { shot, wreck, .. }: &Impact, is_called_out: bool) -> Html {
    let (class, parts, callout) = match shot.answer {
        Answer::Miss => ("splash", ["ripple", "ripple wide", "plume"], None),
        Answer::Hit(kind) => {
            let name = kind.map(|kind| html! { <>{ art::emblem(kind) }{ text.ship(kind) }</> });
            ("blast", ["smoke", "sparks", "fireball"], name)
        }
        Answer::Sunk(kind) => (
            "blast fatal",
            ["ripple wide", "sparks", "fireball"],
            Some(text.sunk_call(kind).into()),
        ),
    };
    let hull = wreck.iter().flat_map(|at| at.cells().iter());
    // The name keeps clear of the wreck: above it, or below if there is no room.
    let cells = wreck.map_or(shot.cell.into(), |at| at.cells());
    let column = cells.iter().filter(|it| it.column() == shot.cell.column());
    let top = column.clone().next().unwrap_or(shot.cell);
    let (anchor, below) = match top.row() {
        0 | 1 => (column.last().unwrap_or(top), Some("below")),
        _ => (top, None),
    };
    html! {
        <>
            for (order, cell) in hull.enumerate() {
                <div class="shot blast echo burst" style={format!("{};--order:{order}", place(cell))}>
                    <i class="smoke" /><i class="fireball" />
                </div>
            }
            <div class={classes!("shot", class)} style={place(shot.cell)}>
                <i class="reticle" /><i class="tracer" />
                <div class="burst">
                    for class in parts {
                        <i {class} />
                    }
                </div>
            </div>
            if let Some(callout) = callout.filter(|_| is_called_out) {
                <p class={classes!("callout", class, below)} style={place(anchor)}>{ callout }</p>
            }
        </>
    }
}
