use yew::prelude::*;

use crate::{
    app::Action,
    play::{BattleView, Move, Phase, Seating, Target},
    rules::{Cell, Side},
    ui::{
        context::Ui,
        parts::{Grid, Via, art, fleet_list, panel_head},
    },
};

/// What a press on each grid does. It outlasts a draw, so that a grid with no news is skipped.
pub struct Picks {
    target: Callback<(Cell, Via)>,
    own: Callback<(Cell, Via)>,
}

impl Picks {
    pub fn new(ui: &Ui) -> Self {
        let aim = |target| Action::Move(Move::Target(target));
        Self {
            target: ui.send.reform(move |(cell, via)| {
                let by_touch = via == Via::Touch;
                aim(Target::Pick { cell, by_touch })
            }),
            own: ui.send.reform(move |_| aim(Target::PickOwnGrid)),
        }
    }
}

/// One half of the case in battle: the grid in which the fleet of `owner` lies, and its list.
pub fn view(ui: &Ui, battle: &BattleView, owner: Side, picks: &Picks) -> Html {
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
    let on_pick = if is_target { &picks.target } else { &picks.own };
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
