//! Finished games, in IndexedDB: it has room for many, and is not read at start-up.

use gloo::{events::EventListener, utils::window};
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbTransactionMode};

use crate::table::history::Stored;

const DATABASE: &str = "battleship";
const STORE: &str = "games";

/// One transaction, which takes effect wholly or not at all.
struct Visit {
    database: IdbDatabase,
    games: IdbObjectStore,
}

impl Visit {
    async fn begin(mode: IdbTransactionMode) -> Result<Self, JsValue> {
        let factory = window().indexed_db()?.ok_or(JsValue::NULL)?;
        let opening = factory.open_with_u32(DATABASE, 1)?;
        let _create = EventListener::new(&opening, "upgradeneeded", {
            let opening = opening.clone();
            move |_| {
                if let Ok(database) = opening.result() {
                    let _ = database
                        .unchecked_into::<IdbDatabase>()
                        .create_object_store(STORE);
                }
            }
        });
        JsFuture::from(Promise::new(&mut |resolve, reject| {
            opening.set_onsuccess(Some(&resolve));
            opening.set_onerror(Some(&reject));
        }))
        .await?;
        let database: IdbDatabase = opening.result()?.unchecked_into();
        let games = database
            .transaction_with_str_and_mode(STORE, mode)?
            .object_store(STORE)?;
        Ok(Self { database, games })
    }

    /// Waits until every request has its result.
    async fn finish(self) -> Result<(), JsValue> {
        let transaction = self.games.transaction();
        let done = Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        });
        JsFuture::from(done).await.map(drop)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        // If a request threw, those before it must not commit. After `finish` this has no effect.
        let _ = self.games.transaction().abort();
        self.database.close();
    }
}

pub async fn all() -> Result<Vec<Stored>, JsValue> {
    let visit = Visit::begin(IdbTransactionMode::Readonly).await?;
    let (keys, texts) = (visit.games.get_all_keys()?, visit.games.get_all()?);
    visit.finish().await?;
    let (keys, texts) = (Array::from(&keys.result()?), Array::from(&texts.result()?));
    let stored = keys.iter().zip(texts.iter()).map(|(key, text)| Stored {
        key: key.as_string().unwrap_or_default(),
        text: text.as_string().unwrap_or_default(),
    });
    Ok(stored.collect())
}

pub async fn get(key: &str) -> Result<Option<String>, JsValue> {
    let visit = Visit::begin(IdbTransactionMode::Readonly).await?;
    let request = visit.games.get(&key.into())?;
    visit.finish().await?;
    Ok(request.result()?.as_string())
}

/// Returns how many of the games were not there before.
pub async fn add(games: &[Stored]) -> Result<usize, JsValue> {
    let visit = Visit::begin(IdbTransactionMode::Readwrite).await?;
    let before = visit.games.count()?;
    for game in games {
        visit
            .games
            .put_with_key(&game.text.as_str().into(), &game.key.as_str().into())?;
    }
    let after = visit.games.count()?;
    visit.finish().await?;
    let [before, after] =
        [before.result()?, after.result()?].map(|count| count.as_f64().unwrap_or(0.0));
    Ok((after - before) as usize)
}

/// Deletes the game with this key, or every game.
pub async fn delete(key: Option<&str>) -> Result<(), JsValue> {
    let visit = Visit::begin(IdbTransactionMode::Readwrite).await?;
    match key {
        Some(key) => visit.games.delete(&key.into())?,
        None => visit.games.clear()?,
    };
    visit.finish().await
}
