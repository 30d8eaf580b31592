//! What opens over a screen.

mod copy;
mod help;
mod log;
mod modal;
mod question;
mod settings;

use yew::prelude::*;

pub use self::copy::Copyable;
use self::modal::Modal;
use super::{context::Ui, online, puzzle, voyage};
use crate::app::{
    missions::Mission,
    record::Opponent,
    state::{Dialog, Screen, State},
    table::Phase,
    text::Sentence,
};

pub fn view(ui: &Ui, state: &State) -> Html {
    let dialog = state.dialog.as_ref().and_then(|it| contents(ui, it, state));
    html! {
        if let Some((title, body)) = dialog {
            <Modal {title}>{ body }</Modal>
        }
    }
}

/// The dialog's title and its body, unless what it is about has gone.
fn contents(ui: &Ui, dialog: &Dialog, state: &State) -> Option<(Sentence, Html)> {
    let text = &ui.text;
    Some(match dialog {
        Dialog::Help
            if matches!(state.screen, Screen::Puzzles(_))
                || state.phase() == Some(Phase::Solving) =>
        {
            (text.how_to_play(), puzzle::rules(ui))
        }
        Dialog::Help => (text.how_to_play(), help::how_to_play(ui, state)),
        Dialog::Briefing(id) => {
            let mission = Mission::named(id)?;
            (
                text.numbered_mission(mission),
                voyage::briefing::view(ui, &state.games, mission),
            )
        }
        Dialog::Keys => (text.keys(), help::key_lists(text)),
        Dialog::Settings => (text.settings(), settings::view(ui, state.habits.games())),
        Dialog::Log => (text.log(), log::view(text, state.table()?.battle()?)),
        Dialog::Seal => (
            text.fair_play(),
            copy::seal(
                text,
                &state.seal()?,
                matches!(state.opponent_in_view(), Some(Opponent::Online(_))),
            ),
        ),
        Dialog::Invite | Dialog::Emotes | Dialog::OnlineGame => {
            let (_, game) = state.online_table()?;
            online::dialogs::contents(ui, dialog, game, state.qr_code.as_ref())?
        }
        Dialog::Ask(question) => question::ask(ui, question, state),
    })
}
