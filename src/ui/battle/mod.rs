//! The battle screen, up to and including the result.

mod actions;
mod call_field;
mod keys;
mod panel;
mod status;

use std::rc::Rc;

use yew::prelude::*;

use self::{actions::Actions, keys::use_battle_keys, panel::Panel};
use super::{context::use_ui, parts::art::coin};
use crate::{
    play::{BattleView, Player, Remark, Seating},
    rules::{Rule, Side},
    text::Text,
};

#[derive(PartialEq, Properties)]
pub struct BattleProps {
    pub battle: Rc<BattleView>,
    #[prop_or_default]
    pub remark: Option<Remark>,
}

#[component]
pub fn BattleScreen(BattleProps { battle, remark }: &BattleProps) -> Html {
    use_battle_keys(battle);
    let text = use_ui().text;
    let left = match battle.opponent.seating() {
        // Each player's grid keeps its side of the table.
        Seating::FaceUp => Side::Two,
        Seating::Alone | Seating::HandOver => battle.side(),
    };
    let rules = battle.exchange().setup().rules;
    let long_turns = rules.has(Rule::Salvo) || rules.has(Rule::Again);
    html! {
        <main class={classes!("battle", long_turns.then_some("long-turns"))}>
            { status::view(&text, battle, remark.as_ref()) }
            <div class="stage">
                <div class="case">
                    <Panel {battle} owner={left} />
                    <div class="hinge" />
                    <Panel {battle} owner={left.other()} />
                </div>
                { overlay(&text, battle) }
            </div>
            <Actions {battle} />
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
