//! What the page plays and reads aloud for each piece of news.

use crate::{
    app::{News, Screen, State},
    browser::{page, sounds::Sound},
    play::Player,
    rules::general::Answer,
    text::{Sentence, Text},
};

pub fn sound(news: &News, state: &State) -> Option<Sound> {
    Some(match news {
        News::CoinFlipped(_) => Sound::Coin,
        News::Shot(_, shot) => match shot.answer {
            Answer::Miss => Sound::Miss,
            Answer::Hit(_) => Sound::Hit,
            Answer::Sunk(_) => Sound::Sinking,
        },
        News::GameOver => {
            let battle = state.battle_in_view()?;
            match battle.player(battle.outcome()?.winner.other()) {
                Player::You => Sound::Defeat,
                _ => Sound::Victory,
            }
        }
        News::Remark(_)
        | News::YourTurn
        | News::Prompt
        | News::Advice
        | News::Emote(_)
        | News::OnlineTurn(_) => return None,
    })
}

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
        (News::Shot(side, shot), _) => text.report(&player(*side)?, &[*shot]),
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
