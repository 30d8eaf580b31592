//! The reducer's part for finished games.

use std::rc::Rc;

use crate::table::{
    Event, HistoryAction, Notice, Route, Sitting, State,
    history::{History, Stored, backup},
    store::{self, Subject},
};

impl State {
    /// Sends a finished game to the history, unless it is known to have arrived.
    pub(super) fn file(&self, events: &mut Vec<Event>) {
        events.extend(self.unfiled().map(Event::File));
    }

    fn unfiled(&self) -> Option<Stored> {
        let sitting = self.sitting.as_ref()?;
        let entry = sitting
            .battle()
            .filter(|battle| !battle.filed)
            .and(sitting.entry())?;
        Some(entry.stored())
    }

    pub(super) fn reduce_history(&mut self, action: HistoryAction, events: &mut Vec<Event>) {
        match action {
            HistoryAction::Loaded(stored) => {
                if self.route == Route::History {
                    self.history = Some(Rc::new(History::read(stored)));
                }
            }
            HistoryAction::Fetched(key, text) => {
                if self.route == Route::ReviewFiled(key) {
                    self.open_filed(text, events);
                }
            }
            HistoryAction::Filed(key) => {
                if self.unfiled().is_some_and(|stored| stored.key == key)
                    && let Some(battle) = self.sitting.as_mut().and_then(Sitting::battle_mut)
                {
                    battle.filed = true;
                }
                self.reload_history(events);
            }
            HistoryAction::Import(bytes) => {
                self.drop_passing_notices();
                match backup::read(&bytes) {
                    Ok((games, settings)) => events.push(Event::Import(games, settings)),
                    Err(error) => self.notify(Notice::Unreadable(Subject::Backup, error)),
                }
            }
            HistoryAction::Imported {
                added,
                known,
                settings,
            } => {
                self.configure(settings);
                self.notify(Notice::Imported { added, known });
                self.reload_history(events);
            }
            HistoryAction::Deleted => self.reload_history(events),
        }
    }

    fn open_filed(&mut self, text: Option<String>, events: &mut Vec<Event>) {
        match text {
            Some(text) => self.open_review(store::read(&text), Subject::FiledGame, events),
            None => {
                self.notify(Notice::GameNotFound);
                self.go(Route::History, events);
            }
        }
    }

    fn reload_history(&self, events: &mut Vec<Event>) {
        if self.route == Route::History {
            events.push(Event::LoadHistory);
        }
    }
}
