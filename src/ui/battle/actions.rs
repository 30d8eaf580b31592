//! The row of controls under the battle.

use yew::prelude::*;

use super::{
    BattleProps,
    call_field::{self, CallField},
};
use crate::{
    app::{Action, Dialog, Question, Route},
    play::{BattleView, Move, Phase},
    review::Source,
    rules::Rule,
    ui::{
        context::{Ui, use_ui},
        parts::Button,
    },
};

#[component]
pub fn Actions(BattleProps { battle, .. }: &BattleProps) -> Html {
    let ui = use_ui();
    let text = &ui.text;
    let typing = use_state_eq(|| false);
    let on_typing = use_callback(typing.setter(), |now, typing| typing.set(now));
    let resign = Action::Open(Dialog::Ask(Question::Resign(battle.side())));
    let log = html! {
        <Button class="tool" hook="log" icon="log" label={text.log()} onclick={ui.on(Action::Open(Dialog::Log))} />
    };
    html! {
        <div class="actions">
            if battle.phase == Phase::Over {
                <Button class="primary" hook="rematch" label={text.rematch()} onclick={ui.on(Action::Rematch)} />
                <Button hook="review" icon="chart" label={text.review()} onclick={ui.on(Action::Go(Route::Review(Source::Latest)))} />
                { log }
            } else {
                <Button class="tool" hook="resign" icon="flag" label={text.resign()} onclick={ui.on(resign)} />
                { log }
                <Button class="tool" hook="odds" icon="percent" label={text.odds()} pressed={battle.odds_wanted} onclick={ui.on(Action::ToggleOdds)} />
                if battle.awaits_pass {
                    <Button class="primary wide" hook="pass" label={text.end_turn()} home=true onclick={ui.on(Action::Move(Move::Pass))} />
                } else {
                    <CallField {battle} {on_typing} />
                    { fire(&ui, battle, *typing) }
                }
            }
        </div>
    }
}

/// `typing` says whether the call field holds any text.
fn fire(ui: &Ui, battle: &BattleView, typing: bool) -> Html {
    let (text, exchange) = (ui.text.clone(), battle.exchange());
    let (aiming, due) = (battle.phase == Phase::Aiming, exchange.shots_due());
    let label = match battle.aimed[..] {
        _ if !aiming || typing => text.fire(),
        _ if exchange.setup().rules.has(Rule::Salvo) => text.fire_salvo(battle.aimed.len(), due),
        [cell] => text.fire_at(cell),
        _ => text.fire(),
    };
    let ready = aiming && (typing || battle.aimed.len() == due);
    let onclick = (ui.send).reform(move |_| Action::Move(call_field::submit(&text)));
    html! { <Button class="primary" hook="fire" {label} disabled={!ready} {onclick} /> }
}
