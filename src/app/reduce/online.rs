//! The reducer's part for games between two devices.

use super::Reducer;
use crate::{
    app::{News, Notice, OnlineAction, OnlineRoute, Route, Screen},
    online::{
        self, GameId, LinkKind, LinkState, OnlineGame, OnlineTable, OpenedLink, Rematch, Report,
        StartError,
    },
    play::{Move, Phase},
    storage::Subject,
};

impl Reducer<'_> {
    pub(super) fn go_online(&mut self, route: OnlineRoute) {
        let (kind, code) = match route {
            OnlineRoute::New => return self.host(),
            OnlineRoute::Game(id) => return self.open_online(id.parse().ok()),
            OnlineRoute::Invitation(code) => (LinkKind::Invitation, code),
            OnlineRoute::Seat(code) => (LinkKind::Seat, code),
        };
        match OpenedLink::open(kind, &code) {
            Ok(link) => self.state.screen = Screen::Joining(Box::new(link)),
            Err(error) => self.state.notify(Notice::Unreadable(Subject::Link, error)),
        }
    }

    fn open_online(&mut self, id: Option<GameId>) {
        // An old link leads to the latest game between the two.
        let games = &self.state.online;
        let next = |game: &&OnlineGame| match game.rematch() {
            Rematch::Begun(id) => games.get(id),
            _ => None,
        };
        match std::iter::successors(id.and_then(|id| games.get(id)), next).last() {
            Some(game) => self.state.screen = Screen::Online(Box::new(OnlineTable::new(game))),
            None => self.state.notify(Notice::OnlineGameNotFound),
        }
    }

    fn host(&mut self) {
        let choices = &self.state.settings.choices;
        let (setup, moment) = (choices.setup(self.moment.seed), self.moment);
        let hosted = (self.state.online).host(setup, &choices.name, moment.entropy, moment.now);
        self.sit_down_online(hosted);
    }

    fn sit_down_online(&mut self, started: Result<GameId, StartError>) {
        match started {
            Ok(id) => self.open_online(Some(id)),
            Err(StartError::Unplayable(error)) => self.state.notify(Notice::Unplayable(error)),
            Err(StartError::TooMany) => self.state.notify(Notice::TooManyOnlineGames),
            // The screen says why.
            Err(StartError::NoSeat) => {}
        }
    }

    pub(super) fn reduce_online(&mut self, action: OnlineAction) {
        let (state, moment) = (&mut *self.state, self.moment);
        match (action, &mut state.screen) {
            (OnlineAction::Report(Report::Connection(now)), _) => state.connection = now,
            (OnlineAction::Report(Report::Qr(code)), _) => state.qr_code = Some(code),
            (OnlineAction::Report(Report::News(news)), screen) => {
                let link = match screen {
                    Screen::Joining(link) => Some(&mut **link),
                    _ => None,
                };
                let awaits_call = |games: &online::OnlineGames| {
                    games
                        .get(news.game())
                        .is_some_and(OnlineGame::awaits_my_call)
                };
                let awaited = awaits_call(&state.online);
                state.online.hear(&news, link, moment.now);
                if !awaited && awaits_call(&state.online) {
                    self.tell(News::OnlineTurn(news.game()));
                }
            }
            (OnlineAction::Join, Screen::Joining(link)) => {
                let name = &state.settings.choices.name;
                let joined = state.online.join(link, name, moment.entropy, moment.now);
                self.sit_down_online(joined);
            }
            (OnlineAction::Play(chosen), Screen::Online(table)) => {
                let (id, leaves) = (table.id, chosen == online::Move::Leave);
                state.dialog = None;
                // A move that has come too late changes nothing, and the screen shows why.
                if state.online.play(id, chosen, moment.now).is_ok() && leaves {
                    self.go(Route::Menu);
                }
            }
            (OnlineAction::Join | OnlineAction::Play(_), _) => {}
        }
    }

    pub(super) fn make_online_move(&mut self, chosen: Move) {
        let (state, now) = (&mut *self.state, self.moment.now);
        let (Some(setup), Screen::Online(table)) = (state.setup_in_view(), &mut state.screen)
        else {
            return;
        };
        let step = super::game::step(
            &state.settings,
            &state.last_fleets,
            &state.habits,
            setup,
            self.moment,
        );
        let made = table.make(&mut state.online, chosen, step, now);
        self.take_outcome(made);
    }

    pub(super) fn online_beat(&mut self) {
        if let Screen::Online(table) = &mut self.state.screen
            && let Some(game) = self.state.online.get(table.id)
        {
            let change = table.beat(game);
            self.state.remark = None;
            self.report(change);
        }
    }

    /// Files the games that have ended, and brings the screen up to date with its game.
    pub(super) fn settle_online(&mut self) {
        for game in self.state.online.take_finished() {
            self.keep(game.entry(self.moment.now));
        }
        let state = &mut *self.state;
        match &mut state.screen {
            Screen::Joining(link) => {
                if let LinkState::Mine(id) = link.state(&state.online) {
                    self.open_online(Some(id));
                }
            }
            Screen::Online(table) => {
                let Some(game) = state.online.get(table.id) else {
                    return self.go(Route::Menu);
                };
                if let Rematch::Begun(next) = game.rematch() {
                    return self.go(Route::Online(OnlineRoute::Game(next.to_string())));
                }
                let (change, emote) = (table.catch_up(game), table.hear_emote(game));
                if table.phase(game) == Phase::Over && !game.is_ending_noted() {
                    let _ =
                        (state.online).play(table.id, online::Move::NoteEnding, self.moment.now);
                }
                self.report(change);
                if let Some(emote) = emote.filter(|_| self.state.settings.remarks) {
                    self.tell(News::Emote(emote));
                }
            }
            _ => {}
        }
    }
}
