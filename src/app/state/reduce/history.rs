//! The reducer's part for finished games.

use std::rc::Rc;

use super::Reducer;
use crate::{
    ai::Memory,
    app::{
        format::{self, Subject},
        progress::{
            Attempts, Career, Filter,
            backup::{Additions, Profile},
        },
        record::{Stored, Unfiled},
        screens::{adviser::Boards, review::Source},
        state::{Dialog, Effect, HistoryAction, Notice, Question, RecordsTask, Route, Screen},
        table::LastFleets,
    },
};

impl Reducer<'_> {
    fn order(&mut self, task: RecordsTask) {
        self.effects.push(Effect::Records(task));
    }

    pub(super) fn file(&mut self) {
        let games = self.state.unfiled.stored();
        if !games.is_empty() {
            self.order(RecordsTask::File(games));
        }
    }

    /// None unless the history is on screen.
    fn unfiled_to_list(&self) -> Option<Vec<Stored>> {
        matches!(self.state.screen, Screen::History(_)).then(|| self.state.unfiled.stored())
    }

    pub(super) fn load_history(&mut self) {
        if let Some(unfiled) = self.unfiled_to_list() {
            self.order(RecordsTask::Load(unfiled));
        }
    }

    pub(super) fn reduce_history(&mut self, action: HistoryAction) {
        let state = &mut *self.state;
        match (action, &mut state.screen) {
            (HistoryAction::Filter(filter), Screen::History(listing)) => listing.filter = filter,
            (HistoryAction::ShowMore, Screen::History(listing)) => listing.show_more(),
            (HistoryAction::Filter(_) | HistoryAction::ShowMore, _) => {}
            (HistoryAction::Loaded(history, latest), screen) => {
                state.career.read_bests(history.rows.iter().map(Rc::as_ref));
                latest
                    .iter()
                    .for_each(|entry| state.career.note_game(entry));
                if let Screen::History(listing) = screen {
                    listing.take(history);
                }
            }
            (HistoryAction::Export, _) => {
                let profile = Box::new(Profile {
                    settings: state.settings.clone(),
                    habits: state.habits.clone(),
                    career: state.career.clone(),
                    dailies: state.games.dailies.clone(),
                    challenges: state.games.challenges.clone(),
                    puzzles: state.puzzle_record.clone(),
                    voyage: state.games.voyage.clone(),
                });
                if let Some(unfiled) = self.unfiled_to_list() {
                    self.order(RecordsTask::Export(unfiled, profile));
                }
            }
            (HistoryAction::Changed, _) => self.load_history(),
            (HistoryAction::Fetched(key, text), Screen::Opening(wanted, _)) if key == *wanted => {
                self.open_filed(key, text);
            }
            (HistoryAction::Fetched(..), _) => {}
            (HistoryAction::Filed(keys), _) => state.unfiled.remove(&keys),
            (HistoryAction::Importing(progress), _) => {
                if state.importing.replace(progress).is_none() {
                    state.drop_passing_notices();
                }
            }
            (
                HistoryAction::Imported {
                    added,
                    known,
                    profile,
                },
                _,
            ) => self.take_up(*profile, added, known),
            (HistoryAction::ImportFailed(fault), _) => {
                state.importing = None;
                let unreadable = |fault| Notice::Unreadable(Subject::Backup, fault);
                state.notify(fault.map_or(Notice::ImportFailed, unreadable));
            }
        }
    }

    fn take_up(&mut self, profile: Profile, games: usize, known: usize) {
        let state = &mut *self.state;
        state.importing = None;
        let remembered = state.habits.clone();
        state.habits.merge(&profile.habits);
        let (ratings, mistakes) = state.career.merge(&profile.career);
        let added = Additions {
            games,
            dailies: state.games.dailies.merge(&profile.dailies),
            challenges: state.games.challenges.merge(&profile.challenges),
            puzzles: state.puzzle_record.merge(&profile.puzzles),
            stars: state.games.voyage.merge(&profile.voyage),
            ratings,
            mistakes,
            habits: state.habits != remembered,
        };
        state.notify(Notice::Imported { added, known });
        if let Screen::History(listing) = &mut state.screen {
            listing.filter = Filter::default();
        }
        if profile.settings != state.settings {
            let question = Question::UseSettings(Box::new(profile.settings));
            state.dialog = Some(Dialog::Ask(question));
        }
    }

    fn open_filed(&mut self, key: String, text: Option<String>) {
        let waiting = (self.state.unfiled.stored().into_iter()).find(|game| game.key == key);
        match text.or(waiting.map(|game| game.text)) {
            Some(text) => {
                let listing = std::mem::take(&mut self.state.screen).into_listing();
                self.open_review(format::read(&text), Source::Filed(key), listing);
            }
            None => {
                self.state.notify(Notice::GameNotFound);
                self.go(Route::History);
            }
        }
    }

    pub(super) fn delete_game(&mut self, key: &str) {
        self.state.unfiled.remove(&[key.into()]);
        self.state.career.forget(key);
        self.state.games.challenges.forget(key);
        self.order(RecordsTask::Delete(key.into()));
    }

    pub(super) fn delete_everything(&mut self) {
        let state = &mut *self.state;
        state.habits = Memory::default();
        state.last_fleets = LastFleets::default();
        state.unfiled = Unfiled::default();
        state.boards = Boards::default();
        state.career = Career::default();
        (state.shelf, state.puzzle_record) = Default::default();
        (state.games.voyage, state.games.venture) = Default::default();
        state.games.dailies = Attempts::default();
        (state.games.challenges, state.games.hiding) = Default::default();
        state.games.local.take_if(|game| game.is_finished());
        (state.notices)
            .retain(|notice| !matches!(notice, Notice::Unreadable(..) | Notice::Salvaged(..)));
        self.order(RecordsTask::DeleteAll);
    }
}
