//! The battle screen, up to and including the result.

mod actions;
pub mod call_field;
mod finale;
mod keys;
mod panel;
mod status;

use yew::prelude::*;

pub use self::finale::Finale;
use self::{actions::Bar, keys::use_battle_keys, panel::Picks};
use super::{context::use_ui, parts::art::coin};
use crate::{
    app::{
        record::Seating,
        table::{BattleView, Remark},
        text::Text,
    },
    rules::{Rule, Side},
    web::ui::snapshot::Snapshot,
};

#[derive(PartialEq, Properties)]
pub struct BattleProps {
    pub battle: Snapshot<BattleView>,
    pub remark: Option<Remark>,
    /// Once the result shows.
    pub finale: Option<Snapshot<Finale>>,
    /// A mission's own card, in its place.
    pub card: Option<Html>,
}

#[component]
pub fn BattleScreen(
    BattleProps {
        battle,
        remark,
        finale,
        card,
    }: &BattleProps,
) -> Html {
    use_battle_keys(battle);
    let (ui, typing, tray_open) = (use_ui(), use_state_eq(|| false), use_state_eq(|| false));
    let opening = use_memo((), |()| (Picks::new(&ui), battle.drawn));
    let tray = tray_open.setter();
    use_effect_with((battle.drawn, finale.is_some()), move |_| tray.set(false));
    let (text, (picks, opened_at)) = (&ui.text, &*opening);
    let left = match battle.opponent.seating() {
        // Each player's grid keeps its side of the table.
        Seating::FaceUp => Side::Two,
        Seating::Alone | Seating::HandOver => battle.side(),
    };
    let rules = battle.exchange().setup().rules;
    let long_turns = rules.has(Rule::Salvo)
        || rules.has(Rule::Again)
        || battle.exchange().setup().arming.is_armed();
    let launched = (battle.playback().turns().last()).and_then(|turn| turn.call.launch());
    let class = classes!(
        "battle",
        long_turns.then_some("long-turns"),
        battle.armoury().map(|_| "armed"),
        launched.map(|_| "launched")
    );
    let bar = Bar {
        ui: &ui,
        battle,
        typing: &typing,
        tray_open: &tray_open,
    };
    html! {
        <main {class}>
            { status::view(&ui, battle, remark.as_ref()) }
            <div class="stage">
                <div class="case">
                    { panel::view(&ui, battle, left, picks, *opened_at) }
                    <div class="hinge" />
                    { panel::view(&ui, battle, left.other(), picks, *opened_at) }
                </div>
                if battle.coin_in_air {
                    { toss(text, battle) }
                }
            </div>
            if let Some(finale) = finale {
                { finale::view(bar, finale) }
            } else if let Some(card) = card {
                { card.clone() }
            } else {
                { bar.view() }
            }
        </main>
    }
}

/// It is read aloud by other means.
fn toss(text: &Text, battle: &BattleView) -> Html {
    let starter = battle.exchange().starter();
    html! {
        <div class="toss" aria-hidden="true">
            <div>
                { coin(&Side::ALL.map(|side| battle.player(side)), starter) }
                <p>{ text.won_the_coin(&battle.player(starter)) }</p>
            </div>
        </div>
    }
}
