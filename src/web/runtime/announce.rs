//! What the page reads aloud for each piece of news.

use crate::{
    app::{
        state::{News, Screen, State},
        table::{Phase, Scene},
        text::{Sentence, Text},
    },
    rules::general::Answer,
    web::browser::page,
};

pub fn speak(news: &News, state: &State, text: &Text) {
    if let Some(sentence) = sentence(news, state, text) {
        page::speak(&sentence.plain());
    }
}

fn sentence(news: &News, state: &State, text: &Text) -> Option<Sentence> {
    let table = state.table();
    match (news, &state.screen) {
        (News::Remark(remark), _) => Some(text.remark(remark)),
        (News::CoinFlipped(starter), _) => Some(text.won_the_coin(&table?.player(*starter))),
        (News::Shot(side, shot), _) => {
            let (table, owner) = (table?, side.other());
            let sinks = matches!(shot.answer, Answer::Sunk(_));
            let in_peril = (table.battle())
                .is_some_and(|it| sinks && it.side() == owner && it.is_in_peril(owner));
            let report = text.report(&table.player(*side), &[*shot]);
            Some(Sentence::join(
                report.into_iter().chain(in_peril.then(|| text.last_ship())),
                " ",
            ))
        }
        (News::YourTurn | News::GameOver, _) => match table?.scene {
            Scene::Battle(battle) => Some(text.headline(&battle)),
            // With nobody firing back, each shot's answer says all that there is to say.
            _ if *news == News::YourTurn => None,
            Scene::Challenge(shown) => Some(text.challenge_headline(&shown)),
            Scene::Daily(daily) => Some(text.daily_headline(daily, Phase::Over)),
            Scene::Placing(..) | Scene::Handover(_) | Scene::Lobby(_) => None,
        },
        (News::Prompt, Screen::Adviser(adviser)) => {
            let done = adviser.is_done().then(|| text.advice(adviser));
            Some(Sentence::join(
                [text.prompt(adviser)].into_iter().chain(done),
                " ",
            ))
        }
        (News::Advice, Screen::Adviser(adviser)) => Some(text.advice(adviser)),
        (News::Emote(emote), _) => {
            Some(text.says(&state.online_table()?.1.friend(), &text.emote(*emote)))
        }
        (News::Online(id, tiding), Screen::Menu) => {
            Some(text.tiding(state.games.online.get(*id)?, *tiding))
        }
        // On any other screen a notice or the game's bar says it, and those are read aloud.
        (News::Prompt | News::Advice | News::Online(..), _) => None,
    }
}
