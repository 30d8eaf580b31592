//! The reducer's part for what a finished game adds to the player's progress.

use super::Reducer;
use crate::{
    ai::{Level, Memory},
    app::{
        progress::{Assessment, HistoryRow},
        record::{Entry, Opponent},
        state::{Effect, RecordsTask, Screen},
        table::Table,
    },
    rules::{Side, general::Hunt},
    worker::Reply,
};

impl Reducer<'_> {
    /// Sends the battles that have just ended on their way to the history, the coach and the Admiral.
    pub(super) fn keep_finished_games(&mut self) {
        for entry in self.state.games.take_finished(self.moment.clock.now) {
            let state = &mut *self.state;
            if state.settings.admiral_learns && entry.opponent == Opponent::Computer(Level::Admiral)
            {
                study(&mut state.habits, &entry);
            }
            state.career.note_game(&entry);
            if let Ok(row) = HistoryRow::read(&entry.stored()) {
                state.career.note_result(&row);
            }
            state.unfiled.games.push(entry);
            if !state.career.knows_bests() {
                let task = RecordsTask::Load(state.unfiled.stored());
                self.effects.push(Effect::Records(task));
            }
            self.file();
        }
    }

    /// Sends the solo hunt on screen to the coach, if that shot was its last.
    pub(super) fn keep_finished_hunt(&mut self) {
        let state = &mut *self.state;
        let finished = match &state.screen {
            Screen::Table(Table::Daily(daily)) => {
                daily.solo.finished().map(|(hunt, _)| (daily.key(), hunt))
            }
            Screen::Table(Table::Challenge(table)) => (state.games.challenges.get(&table.key))
                .filter(|kept| !kept.awaits_shots())
                .map(|kept| (table.key.clone(), Hunt::solo(kept.hunt()))),
            _ => None,
        };
        if let Some((key, hunt)) = finished {
            state.career.note_hunt(key, self.moment.clock.now, hunt);
        }
    }

    pub(super) fn go_on_assessing(&mut self, reply: Reply) {
        let state = &mut *self.state;
        let Some(hunt) = state.hunt_to_assess() else {
            return;
        };
        match state.assessing.take_reply(&hunt, reply) {
            Some(assessment) if state.casual_hunt_due().is_some() => {
                state.casual_figures = Some((hunt, assessment.figures));
            }
            Some(assessment) => self.rate(&hunt, &assessment),
            None => {}
        }
    }

    /// A review that has graded a game rates it too, and practice goes ahead once its game is rated.
    pub(super) fn pass_on_ratings(&mut self) {
        let state = &mut *self.state;
        match &mut state.screen {
            Screen::Review(review, _) if state.career.awaits_hunt(review.hunt()) => {
                if let Some(assessment) = review.assessment() {
                    let hunt = review.hunt().clone();
                    self.rate(&hunt, &assessment);
                }
            }
            Screen::Practice(practice) => {
                practice.catch_up(&state.career, state.worker_failed, self.moment)
            }
            _ => {}
        }
    }

    fn rate(&mut self, hunt: &Hunt, assessment: &Assessment) {
        let state = &mut *self.state;
        if let Some(rating) = state
            .career
            .take_assessment(hunt, assessment, state.clock.now)
            && let Some(attempt) =
                (rating.key.parse().ok()).and_then(|day| state.games.dailies.get_mut(day))
        {
            attempt.figures = Some(rating.figures);
        }
    }
}

pub(super) fn study(habits: &mut Memory, entry: &Entry) {
    if let Ok(exchange) = entry.record.replay() {
        // Where a weapon's shots fall says little of where the player likes to fire.
        let plain = exchange
            .view(Side::One)
            .strokes()
            .filter(|it| it.launch.is_none());
        let incoming: Vec<_> = plain
            .flat_map(|it| it.shots)
            .map(|shot| shot.cell)
            .collect();
        let setup = entry.record.setup().unarmed();
        let [revealed, own] = Side::ALL.map(|side| entry.record.fleet(side)?.under(setup).ok());
        habits.learn_game(setup, revealed, own, &incoming);
    }
}
