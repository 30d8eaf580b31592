//! The adviser's screen: one target grid, and the answers to enter on it.

use yew::prelude::*;

use super::{
    context::{Ui, use_ui},
    input::keys::{self, Precedence, use_keys},
    parts::{Button, grid, solo_case, stepper, title},
};
use crate::{
    app::{
        screens::adviser::{Adviser, AdviserAction, Board, Heard, Prompt},
        state::{Action, Dialog, Question},
    },
    rules::{Rule, general::Answer},
    web::{browser::page, ui::snapshot::Snapshot},
};

/// With more advised cells than this, the headline has no room to name them.
const MOST_NAMED_CELLS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct AdviserProps {
    pub adviser: Snapshot<Adviser>,
}

#[component]
pub fn AdviserScreen(AdviserProps { adviser }: &AdviserProps) -> Html {
    let ui = use_ui();
    let typist = ui.clone();
    use_keys(
        Precedence::Last,
        Callback::from(move |event| key(&typist, &event)),
    );
    use_effect_with(adviser.prompt.clone(), |_| {
        page::focus(".which-ship button");
    });
    view(&ui, adviser)
}

fn view(ui: &Ui, adviser: &Adviser) -> Html {
    let (text, waters) = (&ui.text, adviser.waters());
    let headline = match adviser.advised().len() {
        ..=MOST_NAMED_CELLS => text.advice(adviser),
        cells => text.call_the_marked(cells),
    };
    let legend = adviser.odds().map(|odds| text.odds_legend(odds.is_exact()));
    let on_pick = (ui.send).reform(|(cell, _)| Action::Adviser(AdviserAction::Pick(cell)));
    html! {
        <main class="solo adviser">
            <div class="status">
                { title(headline, false) }
                <div class="reports">
                    <p class={classes!(adviser.objection.map(|_| "refusal"))}>{ text.prompt(adviser) }</p>
                </div>
            </div>
            <div class="stage">
                { solo_case(text, &waters, legend.unwrap_or_default(), on_pick) }
                if let Prompt::WhichShip(_, answers) = &adviser.prompt {
                    { which_ship(ui, answers) }
                }
            </div>
            { controls(ui, adviser) }
        </main>
    }
}

fn key(ui: &Ui, event: &KeyboardEvent) -> bool {
    let action = match event.key().as_str() {
        _ if keys::is_undo(event) => AdviserAction::Undo,
        _ if !keys::is_free(event) => return false,
        key if keys::arrow(key).is_some() => return grid::focus("target"),
        "Escape" => AdviserAction::Unpick,
        _ if !ui.settings.shortcuts => return false,
        "1" => AdviserAction::Hear(Heard::Miss),
        "2" => AdviserAction::Hear(Heard::Hit),
        "3" => AdviserAction::Hear(Heard::Sunk),
        _ => return false,
    };
    ui.send.emit(Action::Adviser(action));
    true
}

fn controls(ui: &Ui, adviser: &Adviser) -> Html {
    let (text, board, setup) = (&ui.text, &adviser.board, adviser.board.view.setup());
    let sends = |action| ui.on(Action::Adviser(action));
    let salvo = |shots: usize| {
        let allowed = (1..=Board::largest_salvo(setup)).contains(&shots);
        allowed.then(|| sends(AdviserAction::Salvo(shots)))
    };
    let restart = match board.view.shots() {
        [] => sends(AdviserAction::Restart),
        _ => ui.on(Action::Open(Dialog::Ask(Question::RestartAdviser))),
    };
    html! {
        <div class="actions">
            <div class={classes!("heard", adviser.picked().map(|_| "due"))}>
                <Button class="miss" hook="miss" label={text.miss_button()} onclick={sends(AdviserAction::Hear(Heard::Miss))} />
                <Button class="hit" hook="hit" label={text.hit_button()} onclick={sends(AdviserAction::Hear(Heard::Hit))} />
                <Button hook="sunk" icon="sunk" label={text.sunk_button()} onclick={sends(AdviserAction::Hear(Heard::Sunk))} />
            </div>
            <div class="amend">
                <Button class="tool" hook="undo" icon="undo" label={text.undo()} onclick={sends(AdviserAction::Undo)} />
                <Button class="tool" hook="erase" icon="clear" label={text.erase()} disabled={!adviser.is_correcting()} onclick={sends(AdviserAction::Erase)} />
                <Button class="tool" hook="restart" icon="last" label={text.start_over()} onclick={restart} />
                if setup.rules.has(Rule::Salvo) {
                    { stepper(text, text.shots_a_turn(), None, board.salvo, [salvo(board.salvo - 1), salvo(board.salvo + 1)]) }
                }
            </div>
        </div>
    }
}

/// It lies over the fleet list, so that the grid does not move.
fn which_ship(ui: &Ui, answers: &[Answer]) -> Html {
    let named = answers
        .iter()
        .filter_map(|&answer| Some((answer, answer.kind()?)));
    html! {
        <div class="which-ship panel">
            for (answer, kind) in named {
                <Button hook={kind.word()} label={ui.text.ship(kind)} onclick={ui.on(Action::Adviser(AdviserAction::Choose(answer)))} />
            }
        </div>
    }
}
