//! Finished games, in IndexedDB: it has room for many, and is not read at start-up.

use gloo::{events::EventListener, utils::window};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::{either, navigator_has};
use crate::app::record::Stored;

const DATABASE: &str = "battleship";
const STORE: &str = "games";
/// How many games are read or written between two turns for the page.
const BATCH: usize = 500;

/// It takes effect wholly or not at all.
struct Transaction {
    database: IdbDatabase,
    games: IdbObjectStore,
}

impl Transaction {
    async fn begin(mode: IdbTransactionMode) -> Result<Self, JsValue> {
        let factory = window().indexed_db()?.ok_or(JsValue::NULL)?;
        let opening = factory.open_with_u32(DATABASE, 1)?;
        let _create = EventListener::new(&opening, "upgradeneeded", {
            let opening = opening.clone();
            move |_| {
                if let Ok(database) = opening.result() {
                    let database: IdbDatabase = database.unchecked_into();
                    let _ = database.create_object_store(STORE);
                }
            }
        });
        let database: IdbDatabase = result(&opening).await?.unchecked_into();
        let games = database
            .transaction_with_str_and_mode(STORE, mode)?
            .object_store(STORE)?;
        Ok(Self { database, games })
    }

    async fn count(&self) -> Result<usize, JsValue> {
        let count = result(&self.games.count()?).await?;
        Ok(count.as_f64().unwrap_or_default() as usize)
    }

    async fn commit(self) -> Result<(), JsValue> {
        let transaction = self.games.transaction();
        either(|done, failed| {
            transaction.set_oncomplete(Some(done));
            transaction.set_onabort(Some(failed));
        })
        .await
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // If a request threw, those before it must not commit. After `commit` this has no effect.
        let _ = self.games.transaction().abort();
        self.database.close();
    }
}

/// The transaction stays open only as long as nothing but its own requests is awaited.
async fn result(request: &IdbRequest) -> Result<JsValue, JsValue> {
    either(|done, failed| {
        request.set_onsuccess(Some(done));
        request.set_onerror(Some(failed));
    })
    .await?;
    request.result()
}

pub async fn all() -> Result<Vec<Stored>, JsValue> {
    let transaction = Transaction::begin(IdbTransactionMode::Readonly).await?;
    let (games, limit) = (&transaction.games, BATCH as u32);
    let (mut all, mut rest) = (Vec::new(), JsValue::UNDEFINED);
    loop {
        let keys = games.get_all_keys_with_key_and_limit(&rest, limit)?;
        let texts = Array::from(&result(&games.get_all_with_key_and_limit(&rest, limit)?).await?);
        let keys = Array::from(&keys.result()?);
        all.extend(keys.iter().zip(texts.iter()).map(|(key, text)| Stored {
            key: key.as_string().unwrap_or_default(),
            text: text.as_string().unwrap_or_default(),
        }));
        if keys.length() < limit {
            return Ok(all);
        }
        rest = IdbKeyRange::lower_bound_with_open(&keys.at(-1), true)?.into();
    }
}

pub async fn get(key: &str) -> Result<Option<String>, JsValue> {
    let transaction = Transaction::begin(IdbTransactionMode::Readonly).await?;
    Ok(result(&transaction.games.get(&key.into())?)
        .await?
        .as_string())
}

/// Returns how many of the games were not there before. `progress` hears how many are written.
pub async fn add(games: &[Stored], progress: &dyn Fn(usize)) -> Result<usize, JsValue> {
    let transaction = Transaction::begin(IdbTransactionMode::Readwrite).await?;
    let before = transaction.count().await?;
    for (written, game) in (1..).zip(games) {
        let (text, key) = (game.text.as_str().into(), game.key.as_str().into());
        let request = transaction.games.put_with_key(&text, &key)?;
        if written % BATCH == 0 {
            result(&request).await?;
            progress(written);
        }
    }
    let after = transaction.count().await?;
    transaction.commit().await?;
    Ok(after.saturating_sub(before))
}

/// Deletes the game with this key, or every game.
pub async fn delete(key: Option<&str>) -> Result<(), JsValue> {
    let transaction = Transaction::begin(IdbTransactionMode::Readwrite).await?;
    match key {
        Some(key) => transaction.games.delete(&key.into())?,
        None => transaction.games.clear()?,
    };
    transaction.commit().await
}

/// Asks the browser not to clear this site's storage by itself. It may say no.
pub async fn request_persistence() {
    if navigator_has("storage")
        && let Ok(asking) = window().navigator().storage().persist()
    {
        let _ = JsFuture::from(asking).await;
    }
}
