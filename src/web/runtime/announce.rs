//! What the page reads aloud for each piece of news.

use crate::{
    app::{
        state::{News, Screen, State},
        table::{Armoury, Phase, Scene, TableView},
        text::{Sentence, Text},
    },
    rules::{
        Side,
        general::{Answer, Stroke},
    },
};

pub fn sentence(news: &News, state: &State, text: &Text) -> Option<Sentence> {
    let table = state.table();
    match (news, &state.screen) {
        (News::Remark(remark), _) => Some(text.remark(remark)),
        (News::CoinFlipped(starter), _) => Some(text.won_the_coin(&table?.player(*starter))),
        (News::Shot(side, shot), _) => {
            let shots = std::slice::from_ref(shot);
            report(
                text,
                &table?,
                *side,
                Stroke {
                    launch: None,
                    shots,
                    ping: None,
                },
            )
        }
        (News::Launch(side, launched), _) => report(text, &table?, *side, launched.stroke()),
        (News::YourTurn | News::GameOver, _) => match table?.scene {
            Scene::Battle(battle) => Some(text.headline(&battle)),
            // With nobody firing back, each shot's answer says all that there is to say.
            _ if *news == News::YourTurn => None,
            Scene::Challenge(shown) => Some(text.challenge_headline(&shown)),
            Scene::Mission(venture) => Some(text.venture_headline(venture)),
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

/// A stroke, and what it means for the seated player's ships and weapons.
fn report(text: &Text, table: &TableView<'_>, side: Side, stroke: Stroke<'_>) -> Option<Sentence> {
    let (owner, mut told) = (
        side.other(),
        vec![text.report_strokes(&table.player(side), &[stroke])?],
    );
    if let Some(battle) = table
        .battle()
        .filter(|it| it.side() == owner && stroke.is_hit())
    {
        let sinks = matches!(stroke.worst(), Some(Answer::Sunk(_)));
        told.extend((sinks && battle.is_in_peril(owner)).then(|| text.last_ship()));
        let warnings = |it: Armoury| text.warnings(battle.just_lost(owner), it.endangered);
        told.extend(battle.armoury().into_iter().flat_map(warnings));
    }
    Some(Sentence::join(told, " "))
}
