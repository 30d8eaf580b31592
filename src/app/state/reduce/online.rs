//! The reducer's part for games between two devices.

use super::Reducer;
use crate::{
    app::{
        format::Subject,
        settings::Obstacle,
        state::{Dialog, Effect, News, Notice, OnlineAction, OnlineRoute, Route, Screen, route},
        table::{
            Table,
            online::{
                LinkKind, LinkState, OnlineGame, OnlineGames, OnlineMove, OnlineTable, OpenedLink,
                StartError,
            },
        },
    },
    relay::{CourierReport, GameId},
    rules::general::Draft,
};

const BEFORE_AN_INVITATION_MS: u64 = 5_000;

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
            Ok(id) => {
                // The seat is nowhere else.
                self.effects.push(Effect::KeepStorage);
                self.open_online(Some(id));
            }
            Err(StartError::Unplayable(error)) => self
                .state
                .notify(Notice::Unplayable(Obstacle::Setup(error))),
            Err(StartError::TooMany) => self.state.notify(Notice::TooManyOnlineGames),
            // The screen says why.
            Err(StartError::NoSeat) => {}
        }
    }

    pub(super) fn reduce_online(&mut self, action: OnlineAction) {
        let (state, moment) = (&mut *self.state, self.moment);
        match (action, &mut state.screen) {
            (OnlineAction::Report(CourierReport::Connection(now)), _) => state.connection = now,
            (OnlineAction::ByLinkInstead, _) => self.send_by_link_instead(),
            (OnlineAction::Report(CourierReport::Qr(code)), _) => state.qr_code = Some(code),
            (OnlineAction::Report(CourierReport::News(news)), screen) => {
                let link = match screen {
                    Screen::Joining(link) => Some(&mut **link),
                    _ => None,
                };
                let untold = |games: &OnlineGames| -> Vec<_> {
                    games
                        .untold()
                        .map(|(game, it)| News::Online(game.id(), it))
                        .collect()
                };
                let before = untold(&state.games.online);
                state.games.online.hear(&news, link, moment.clock.now);
                if state
                    .online_table()
                    .is_some_and(|(_, game)| game.invitation().is_none())
                {
                    state.dialog.take_if(|dialog| *dialog == Dialog::Invite);
                }
                let new = untold(&state.games.online).into_iter();
                new.filter(|it| !before.contains(it))
                    .for_each(|it| self.tell(it));
            }
            (OnlineAction::Told(id), _) => state.games.online.note_told(id),
            (OnlineAction::Paste { text, here }, _) => {
                state.drop_passing_notices();
                match (Route::parse(&text), route::page_of(&text)) {
                    (Route::Menu, _) => state.notify(Notice::NotALink),
                    (route @ Route::Online(_), Some(page))
                        if !route::is_same_page(&page, &here) =>
                    {
                        state.notify(Notice::OtherSite(page + &route.fragment()))
                    }
                    (route, _) => self.go(route),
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

    /// Where no relay answers, a new game becomes a challenge before its invitation can have been sent.
    pub(super) fn fall_back_on_a_link(&mut self) {
        let is_new = |game: &OnlineGame| {
            game.placing().is_some()
                && self.moment.clock.now.abs_diff(game.changed()) < BEFORE_AN_INVITATION_MS
        };
        if self.state.game_without_relay().is_some_and(is_new) {
            self.send_by_link_instead();
        }
    }

    fn send_by_link_instead(&mut self) {
        let Some(game) = self.state.game_without_relay() else {
            return;
        };
        let draft = game
            .placing()
            .map(|it| *it.draft())
            .or(game.fleet().map(|&it| it.into()));
        let (id, draft) = (game.id(), draft.unwrap_or(Draft::new(game.setup())));
        self.state.games.online.forget(id);
        self.state.dialog = None;
        self.state.notify(Notice::ByLinkInstead);
        self.hide_for_anybody(draft);
    }

    pub(super) fn forget_online(&mut self) {
        if let Screen::Table(Table::Online(table)) = &self.state.screen {
            self.state.games.online.forget(table.id);
        }
    }

    /// The menu's rows say how each game stands, so nothing needs telling again.
    pub(super) fn note_menu_seen(&mut self) {
        let games = &mut self.state.games.online;
        if self.state.screen == Screen::Menu {
            let untold: Vec<_> = games.untold().map(|(game, _)| game.id()).collect();
            untold.into_iter().for_each(|id| games.note_told(id));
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
