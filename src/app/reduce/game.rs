//! The reducer's part for the game on this device.

use super::Reducer;
use crate::{
    ai::{Level, Memory},
    app::{Dialog, Moment, News, Notice, OnlineRoute, Question, Route, Screen},
    history::Entry,
    play::{Beat, Change, LastFleets, LocalGame, Move, Opponent, Refusal, Remark, Seating, Step},
    rules::{Dice, Side, general::Setup},
    settings::Settings,
};

impl Reducer<'_> {
    /// The menu's setup, or a notice of why it cannot be played.
    pub(super) fn chosen_setup(&mut self) -> Option<Setup> {
        let setup = self.state.settings.choices.setup(self.moment.seed);
        let refused = |error| self.state.notify(Notice::Unplayable(error));
        setup.check().map_err(refused).ok().map(|()| setup)
    }

    pub(super) fn play(&mut self) {
        let Some(setup) = self.chosen_setup() else {
            return;
        };
        match self.state.settings.choices.local_opponent() {
            None => self.go(Route::Online(OnlineRoute::New)),
            Some(_) if (self.state.game.as_ref()).is_some_and(LocalGame::is_worth_keeping) => {
                self.state.dialog = Some(Dialog::Ask(Question::NewGame));
            }
            Some(opponent) => self.sit_down(setup, opponent),
        }
    }

    pub(super) fn abandon_and_play(&mut self) {
        let opponent = self.state.settings.choices.local_opponent();
        let Some((setup, opponent)) = self.chosen_setup().zip(opponent) else {
            return;
        };
        if let Some(seat) = self.state.game.as_ref().map(LocalGame::seat) {
            self.resign(seat);
        }
        self.sit_down(setup, opponent);
    }

    pub(super) fn rematch(&mut self) {
        if let Some(last) = self.state.game.take_if(|game| game.is_finished()) {
            let choices = &self.state.settings.choices;
            let setup = choices.rematch_setup(last.setup(), self.moment.seed);
            self.seat_at(last.rematch(setup, self.moment.seed, self.moment.salt));
        }
    }

    fn sit_down(&mut self, setup: Setup, opponent: Opponent) {
        self.seat_at(LocalGame::new(
            setup,
            opponent,
            self.moment.seed,
            self.moment.salt,
        ));
    }

    fn seat_at(&mut self, game: LocalGame) {
        self.state.drop_passing_notices();
        self.go(Route::Menu);
        (self.state.game, self.state.screen) = (Some(game), Screen::Game);
    }

    pub(super) fn make_move(&mut self, chosen: Move) {
        let state = &mut *self.state;
        let Some(game) = state
            .game
            .as_mut()
            .filter(|_| matches!(state.screen, Screen::Game))
        else {
            return;
        };
        let step = step(
            &state.settings,
            &state.last_fleets,
            &state.habits,
            game.setup(),
            self.moment,
        );
        let made = game.make(chosen, step);
        if let (Ok(Change::CoinFlipped(_)), Seating::Alone) = (&made, game.opponent.seating())
            && let Some(battle) = game.battle()
        {
            state.last_fleets.remember(*battle.seat.fleet());
        }
        state.following = false;
        self.take_outcome(made);
    }

    pub(super) fn take_outcome(&mut self, made: Result<Change, Refusal>) {
        self.state.remark = None;
        match made {
            Ok(change) => self.report(change),
            Err(refusal) => self.remark(Remark::Refused(refusal)),
        }
    }

    pub(super) fn report(&mut self, change: Change) {
        match change {
            Change::Quiet => {}
            Change::Reported(report) => self.remark(Remark::Done(report)),
            Change::CoinFlipped(starter) => self.tell(News::CoinFlipped(starter)),
            Change::Shot(side, shot) => self.tell(News::Shot(side, shot)),
        }
    }

    fn remark(&mut self, remark: Remark) {
        self.state.remark = Some(remark.clone());
        self.tell(News::Remark(remark));
    }

    pub(super) fn toggle_odds(&mut self) {
        match self.state.game_in_view() {
            Some(game) if game.is_finished() || game.battle().is_none() => {}
            Some(game) if game.is_assisted() => {
                self.state.game.iter_mut().for_each(LocalGame::toggle_odds);
            }
            Some(_) => self.state.dialog = Some(Dialog::Ask(Question::ShowOdds)),
            None => {}
        }
    }

    pub(super) fn beat(&mut self) {
        if self.state.online_in_view().is_some() {
            self.online_beat();
        } else if let Some(change) = self.state.game.as_mut().map(LocalGame::beat) {
            self.state.remark = None;
            self.report(change);
        }
    }

    /// Face up, the shooter must still see the result before the grids change places.
    pub(super) fn skip_pauses(&mut self) {
        while (self.state.next_beat()).is_some_and(|beat| beat != Beat::ChangeSeat) {
            self.beat();
        }
    }

    pub(super) fn resign(&mut self, side: Side) {
        if let Some(game) = &mut self.state.game {
            game.resign(side);
            self.state.remark = None;
            self.conclude();
        }
    }

    /// What follows from any action: pauses that are turned off, and the end of a game.
    pub(super) fn settle(&mut self) {
        self.settle_online();
        if self.state.settings.instant {
            self.skip_pauses();
        }
        self.conclude();
        let state = &mut *self.state;
        if matches!(state.screen, Screen::Game) {
            state.game.iter_mut().for_each(LocalGame::note_seen);
        }
        if state.unfiled.games.is_empty() {
            state.withdraw(&Notice::NotFiled);
        }
    }

    /// Lets the Admiral learn from a game that has just ended, and files it.
    fn conclude(&mut self) {
        let (state, now) = (&mut *self.state, self.moment.now);
        let Some(entry) = state.game.as_mut().and_then(|game| game.conclude(now)) else {
            return;
        };
        if state.settings.admiral_learns && entry.opponent == Opponent::Computer(Level::Admiral) {
            study(&mut state.habits, &entry);
        }
        self.keep(entry);
    }
}

pub(super) fn step<'a>(
    settings: &Settings,
    last_fleets: &LastFleets,
    habits: &'a Memory,
    setup: Setup,
    moment: Moment,
) -> Step<'a> {
    Step {
        dice: Dice::new(moment.seed),
        aim_first: settings.aim_first,
        last_fleet: last_fleets.get(setup),
        habits: settings.admiral_learns.then_some(habits),
    }
}

fn study(habits: &mut Memory, entry: &Entry) {
    if let Ok(exchange) = entry.record.replay() {
        let shots = exchange.view(Side::One).shots();
        let incoming: Vec<_> = shots.iter().map(|shot| shot.cell).collect();
        let [revealed, own] = Side::ALL.map(|side| entry.record.fleet(side).copied());
        habits.learn_game(entry.record.setup(), revealed, own, &incoming);
    }
}
