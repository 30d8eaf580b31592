//! The reducer's part for the game on screen.

use super::Reducer;
use crate::{
    app::{
        record::{Opponent, Player},
        settings::{Obstacle, OpponentChoice},
        state::{ChallengeRoute, Dialog, News, Notice, OnlineRoute, Question, Route, Screen},
        table::{
            Beat, Change, Move, MoveContext, Remark, Scene, Table, TableView, local::LocalGame,
        },
    },
    rules::general::Setup,
};

impl Reducer<'_> {
    /// The menu's setup, or a notice of why it cannot be played.
    pub(super) fn chosen_setup(&mut self) -> Option<Setup> {
        let setup = self.state.settings.choices.setup(self.moment.seed);
        let Some(obstacle) = Obstacle::to(setup) else {
            return Some(setup);
        };
        self.state.notify(Notice::Unplayable(obstacle));
        None
    }

    pub(super) fn play(&mut self) {
        let Some(setup) = self.chosen_setup() else {
            return;
        };
        match self.state.settings.choices.local_opponent() {
            None if self.state.settings.choices.opponent == OpponentChoice::Link => {
                self.go(Route::Challenge(ChallengeRoute::New))
            }
            None => self.go(Route::Online(OnlineRoute::New)),
            Some(_)
                if (self.state.games.local.as_ref()).is_some_and(LocalGame::is_worth_keeping) =>
            {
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
        if let Some(game) = &mut self.state.games.local {
            game.resign(game.seat());
            self.keep_finished_games();
        }
        self.sit_down(setup, opponent);
    }

    fn sit_down(&mut self, setup: Setup, opponent: Opponent) {
        let game = LocalGame::new(setup, opponent, self.moment.seed, self.moment.salt);
        self.state.drop_passing_notices();
        self.go(Route::Menu);
        (self.state.games.local, self.state.screen) = (Some(game), Screen::Table(Table::Local));
    }

    pub(super) fn make_move(&mut self, chosen: Move) {
        let state = &mut *self.state;
        // A mission's sea is no setup to come back to, and would push one out of the list.
        if chosen == Move::Start
            && state.venture().is_none()
            && let Some(Scene::Placing(placing, Player::You)) = state.table().map(|it| it.scene)
            && let Ok(fleet) = placing.draft().fleet()
        {
            state.last_fleets.remember(fleet);
        }
        let last_fleet = state
            .setup_in_view()
            .and_then(|it| state.last_fleets.get(it));
        let context = MoveContext {
            moment: self.moment,
            settings: &state.settings,
            last_fleet,
            habits: state.settings.admiral_learns.then_some(&state.habits),
        };
        let Screen::Table(table) = &mut state.screen else {
            return;
        };
        let made = table.make(&mut state.games, chosen, context);
        (state.following, state.remark) = (false, None);
        match made {
            Ok(change) => self.report(change),
            Err(refusal) => self.remark(Remark::Refused(refusal)),
        }
    }

    fn report(&mut self, change: Change) {
        match change {
            Change::Confirmed(done) => self.remark(Remark::Done(done)),
            Change::CoinFlipped(starter) => self.tell(News::CoinFlipped(starter)),
            Change::Shot(side, shot) => {
                self.tell(News::Shot(side, shot));
                self.keep_finished_hunt();
            }
            Change::Launch(side, launched) => {
                self.tell(News::Launch(side, launched));
                self.keep_finished_hunt();
            }
            Change::Emote(emote) if self.state.settings.remarks => self.tell(News::Emote(emote)),
            Change::Emote(_) | Change::Quiet => {}
        }
    }

    fn remark(&mut self, remark: Remark) {
        self.state.remark = Some(remark.clone());
        self.tell(News::Remark(remark));
    }

    pub(super) fn toggle_odds(&mut self) {
        let table = self.state.table();
        match (table.as_ref().and_then(TableView::battle)).filter(|it| it.offers_odds()) {
            Some(battle) if battle.assisted => self.make_move(Move::ToggleOdds),
            Some(_) => self.state.dialog = Some(Dialog::Ask(Question::ShowOdds)),
            None => {}
        }
    }

    pub(super) fn beat(&mut self) {
        if let Screen::Table(table) = &mut self.state.screen {
            let change = table.beat(&mut self.state.games);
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

    /// Brings the table up to date with its game, which may have gone, or led to another.
    pub(super) fn catch_up_table(&mut self) {
        let (route, state) = (self.state.screen.route(), &mut *self.state);
        let Screen::Table(table) = &mut state.screen else {
            return;
        };
        let changes = table.catch_up(&mut state.games, self.moment.clock.now);
        if state.table().is_none() {
            return self.go(Route::Menu);
        }
        if state.screen.route() != route {
            (state.dialog, state.remark) = (None, None);
        }
        changes.into_iter().for_each(|change| self.report(change));
    }
}
