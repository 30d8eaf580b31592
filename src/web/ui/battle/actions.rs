//! The row of controls under the battle.

use yew::prelude::*;

use super::call_field::{self, CallField, Progress};
use crate::{
    app::{
        record::{Opponent, Seating},
        state::{Action, Dialog, Question},
        table::{BattleView, Move, Phase},
    },
    rules::Rule,
    web::ui::{armoury, context::Ui, parts::Button},
};

#[derive(Clone, Copy)]
pub struct Bar<'a> {
    pub ui: &'a Ui,
    pub battle: &'a BattleView,
    /// The call field holds some text.
    pub typing: &'a UseStateHandle<bool>,
    pub tray_open: &'a UseStateHandle<bool>,
}

impl Bar<'_> {
    pub fn view(self) -> Html {
        let (ui, battle, text) = (self.ui, self.battle, &self.ui.text);
        let resign = Action::Open(Dialog::Ask(Question::Resign(battle.side())));
        html! {
            <div class="actions">
                <Button class="tool" hook="resign" icon="flag" label={text.resign()} onclick={ui.on(resign)} />
                { self.tray() }
                { battle.armoury().map(|it| armoury::view(ui, it)) }
                if battle.awaits_pass {
                    <Button class="primary wide" hook="pass" label={text.end_turn()} home=true onclick={ui.on(Action::Move(Move::Pass))} />
                } else {
                    { fire(ui, battle, **self.typing) }
                }
            </div>
        }
    }

    /// What not every game needs. On a phone it is folded away behind one button.
    pub fn tray(self) -> Html {
        let (battle, text, open) = (self.battle, &self.ui.text, **self.tray_open);
        let then = |action: Action| {
            let tray_open = self.tray_open.setter();
            self.ui.send.reform(move |_| {
                tray_open.set(false);
                action.clone()
            })
        };
        let (toggle, playing) = (self.tray_open.setter(), battle.phase != Phase::Over);
        let progress = Progress::of(
            battle.exchange().view(battle.side()),
            &battle.aimed,
            battle.armoury(),
        );

        html! {
            <>
                <Button class="tool opener" hook="tray" icon="more" label={text.more()} pressed={open} onclick={move |_| toggle.set(!open)} />
                <div class={classes!("tray", open.then_some("open"))}>
                    <Button class="tool" hook="log" icon="log" label={text.log()} onclick={then(Action::Open(Dialog::Log))} />
                    if let Some(dare) = battle.dare() {
                        <Button class="tool" hook="dare" icon="flag" label={text.challenge_a_friend()} onclick={then(Action::Dare(Box::new(dare)))} />
                    }
                    if battle.offers_odds() {
                        <Button class="tool" hook="odds" icon="percent" label={text.odds()} pressed={battle.odds_wanted} onclick={then(Action::ToggleOdds)} />
                    }
                    if !matches!(battle.opponent, Opponent::Friend(_)) {
                        <Button class="tool narrow-only" icon="lock" label={text.fair_play()} onclick={then(Action::Open(Dialog::Seal))} />
                    } else if playing && battle.opponent.seating() == Seating::FaceUp {
                        <Button class="tool" hook="seating" icon="hidden" label={text.hand_overs()} onclick={then(Action::Move(Move::SwitchSeating))} />
                    }
                    if playing && !battle.awaits_pass {
                        <CallField {progress} due={battle.exchange().shots_due()} typing={self.typing.setter()} />
                    }
                </div>
            </>
        }
    }
}

fn fire(ui: &Ui, battle: &BattleView, typing: bool) -> Html {
    let (text, exchange) = (ui.text.clone(), battle.exchange());
    let (aiming, due) = (battle.phase == Phase::Aiming, exchange.shots_due());
    let launch = battle.armoury().and_then(|it| it.launch);
    let label = match battle.aimed[..] {
        _ if !aiming || typing => text.fire(),
        _ if let Some(launch) = launch => text.fire_weapon(launch.weapon()),
        _ if exchange.setup().rules.has(Rule::Salvo) => text.fire_salvo(battle.aimed.len(), due),
        [cell] => text.fire_at(cell),
        _ => text.fire(),
    };
    let ready = aiming && (typing || launch.is_some() || battle.aimed.len() == due);
    let onclick = (ui.send).reform(move |_| Action::Move(call_field::submit(&text)));
    html! { <Button class="primary" hook="fire" {label} disabled={!ready} {onclick} /> }
}
