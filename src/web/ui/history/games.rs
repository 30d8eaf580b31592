use yew::prelude::*;

use crate::{
    app::{
        progress::HistoryRow,
        record::Player,
        screens::review::Source,
        state::{Action, Dialog, HistoryAction, Question, Route},
        text::Sentence,
    },
    rules::Ending,
    web::{
        browser::page,
        ui::{context::Ui, parts::Button},
    },
};

pub fn view(ui: &Ui, rows: &[&HistoryRow], listed: usize) -> Html {
    let show_more = ui.send.reform(|_| {
        // The button may go, and reading should go on from where the list ended.
        page::focus(".games li:last-child a");
        Action::History(HistoryAction::ShowMore)
    });
    html! {
        <section class="panel listing">
            <h2>{ ui.text.game_count(rows.len()) }</h2>
            <ul class="games">
                for row in rows.iter().take(listed) {
                    { game(ui, row) }
                }
            </ul>
            if rows.len() > listed {
                <Button hook="more" label={ui.text.show_more()} onclick={show_more} />
            }
        </section>
    }
}

fn game(ui: &Ui, row: &HistoryRow) -> Html {
    let (text, winner) = (&ui.text, row.opponent.player(row.outcome.winner));
    let tone = match (&winner, row.opponent.player(row.outcome.winner.other())) {
        (Player::You, _) => Some("won"),
        (_, Player::You) => Some("lost"),
        _ => None,
    };
    let ending = match row.outcome.ending {
        Ending::Sunk => text.shot_count(row.shots_shown()),
        Ending::Resigned => text.by_resignation(),
    };
    let when = text.date(row.ended);
    let details = [when.clone(), ending]
        .into_iter()
        .chain(row.assisted.then(|| text.assisted()));
    let delete = Action::Open(Dialog::Ask(Question::DeleteGame(row.key.clone())));
    html! {
        <li key={row.key.clone()}>
            <a href={Route::Review(Source::Filed(row.key.clone())).fragment()}>
                <strong class={classes!("result", tone)}>{ text.won(&winner) }</strong>
                { text.matchup(row.setup, &row.opponent) }
                <small>{ Sentence::join(details, " · ") }</small>
            </a>
            <Button class="icon-only" hook="delete" icon="bin" label={text.delete_game_of(&when)} onclick={ui.on(delete)} />
        </li>
    }
}
