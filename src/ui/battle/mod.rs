//! The battle screen, up to and including the result.

mod actions;
mod call_field;
mod keys;
mod panel;
mod status;

use yew::prelude::*;

use self::{keys::use_battle_keys, panel::Picks};
use super::{context::use_ui, parts::art::coin};
use crate::{
    play::{BattleView, Player, Remark, Seating},
    rules::{Rule, Side},
    text::Text,
    ui::snapshot::Snapshot,
};

#[derive(PartialEq, Properties)]
pub struct BattleProps {
    pub battle: Snapshot<BattleView>,
    pub remark: Option<Remark>,
    pub sequels: Sequels,
}

/// What can follow the result.
#[derive(Clone, PartialEq)]
pub struct Sequels {
    /// None while it cannot be asked for.
    pub rematch: Option<Callback<MouseEvent>>,
    pub review: Callback<MouseEvent>,
}

#[component]
pub fn BattleScreen(
    BattleProps {
        battle,
        remark,
        sequels,
    }: &BattleProps,
) -> Html {
    use_battle_keys(battle);
    let (ui, typing) = (use_ui(), use_state_eq(|| false));
    let (text, picks) = (&ui.text, use_memo((), |()| Picks::new(&ui)));
    let left = match battle.opponent.seating() {
        // Each player's grid keeps its side of the table.
        Seating::FaceUp => Side::Two,
        Seating::Alone | Seating::HandOver => battle.side(),
    };
    let rules = battle.exchange().setup().rules;
    let long_turns = rules.has(Rule::Salvo) || rules.has(Rule::Again);
    html! {
        <main class={classes!("battle", long_turns.then_some("long-turns"))}>
            { status::view(text, battle, remark.as_ref()) }
            <div class="stage">
                <div class="case">
                    { panel::view(&ui, battle, left, &picks) }
                    <div class="hinge" />
                    { panel::view(&ui, battle, left.other(), &picks) }
                </div>
                { overlay(text, battle) }
            </div>
            { actions::view(&ui, battle, sequels, &typing) }
        </main>
    }
}

/// The coin at the start and the result at the end. Both are read aloud by other means.
fn overlay(text: &Text, battle: &BattleView) -> Html {
    let starter = battle.exchange().starter();
    let Some(outcome) = battle.outcome() else {
        return html! {
            if battle.coin_in_air {
                <div class="toss" aria-hidden="true">
                    <div>{ coin(starter) }<p>{ text.won_the_coin(&battle.player(starter)) }</p></div>
                </div>
            }
        };
    };
    let (class, words) = match [outcome.winner, outcome.winner.other()].map(|it| battle.player(it))
    {
        [Player::You, _] => ("banner", text.victory()),
        [_, Player::You] => ("banner lost", text.defeat()),
        // Either friend may be the one who is looking.
        [winner, _] => ("banner", text.won(&winner)),
    };
    html! { <div {class} aria-hidden="true"><p>{ words }</p></div> }
}
