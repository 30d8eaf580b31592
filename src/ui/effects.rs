//! What the page plays, says and stores for each of the reducer's events.

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::{
    browser::{archive, audio::Sound, page},
    rules::{Answer, Side},
    table::{Action, Event, HistoryAction, Notice, State},
    text::Text,
};

pub fn sound(event: &Event, state: &State) -> Option<Sound> {
    Some(match event {
        Event::CoinFlipped(_) => Sound::Coin,
        Event::Shot(_, shot) => match shot.answer {
            Answer::Miss => Sound::Miss,
            Answer::Hit(_) => Sound::Hit,
            Answer::Sunk(_) => Sound::Sinking,
        },
        Event::GameOver => {
            let sitting = state.in_view()?;
            let winner = sitting.battle()?.game.outcome()?.winner;
            let lost = sitting.opponent.level().is_some() && winner == Side::Two;
            if lost { Sound::Defeat } else { Sound::Victory }
        }
        _ => return None,
    })
}

pub fn speak(event: &Event, state: &State) {
    let (text, Some(sitting)) = (Text(state.language()), state.in_view()) else {
        return;
    };
    page::speak(&match event {
        Event::Remark(remark) => text.remark(remark),
        Event::CoinFlipped(starter) => text.coin_result(&sitting.opponent, *starter),
        Event::Shot(side, shot) => text
            .report(&sitting.opponent, *side, &[*shot])
            .unwrap_or_default(),
        Event::YourTurn | Event::GameOver => text.headline(sitting),
        _ => return,
    });
}

/// Carries out an event that concerns finished games, and sends back how it went.
pub fn archive(event: Event, send: &Callback<Action>) {
    let failure = match event {
        Event::LoadHistory | Event::Fetch(_) | Event::Delete(_) => Notice::HistoryUnavailable,
        Event::File(_) => Notice::NotFiled,
        Event::Import(..) => Notice::ImportFailed,
        _ => return,
    };
    let send = send.clone();
    spawn_local(async move {
        let outcome = visit_archive(event).await;
        send.emit(outcome.map_or(Action::Notify(failure), Action::History));
    });
}

async fn visit_archive(event: Event) -> Option<HistoryAction> {
    Some(match event {
        Event::LoadHistory => HistoryAction::Loaded(archive::all().await.ok()?),
        Event::Fetch(key) => {
            let text = archive::get(&key).await.ok()?;
            HistoryAction::Fetched(key, text)
        }
        Event::File(game) => {
            archive::add(std::slice::from_ref(&game)).await.ok()?;
            HistoryAction::Filed(game.key)
        }
        Event::Import(games, settings) => {
            let added = archive::add(&games).await.ok()?;
            let known = games.len().saturating_sub(added);
            HistoryAction::Imported {
                added,
                known,
                settings,
            }
        }
        Event::Delete(key) => {
            archive::delete(key.as_deref()).await.ok()?;
            HistoryAction::Deleted
        }
        _ => return None,
    })
}
