use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::Action,
    play::{BattleView, Move, Phase, Seating},
    rules::Side,
    ui::{
        context::use_ui,
        parts::{Grid, Via, art, fleet_list, panel_head},
    },
};

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub battle: Rc<BattleView>,
    /// Whose fleet lies in these waters.
    pub owner: Side,
}

/// One half of the case in battle: a grid and its fleet list.
#[component]
pub fn Panel(&PanelProps { ref battle, owner }: &PanelProps) -> Html {
    let ui = use_ui();
    let (waters, name) = (battle.waters(owner), ui.text.waters(&battle.player(owner)));
    let (is_target, playing) = (owner != battle.side(), battle.phase != Phase::Over);
    let hides_fleet = is_target || battle.opponent.seating() == Seating::FaceUp;
    let class = classes!(
        "panel",
        if is_target { "major" } else { "minor" },
        if hides_fleet { "radar" } else { "ocean" },
        (playing && battle.shooter == Some(owner.other())).then_some("under-fire"),
        // It stays on between turns, since changing it restyles every cell.
        (playing && is_target).then_some("live"),
    );
    let on_pick = use_callback(is_target, move |(cell, via), &is_target| {
        let by_touch = via == Via::Touch;
        ui.send.emit(Action::Move(match is_target {
            true => Move::Pick { cell, by_touch },
            false => Move::PickOwnGrid,
        }));
    });
    html! {
        <section {class}>
            { panel_head(name.clone(), ui.text.afloat_count(waters.afloat())) }
            <Grid hook={if is_target { "target" } else { "ocean" }} label={name} marks={waters.marks.clone()} {on_pick}>
                { art::hulls(&waters.hulls) }
            </Grid>
            { fleet_list(&ui.text, &waters) }
        </section>
    }
}
