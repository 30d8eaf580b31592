//! Questions before a step that cannot be undone.

use yew::prelude::*;

use crate::{
    app::{
        record::Player,
        state::{Action, Question, State},
        text::Sentence,
    },
    web::ui::{context::Ui, parts::Button},
};

/// The dialog's title and its body.
pub fn ask(ui: &Ui, question: &Question, state: &State) -> (Sentence, Html) {
    let text = &ui.text;
    let battle = (state.games.local.as_ref()).filter(|game| game.exchange().is_some());
    let (title, consequence, yes) = match question {
        Question::Resign(_) => (text.ask_resign(), text.resigning_means(), text.resign()),
        Question::NewGame if battle.is_some() => (
            text.ask_new_game(),
            text.leaving_battle_means(),
            text.new_game(),
        ),
        Question::NewGame => (
            text.ask_new_game(),
            text.leaving_placing_means(),
            text.new_game(),
        ),
        Question::LeaveOnline => (
            text.ask_leave(),
            text.leaving_online_means(),
            text.leave_game(),
        ),
        Question::ForgetOnline => (
            text.ask_forget_game(),
            text.forgetting_game_means(),
            text.forget_game(),
        ),
        Question::RestartAdviser => (
            text.ask_start_over(),
            text.starting_over_means(),
            text.start_over(),
        ),
        Question::ShowOdds => (text.ask_odds(), text.odds_mean(), text.show_odds()),
        Question::ForgetHabits => (text.ask_forget(), text.forgetting_means(), text.forget()),
        Question::DeleteGame(_) => (
            text.ask_delete_game(),
            text.deleting_game_means(),
            text.delete(),
        ),
        Question::DeleteEverything => (
            text.ask_delete_everything(),
            text.deleting_everything_means(),
            text.delete_everything(),
        ),
        Question::UseSettings(_) => (
            text.ask_settings(),
            text.using_settings_means(),
            text.use_settings(),
        ),
    };
    let (no, class) = match question {
        Question::UseSettings(_) => (text.keep_settings(), "primary"),
        Question::ShowOdds => (text.cancel(), "primary"),
        _ => (text.cancel(), "danger"),
    };
    // Between friends, it matters which of them is giving up.
    let loser = match question {
        Question::Resign(side) => state.table().map(|table| table.player(*side)),
        Question::NewGame => battle.map(|game| game.opponent.player(game.seat())),
        _ => None,
    };
    let loser = loser
        .filter(|it| *it != Player::You)
        .map(|it| text.would_lose(&it));
    let body = html! {
        <div>
            <p>{ Sentence::join([consequence].into_iter().chain(loser), " ") }</p>
            <div class="answers">
                <Button hook="cancel" label={no} onclick={ui.on(Action::Close)} />
                <Button {class} hook="confirm" label={yes} onclick={ui.on(Action::Confirm)} />
            </div>
        </div>
    };
    (title, body)
}
