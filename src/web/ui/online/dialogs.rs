use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{invitation, invite, plays};
use crate::{
    app::{
        state::{Action, Dialog, Question},
        table::online::{OnlineGame, OnlineMove},
        text::Sentence,
    },
    relay::{Emote, QrCode},
    web::{
        browser::{address, notification},
        ui::{
            context::{Ui, use_ui},
            dialogs::Copyable,
            parts::{Button, Choice},
        },
    },
};

/// The dialog's title and its body, unless what it is about has gone.
pub fn contents(
    ui: &Ui,
    dialog: &Dialog,
    game: &OnlineGame,
    code: Option<&QrCode>,
) -> Option<(Sentence, Html)> {
    let text = &ui.text;
    Some(match dialog {
        Dialog::Invite => (text.invite(), invite::view(ui, invitation(game)?, code)),
        Dialog::Emotes => (text.say_something(), emotes(ui)),
        _ => (text.online_game(), options(ui, game)),
    })
}

fn emotes(ui: &Ui) -> Html {
    html! {
        <div>
            <div class="cards">
                for emote in Emote::ALL {
                    <Button label={ui.text.emote(emote)} onclick={plays(ui, OnlineMove::Emote(emote))} />
                }
            </div>
            { remarks_switch(ui) }
        </div>
    }
}

fn remarks_switch(ui: &Ui) -> Html {
    let onchange = ui.on(ui.change(|settings| settings.remarks ^= true));
    html! { <Choice kind="checkbox" name="remarks" label={ui.text.show_remarks()} checked={ui.settings.remarks} {onchange} /> }
}

fn options(ui: &Ui, game: &OnlineGame) -> Html {
    let text = &ui.text;
    html! {
        <div>
            if let Some(heard) = game.heard() {
                <p>{ text.last_heard(&game.friend(), &text.date(heard)) }</p>
            }
            <NotificationSwitch />
            { remarks_switch(ui) }
            <p>{ text.private_link_explained() }</p>
            <Copyable label={text.private_link()} value={address::page() + &game.seat_link()} />
            <div class="answers">
                <Button hook="forget" label={text.forget_game()} onclick={ui.on(Action::Open(Dialog::Ask(Question::ForgetOnline)))} />
                <Button hook="leave" label={text.leave_game()} onclick={ui.on(Action::Open(Dialog::Ask(Question::LeaveOnline)))} />
            </div>
        </div>
    }
}

#[component]
fn NotificationSwitch() -> Html {
    let (ui, refused) = (use_ui(), use_state(|| false));
    let on = ui.settings.notifications && notification::are_allowed();
    let (asker, refusal) = (ui.clone(), refused.setter());
    let switch = Callback::from(move |_: Event| {
        let (ui, refusal) = (asker.clone(), refusal.clone());
        spawn_local(async move {
            let allowed = !on && notification::request().await;
            refusal.set(!on && !allowed);
            ui.send
                .emit(ui.change(|settings| settings.notifications = allowed));
        });
    });
    let (text, possible) = (&ui.text, notification::are_possible());
    html! {
        <>
            <Choice
                kind="checkbox"
                name="notifications"
                label={text.notify_me()}
                hint={if possible { text.notify_me_hint() } else { text.cannot_notify() }}
                checked={on}
                onchange={possible.then_some(switch)}
            />
            if *refused {
                <p class="refusal" role="alert">{ text.notifications_refused() }</p>
            }
        </>
    }
}
