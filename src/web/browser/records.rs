//! Carries out the work on finished games, a slice at a time, and sends back how it went.

use std::{cell::Cell, rc::Rc};

use gloo::events::EventListener;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, File};
use yew::Callback;

use crate::{
    app::{
        format::LoadError,
        progress::{
            History, HistoryRow,
            backup::{self, Backup},
        },
        record::Stored,
        state::{Action, HistoryAction, ImportProgress, Notice, RecordsTask},
    },
    web::browser::{database, files, pacer::Pacer},
};

thread_local! {
    /// The database sends no event when another tab changes it.
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new("battleship.history").ok();
    /// The number of the latest load, which alone may be shown.
    static LOADS: Cell<u32> = const { Cell::new(0) };
    static PERSISTENCE_REQUESTED: Cell<bool> = const { Cell::new(false) };
}

pub fn on_change(changed: Callback<()>) -> Option<EventListener> {
    let channel = OTHER_TABS.with(Clone::clone)?;
    Some(EventListener::new(&channel, "message", move |_| {
        changed.emit(())
    }))
}

pub fn run(task: RecordsTask, send: Callback<Action>) {
    spawn_local(async move { Records(send).run(task).await });
}

pub fn import(file: File, send: Callback<Action>) {
    spawn_local(async move {
        let records = Records(send);
        records.report(HistoryAction::Importing(ImportProgress::default()));
        let outcome = records.import(&file).await;
        records.report(outcome.unwrap_or_else(HistoryAction::ImportFailed));
        records.announce_change();
    });
}

struct Records(Callback<Action>);

impl Records {
    fn report(&self, action: HistoryAction) {
        self.0.emit(Action::History(action));
    }

    /// Keeps the notice that the database is blocked up for just as long as that is true.
    fn reached<T>(&self, outcome: Result<T, JsValue>) -> Option<T> {
        self.0.emit(match outcome {
            Ok(_) => Action::Dismiss(Notice::HistoryUnavailable),
            Err(_) => Action::Notify(Notice::HistoryUnavailable),
        });
        outcome.ok()
    }

    fn announce_change(&self) {
        let _ = OTHER_TABS.with(|tabs| Some(tabs.as_ref()?.post_message(&JsValue::NULL)));
        self.report(HistoryAction::Changed);
    }

    async fn run(&self, task: RecordsTask) {
        match task {
            RecordsTask::Load(unfiled) => {
                let load = LOADS.get() + 1;
                LOADS.set(load);
                let (games, rows): (Vec<_>, _) = self.read_all(unfiled).await.into_iter().unzip();
                if LOADS.get() == load {
                    let history = History::new(rows);
                    let latest = history.latest_for_the_rank(&games);
                    self.report(HistoryAction::Loaded(Rc::new(history), latest));
                }
            }
            RecordsTask::Export(unfiled, profile) => {
                let games = self.read_all(unfiled).await.into_iter();
                let readable = games.filter_map(|(game, row)| row.map(|_| game.text));
                let text = backup::write(&readable.collect::<Vec<_>>(), &profile);
                if !text.is_ok_and(|text| files::download("battleship-backup.json", &text).is_ok())
                {
                    self.0.emit(Action::Notify(Notice::NotDownloaded));
                }
            }
            RecordsTask::Fetch(key) => {
                let text = database::get(&key).await.ok().flatten();
                self.report(HistoryAction::Fetched(key, text));
            }
            RecordsTask::File(games) => {
                match add(&games, &drop).await {
                    Some(_) => {
                        let keys = games.into_iter().map(|game| game.key).collect();
                        self.report(HistoryAction::Filed(keys));
                    }
                    None => self.0.emit(Action::Notify(Notice::NotFiled)),
                }
                self.announce_change();
            }
            RecordsTask::Delete(key) => self.delete(Some(&key)).await,
            RecordsTask::DeleteAll => self.delete(None).await,
        }
    }

    async fn delete(&self, key: Option<&str>) {
        self.reached(database::delete(key).await);
        self.announce_change();
    }

    /// Every finished game as it is now, with its row if this release can read it.
    async fn read_all(&self, unfiled: Vec<Stored>) -> Vec<(Stored, Option<Rc<HistoryRow>>)> {
        let mut games = self.reached(database::all().await).unwrap_or_default();
        for waiting in unfiled {
            games.retain(|game| game.key != waiting.key);
            games.push(waiting);
        }
        let (mut pacer, mut all) = (Pacer::start(), Vec::new());
        for game in games {
            let row = HistoryRow::read(&game).ok().map(Rc::new);
            all.push((game, row));
            pacer.breathe().await;
        }
        all
    }

    /// Checks every game, and then adds them all or none. No error means that the database refused.
    async fn import(&self, file: &File) -> Result<HistoryAction, Option<LoadError>> {
        // The size is checked first, so that a huge file is never read.
        if file.size() > backup::LARGEST_BYTES as f64 {
            return Err(Some(LoadError::TooLarge));
        }
        let mut pacer = Pacer::start();
        let text = files::read_text(file).await.ok_or(LoadError::NotText)?;
        pacer.breathe().await;
        let backup = Backup::open(&text)?;
        // Each game is counted once when it is checked, and once when it is written.
        let (count, mut games) = (backup.games().len(), Vec::new());
        let all = 2 * count;
        let show = |done| self.report(HistoryAction::Importing(ImportProgress { done, all }));
        for game in backup.games() {
            games.push(game?);
            if pacer.breathe().await {
                show(games.len());
            }
        }
        let added = add(&games, &|written| show(count + written))
            .await
            .ok_or(None)?;
        Ok(HistoryAction::Imported {
            added,
            known: count.saturating_sub(added),
            profile: Box::new(backup.profile),
        })
    }
}

/// Some browsers ask the player about persistence, so it waits until there is something to keep.
pub fn keep_storage() {
    if !PERSISTENCE_REQUESTED.replace(true) {
        spawn_local(database::request_persistence());
    }
}

async fn add(games: &[Stored], progress: &dyn Fn(usize)) -> Option<usize> {
    keep_storage();
    database::add(games, progress).await.ok()
}
