//! The row of controls under the battle.

use yew::prelude::*;

use super::{
    Sequels,
    call_field::{self, CallField},
};
use crate::{
    app::{Action, Dialog, Question},
    play::{BattleView, Move, Opponent, Phase},
    rules::Rule,
    ui::{context::Ui, parts::Button, snapshot::Snapshot},
};

/// `typing` says whether the call field holds any text.
pub fn view(
    ui: &Ui,
    battle: &Snapshot<BattleView>,
    sequels: &Sequels,
    typing: &UseStateHandle<bool>,
) -> Html {
    let text = &ui.text;

    let resign = Action::Open(Dialog::Ask(Question::Resign(battle.side())));
    let log = html! {
        <Button class="tool" hook="log" icon="log" label={text.log()} onclick={ui.on(Action::Open(Dialog::Log))} />
    };
    let talk = matches!(battle.opponent, Opponent::Online(_)).then(|| html! {
        <Button class="tool" hook="talk" icon="talk" label={text.talk()} onclick={ui.on(Action::Open(Dialog::Emotes))} />
    });
    html! {
        <div class="actions">
            if battle.phase == Phase::Over {
                <Button class="primary" hook="rematch" label={text.rematch()} disabled={sequels.rematch.is_none()} onclick={sequels.rematch.clone().unwrap_or_default()} />
                <Button hook="review" icon="chart" label={text.review()} onclick={&sequels.review} />
                { log }
                { talk }
            } else {
                <Button class="tool" hook="resign" icon="flag" label={text.resign()} onclick={ui.on(resign)} />
                { log }
                if let Some(talk) = talk {
                    { talk }
                } else {
                    <Button class="tool" hook="odds" icon="percent" label={text.odds()} pressed={battle.odds_wanted} onclick={ui.on(Action::ToggleOdds)} />
                }
                if battle.awaits_pass {
                    <Button class="primary wide" hook="pass" label={text.end_turn()} home=true onclick={ui.on(Action::Move(Move::Pass))} />
                } else {
                    <CallField {battle} typing={typing.setter()} />
                    { fire(ui, battle, **typing) }
                }
            }
        </div>
    }
}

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
