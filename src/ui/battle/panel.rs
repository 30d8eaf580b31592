//! One half of the case in battle: a grid and its fleet list.

use yew::prelude::*;

use crate::{
    rules::{Cell, Orientation, Side},
    table::{
        Action, Move, Phase, Sitting,
        marks::{Condition, Waters},
    },
    text::Text,
    ui::{
        art,
        controls::{group, panel_head, tag},
        grid::{Grid, Via},
        scene::Scene,
    },
};

pub fn view(scene: &Scene, sitting: &Sitting, owner: Side) -> Html {
    let Some(waters) = Waters::in_battle(sitting, owner) else {
        return Html::default();
    };
    let (text, phase) = (scene.text(), sitting.phase());
    let is_target = owner != sitting.seat;
    let name = text.waters(sitting, owner);
    let under_fire = phase != Phase::Over && sitting.shooter() == Some(owner.other());
    let class = classes!(
        "panel",
        if is_target { "major" } else { "minor" },
        if is_target || sitting.opponent.is_face_up() {
            "radar"
        } else {
            "ocean"
        },
        under_fire.then_some("under-fire"),
        // It stays on between turns, since changing it restyles every cell.
        (is_target && phase != Phase::Over).then_some("live"),
    );
    let on_pick = scene.send.reform(move |(cell, via): (Cell, Via)| {
        let by_touch = via == Via::Touch;
        Action::Move(if is_target {
            Move::Pick { cell, by_touch }
        } else {
            Move::PickOwnGrid
        })
    });
    html! {
        <section {class}>
            { panel_head(name.clone(), text.afloat(waters.afloat())) }
            <Grid hook={if is_target { "target" } else { "ocean" }} label={name} {text} marks={waters.marks.clone()} {on_pick}>
                { hulls(&waters) }
            </Grid>
            { fleet_list(&waters, text) }
        </section>
    }
}

/// Every ship keeps its place in the list, since a hull that moved in the DOM would sink again.
pub fn hulls(waters: &Waters) -> Html {
    let drawn = |ship: &Condition| {
        ship.at
            .map(|at| art::moored(at, ship.sunk))
            .unwrap_or_default()
    };
    waters.fleet.iter().map(drawn).collect()
}

pub fn fleet_list(waters: &Waters, text: Text) -> Html {
    group("ul", "fleet", waters.fleet.map(|condition| {
        let ship = condition.ship;
        let damage = match condition {
            Condition { sunk: true, .. } => "×".into(),
            Condition { hits: 0, .. } => String::new(),
            Condition { hits, .. } => format!("{hits}/{}", ship.length()),
        };
        html! {
            <li class={classes!(condition.sunk.then_some("sunk"))} style={art::extent(ship, Orientation::Horizontal)}>
                <span class="entry" aria-hidden="true">
                    { art::hull(ship, Orientation::Horizontal) }
                    { tag("span", "damage", damage) }
                    { tag("span", "name", text.ship(ship)) }
                </span>
                { tag("span", "spoken", text.condition(&condition)) }
            </li>
        }
    }))
}
