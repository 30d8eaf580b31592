//! The reducer's part for finished games.

use std::rc::Rc;

use crate::table::{
    Event, HistoryAction, Notice, Route, State,
    history::{Entry, History, backup},
    store::{self, Subject},
};

impl State {
    pub(super) fn file(&self, events: &mut Vec<Event>) {
        events.extend(self.unfiled.iter().map(|entry| Event::File(entry.stored())));
    }

    /// Stops waiting for the game with this key, or for any game.
    pub(super) fn unfile(&mut self, key: Option<&str>) {
        Rc::make_mut(&mut self.unfiled)
            .retain(|entry| key.is_some_and(|key| entry.stored().key != key));
    }

    pub(super) fn reduce_history(&mut self, action: HistoryAction, events: &mut Vec<Event>) {
        match action {
            HistoryAction::Filter(filter) => self.filter = filter,
            HistoryAction::Loaded(mut stored) => {
                if self.route == Route::History {
                    // Listed with the rest, a game that found no room can still be backed up.
                    for waiting in self.unfiled.iter().map(Entry::stored) {
                        if !stored.contains(&waiting) {
                            stored.push(waiting);
                        }
                    }
                    self.history = Some(Rc::new(History::read(stored)));
                }
            }
            HistoryAction::Fetched(key, text) => {
                let waiting = self
                    .unfiled
                    .iter()
                    .map(Entry::stored)
                    .find(|game| game.key == key);
                if self.route == Route::ReviewFiled(key) {
                    self.open_filed(text.or(waiting.map(|game| game.text)), events);
                }
            }
            HistoryAction::Filed(key) => {
                self.unfile(Some(&key));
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
                self.settings = settings;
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
