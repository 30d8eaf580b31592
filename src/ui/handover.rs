//! The screen between two friends' turns. It is given no grid, so no fleet is in the page.

use yew::prelude::*;

use super::{
    art::{coin, icon},
    controls::{Button, group, tag, title},
    scene::Scene,
};
use crate::{
    rules::Side,
    table::{Action, Move},
};

pub fn view(scene: &Scene) -> Html {
    let (text, Some(sitting)) = (scene.text(), scene.state.in_view()) else {
        return Html::default();
    };
    let name = text.player(&sitting.opponent, sitting.seat);
    let (picture, news) = match sitting.battle() {
        None => (icon("hidden"), text.place_in_private().into()),
        Some(battle) if battle.drawn() == 0 => (
            coin(sitting.seat == Side::One),
            text.coin_result(&sitting.opponent, sitting.seat),
        ),
        Some(_) => (icon("hidden"), text.fleets_hidden().into()),
    };
    let ready = Button::new(text.i_am_ready(&name))
        .class("primary")
        .hook("ready");
    let lid = [
        picture,
        title(text.hand_to(&name)),
        tag("p", "", news),
        ready.sends(scene, Action::Move(Move::Uncover)),
    ];
    group("main", "handover", [group("div", "panel", lid)])
}
