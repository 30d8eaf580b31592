//! The reducer's part for games between two devices.

use super::Reducer;
use crate::{
    app::{
        format::Subject,
        state::{News, Notice, OnlineAction, OnlineRoute, Route, Screen},
        table::{
            Table,
            online::{
                LinkKind, LinkState, OnlineGame, OnlineGames, OnlineMove, OnlineTable, OpenedLink,
                StartError,
            },
        },
    },
    relay::{CourierReport, GameId},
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
        match id.and_then(|id| OnlineTable::open(&self.state.games.online, id)) {
            Some(table) => self.state.screen = Screen::Table(Table::Online(table)),
            None => self.state.notify(Notice::OnlineGameNotFound),
        }
    }

    fn host(&mut self) {
        let choices = &self.state.settings.choices;
        let (setup, moment) = (choices.setup(self.moment.seed), self.moment);
        let hosted =
            (self.state.games.online).host(setup, &choices.name, moment.entropy, moment.clock.now);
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
            (OnlineAction::Report(CourierReport::Connection(now)), _) => state.connection = now,
            (OnlineAction::Report(CourierReport::Qr(code)), _) => state.qr_code = Some(code),
            (OnlineAction::Report(CourierReport::News(news)), screen) => {
                let link = match screen {
                    Screen::Joining(link) => Some(&mut **link),
                    _ => None,
                };
                let awaits_call = |games: &OnlineGames| {
                    games
                        .get(news.game())
                        .is_some_and(OnlineGame::awaits_my_call)
                };
                let awaited = awaits_call(&state.games.online);
                state.games.online.hear(&news, link, moment.clock.now);
                if !awaited && awaits_call(&state.games.online) {
                    self.tell(News::OnlineTurn(news.game()));
                }
            }
            (OnlineAction::Join, Screen::Joining(link)) => {
                let name = &state.settings.choices.name;
                let joined = state
                    .games
                    .online
                    .join(link, name, moment.entropy, moment.clock.now);
                self.sit_down_online(joined);
            }
            (OnlineAction::Play(chosen), Screen::Table(Table::Online(table))) => {
                let (id, leaves) = (table.id, chosen == OnlineMove::Leave);
                state.dialog = None;
                // A move that has come too late changes nothing, and the screen shows why.
                if state
                    .games
                    .online
                    .play(id, chosen, moment.clock.now)
                    .is_ok()
                    && leaves
                {
                    self.go(Route::Menu);
                }
            }
            (OnlineAction::Join | OnlineAction::Play(_), _) => {}
        }
    }

    /// A link to a game that this device has leads to that game.
    pub(super) fn follow_link(&mut self) {
        if let Screen::Joining(link) = &self.state.screen
            && let LinkState::Mine(id) = link.state(&self.state.games.online)
        {
            self.open_online(Some(id));
        }
    }
}
