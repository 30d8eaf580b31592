//! What the page reads aloud for each piece of news.

use crate::{
    app::{News, Screen, State},
    browser::page,
    play::Player,
    rules::general::Answer,
    text::{Sentence, Text},
};

pub fn speak(news: &News, state: &State, text: &Text) {
    if let Some(sentence) = sentence(news, state, text) {
        page::speak(&sentence.plain());
    }
}

fn sentence(news: &News, state: &State, text: &Text) -> Option<Sentence> {
    let player = |side| Some(state.opponent_in_view()?.player(side));
    match (news, &state.screen) {
        (News::Remark(remark), _) => Some(text.remark(remark)),
        (News::CoinFlipped(starter), _) => Some(text.won_the_coin(&player(*starter)?)),
        (News::Shot(_, shot), Screen::Daily(_)) => text.report(&Player::You, &[*shot]),
        (News::GameOver, Screen::Daily(daily)) => Some(text.all_sunk(daily.view.shots().len())),
        (News::Shot(side, shot), _) => {
            let (report, owner) = (text.report(&player(*side)?, &[*shot]), side.other());
            let battle =
                (matches!(shot.answer, Answer::Sunk(_)).then(|| state.battle_in_view())).flatten();
            let warning = (battle.filter(|it| it.side() == owner && it.is_in_peril(owner)))
                .map(|_| text.last_ship());
            Some(Sentence::join(report.into_iter().chain(warning), " "))
        }
        (News::YourTurn | News::GameOver, _) => Some(text.headline(&state.battle_in_view()?)),
        (News::Prompt, Screen::Adviser(adviser)) => {
            let done = adviser.is_done().then(|| text.advice(adviser));
            Some(Sentence::join(
                [text.prompt(adviser)].into_iter().chain(done),
                " ",
            ))
        }
        (News::Advice, Screen::Adviser(adviser)) => Some(text.advice(adviser)),
        (News::Emote(emote), _) => {
            Some(text.says(&state.online_in_view()?.1.friend(), &text.emote(*emote)))
        }
        (News::Prompt | News::Advice | News::OnlineTurn(_), _) => None,
    }
}
