use yew::prelude::*;

use super::status::banter;
use crate::{
    app::{
        record::Seating,
        state::Action,
        table::{BattleView, Move, Phase, Target},
    },
    rules::{Cell, Side, general::Arsenal},
    web::ui::{
        context::Ui,
        parts::{Grid, Via, art, effects, fleet_list, panel_head, shake},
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
/// `opened_at` shots had been drawn when the screen opened.
pub fn view(ui: &Ui, battle: &BattleView, owner: Side, picks: &Picks, opened_at: usize) -> Html {
    let (text, player, waters) = (
        &ui.text,
        battle.player(owner),
        battle.live_waters(owner, opened_at),
    );
    let (is_target, playing) = (owner != battle.side(), battle.phase != Phase::Over);
    let face_up = battle.opponent.seating() == Seating::FaceUp;
    let class = classes!(
        "panel",
        if is_target { "major" } else { "minor" },
        if is_target || face_up {
            "radar"
        } else {
            "ocean"
        },
        (playing && battle.shooter == Some(owner.other())).then_some("under-fire"),
        // It stays on between turns, since changing it restyles every cell.
        (playing && is_target).then_some("live"),
        art::colour(&player),
        shake(&waters),
    );
    let endangered = if is_target {
        Arsenal::EMPTY
    } else {
        waters.endangered()
    };
    // The rim has room for one. The weapons' buttons show the rest.
    let warnings = text
        .warnings(battle.just_lost(owner), endangered)
        .into_iter()
        .take(playing.into());
    let (name, on_pick) = (
        text.waters(&player),
        if is_target { &picks.target } else { &picks.own },
    );
    html! {
        <section {class}>
            { panel_head(name.clone(), text.afloat_count(waters.afloat())) }
            <Grid hook={if is_target { "target" } else { "ocean" }} label={name} marks={waters.marks.clone()} effects={effects(text, &waters)} {on_pick}>
                { art::hulls(&waters) }
            </Grid>
            { fleet_list(&waters) }
            if !is_target {
                { banter(ui, battle) }
            }
            <div class="tags" aria-hidden="true">
                if art::colour(&player).is_some() {
                    <p class="owner">
                        if is_target && playing {
                            { text.fires_at(&battle.player(battle.side()), &player) }
                        } else {
                            { text.waters(&player) }
                        }
                        if let Some(wins) = battle.series.filter(|_| !(is_target && playing)) {
                            <b>{ text.number(wins[owner.index()].into()) }</b>
                        }
                    </p>
                }
                for warning in warnings {
                    <p key={warning.plain()} class="peril">{ art::icon("warning") }{ warning.clone() }</p>
                }
                if (!is_target || face_up) && battle.is_in_peril(owner) {
                    <p class="peril">{ art::icon("warning") }{ text.last_ship() }</p>
                }
            </div>
        </section>
    }
}
