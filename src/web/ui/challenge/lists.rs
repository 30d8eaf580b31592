//! Challenges in the menu and in the history.

use yew::prelude::*;

use crate::{
    app::{
        progress::challenges::{Challenges, Kept},
        state::{Action, ChallengeRoute, Dialog, Question, Route},
        table::Games,
        text::{Sentence, Text},
    },
    web::ui::{
        context::Ui,
        parts::{Button, art::icon},
    },
};

/// The rest are in the history.
const MOST_IN_THE_MENU: usize = 4;

fn address(kept: &Kept) -> String {
    Route::Challenge(ChallengeRoute::Kept(kept.key().into())).fragment()
}

fn name(text: &Text, kept: &Kept) -> Sentence {
    let sender = kept.rival().or(kept
        .challenge
        .rows
        .first()
        .map(|row| &row.who)
        .filter(|_| kept.awaits_shots()));
    sender.map_or_else(|| text.challenge(), |it| text.player(&it.player()))
}

fn facts(text: &Text, kept: &Kept) -> Sentence {
    Sentence::join(
        [
            text.setup(kept.challenge.quarry.fleet.setup()),
            text.date(kept.touched),
        ],
        " · ",
    )
}

/// The hunts that are still to finish, and a fleet that is half hidden.
pub fn waiting(text: &Text, games: &Games) -> Option<Html> {
    let hunts = games
        .challenges
        .listed()
        .filter(|kept| kept.awaits_shots())
        .take(MOST_IN_THE_MENU);
    let hunts = hunts.map(|kept| {
        (
            address(kept),
            name(text, kept),
            text.waits_for_you(),
            facts(text, kept),
        )
    });
    let hiding = games.hiding.iter().filter_map(|hiding| {
        let route = Route::Challenge(ChallengeRoute::Answer(hiding.answers.clone()?));
        let answered = games.challenges.get(hiding.answers.as_ref()?)?;
        Some((
            route.fragment(),
            name(text, answered),
            text.half_hidden(),
            facts(text, answered),
        ))
    });
    let rows: Vec<_> = hiding.chain(hunts).collect();
    (!rows.is_empty()).then(|| {
        html! {
            <ul class="open-games" aria-label={text.challenges()}>
                for (href, name, how, facts) in rows {
                    <li>
                        <a class="panel due" {href}>
                            <strong>{ name }</strong>
                            <span class="how">{ how }</span>
                            <small>{ facts }</small>
                            { icon("next") }
                        </a>
                    </li>
                }
            </ul>
        }
    })
}

pub fn history(ui: &Ui, challenges: &Challenges) -> Option<Html> {
    let (text, rivalries) = (&ui.text, challenges.rivalries());
    challenges.listed().next()?;
    Some(html! {
        <section class="panel listing">
            <h2>{ text.challenges() }</h2>
            if !rivalries.is_empty() {
                <h3>{ text.your_record() }</h3>
                <dl class="rivalries">
                    for it in rivalries {
                        <dt>{ text.hunter(&it.rival) }</dt>
                        <dd>{ text.rivalry(it.won, it.drawn, it.lost) }</dd>
                    }
                </dl>
            }
            <ul class="dailies">
                for kept in challenges.listed() {
                    <li>
                        <a href={address(kept)}>
                            <strong>{ Sentence::join([name(text, kept), text.challenge_in_brief(kept)], " · ") }</strong>
                            <small>{ facts(text, kept) }</small>
                        </a>
                        <Button class="icon-only" hook="delete" icon="bin" label={text.delete()} onclick={ui.on(Action::Open(Dialog::Ask(Question::DeleteGame(kept.key().into()))))} />
                    </li>
                }
            </ul>
        </section>
    })
}
