//! Pictures, drawn from the symbols in `art/`.

use yew::prelude::*;

use super::weapons::aboard;
use crate::{
    ai::Level,
    app::{
        grid::Waters,
        record::{Player, Rival},
    },
    rules::{
        Orientation, Side,
        general::{Answer, Kind, Placement, Sea},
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
pub fn hulls(waters: &Waters) -> Html {
    let sinking = |at| waters.impacts.iter().find(|it| it.wreck == Some(at));
    html! {
        for ship in &waters.hulls {
            <div
                key={ship.at.to_string()}
                class={classes!("ship-box", if ship.is_sunk() { "wreck" } else { "afloat" }, sinking(ship.at).map(|it| if it.swift { "sinking swift" } else { "sinking" }))}
                style={format!("{};--wait:{}", placement_style(ship.at), sinking(ship.at).map_or(0, |it| it.wait))}
                data-ship={ship.at.kind().word()}
                data-at={ship.at.to_string()}
            >
                { hull(ship.at.kind(), ship.at.orientation()) }
                { aboard(waters.weapons_on(|ships| ships.kind == ship.at.kind() && (ships.afloat == 0 || !ship.is_sunk()))) }
            </div>
        }
    }
}

/// The sign that a kind of ship has on a peg, and beside its name in the fleet list.
pub fn emblem(kind: Kind) -> Html {
    html! { <svg class="emblem" aria-hidden="true"><use href={format!("#emblem-{kind}")} /></svg> }
}

pub fn portrait(level: Level) -> Html {
    portrait_named(level.word())
}

pub fn rival(rival: Rival) -> Html {
    portrait_named(rival.word())
}

fn portrait_named(name: &str) -> Html {
    html! { <svg class="portrait" aria-hidden="true"><use href={format!("#portrait-{name}")} /></svg> }
}

/// Only the computer's players have one.
pub fn face(player: &Player) -> Option<Html> {
    match player {
        Player::Computer(level) => Some(portrait(*level)),
        Player::Rival(captain) => Some(rival(*captain)),
        Player::You | Player::Friend { .. } | Player::Stranger | Player::Remote(_) => None,
    }
}

/// The class that gives one of two friends their colour.
pub const fn colour(player: &Player) -> Option<&'static str> {
    match player {
        Player::Friend { number: 1, .. } => Some("player-one"),
        Player::Friend { .. } => Some("player-two"),
        Player::You
        | Player::Computer(_)
        | Player::Rival(_)
        | Player::Stranger
        | Player::Remote(_) => None,
    }
}

/// The coin, which has a face for each player. It spins, and then shows the winner's.
pub fn coin(players: &[Player; 2], winner: Side) -> Html {
    let stamp = |player: &Player| match player {
        Player::Computer(_) | Player::Rival(_) => face(player).unwrap_or_default(),
        Player::Friend { number, .. } => Html::from(*number),
        Player::You | Player::Stranger => icon("anchor"),
        Player::Remote(_) => icon("online"),
    };
    html! {
        <div class={classes!("coin", (winner == Side::Two).then_some("tails"))} aria-hidden="true">
            for (player, side) in players.iter().zip(["heads", "back"]) {
                <span class={classes!(side, colour(player))}>{ stamp(player) }</span>
            }
        </div>
    }
}

/// The class of a small peg in a line of text.
pub const fn peg_class(answer: Answer) -> &'static str {
    match answer {
        Answer::Miss => "miss",
        Answer::Hit(_) => "hit",
        Answer::Sunk(_) => "hit sunk",
    }
}
