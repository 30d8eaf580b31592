//! The online games on this device.

use std::{cmp::Reverse, rc::Rc};

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    Entropy, Finished, LinkState, MoveError, OnlineGame, OnlineMove, OpenedLink, Rematch, Tiding,
    link::Link,
};
use crate::{
    app::{
        format::{Fields, Format, LoadError},
        table::placing::Placing,
    },
    relay::{GameId, RoomNews, Wanted},
    rules::general::{Setup, SetupError},
};

/// How many games are kept once nothing is pending in them. No clock decides, since it may be wrong.
const MOST_ENDED: usize = 20;
/// How many of those the menu lists, for a rematch.
const MOST_ENDED_LISTED: usize = 2;

/// The games are shared, so a copy of the list is cheap, and so is comparing it with one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OnlineGames(Vec<Rc<OnlineGame>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartError {
    /// [`OnlineGames::MOST_IN_PROGRESS`] games are in progress.
    TooMany,
    Unplayable(SetupError),
    /// The link is not to a free seat.
    NoSeat,
}

impl OnlineGames {
    pub const MOST_IN_PROGRESS: usize = 30;

    pub fn get(&self, id: GameId) -> Option<&OnlineGame> {
        self.all().find(|game| game.id() == id)
    }

    pub fn all(&self) -> impl Iterator<Item = &OnlineGame> {
        self.0.iter().map(Rc::as_ref)
    }

    /// For the menu: those with anything pending, the player's own moves first, and then the latest
    /// that could have a rematch.
    pub fn listed(&self, now: u64) -> Vec<&OnlineGame> {
        let mut games: Vec<_> = self.all().collect();
        games.sort_by_key(|game| (!game.is_my_move(), Reverse(game.changed())));
        let (pending, ended): (Vec<_>, Vec<_>) =
            games.into_iter().partition(|game| game.is_pending());
        let ended = (ended.into_iter())
            .filter(|game| game.rematch() == Rematch::Available && game.is_recent(now));
        pending
            .into_iter()
            .chain(ended.take(MOST_ENDED_LISTED))
            .collect()
    }

    /// What the player has yet to be told, of each game.
    pub fn untold(&self) -> impl Iterator<Item = (&OnlineGame, Tiding)> {
        self.all().filter_map(|game| Some((game, game.untold()?)))
    }

    pub fn note_told(&mut self, id: GameId) {
        if let Some(game) = self.get_mut(id) {
            game.note_told();
        }
    }

    /// Drops the game from this device, and tells nobody. Its private link brings it back.
    pub fn forget(&mut self, id: GameId) {
        self.0.retain(|game| game.id() != id);
    }

    pub fn host(
        &mut self,
        setup: Setup,
        name: &str,
        entropy: Entropy,
        now: u64,
    ) -> Result<GameId, StartError> {
        setup.check().map_err(StartError::Unplayable)?;
        self.add(OnlineGame::host(setup, name, entropy, now))
    }

    pub fn join(
        &mut self,
        link: &OpenedLink,
        name: &str,
        entropy: Entropy,
        now: u64,
    ) -> Result<GameId, StartError> {
        match (link.state(self), link.link, &link.host) {
            (LinkState::Mine(id), ..) => Ok(id),
            (LinkState::Invited { .. }, Link::Invitation { room, host }, Some(letter)) => {
                self.add(OnlineGame::join(room, host, letter, name, entropy, now))
            }
            _ => Err(StartError::NoSeat),
        }
    }

    /// The fleet being laid out, until [`OnlineMove::Ready`]. Its draft is stored, and never sent.
    pub fn placing_mut(&mut self, id: GameId) -> Option<&mut Placing> {
        self.get_mut(id)?.placing_mut()
    }

    /// A move that is refused changes nothing.
    pub fn play(&mut self, id: GameId, action: OnlineMove, now: u64) -> Result<(), MoveError> {
        let game = self.get_mut(id).ok_or(MoveError::NotNow)?;
        game.play(action, now)?;
        self.follow_up(id, now);
        Ok(())
    }

    /// Takes the courier's news, and makes the replies that need no player. A private link's game
    /// is added here, once its own letter has been read.
    pub fn hear(&mut self, news: &RoomNews, link: Option<&mut OpenedLink>, now: u64) {
        let id = news.game();
        if let Some(game) = self.get_mut(id) {
            game.hear(news, now);
        } else if let Some(link) = link.filter(|link| link.id() == id) {
            link.hear(news);
            if let (RoomNews::Own(_, post), Link::Seat { room, seat }) = (news, link.link) {
                let resumed = OnlineGame::resume(room, seat, link.key, post, now);
                link.unreadable = resumed.map(|game| self.0.push(Rc::new(game))).err();
            }
        }
        self.follow_up(id, now);
    }

    /// What the courier should do, given the game or the link on the screen. Games that have ended
    /// are listened to only while something else needs a connection.
    pub fn wanted(&self, open: Option<GameId>, link: Option<&OpenedLink>, now: u64) -> Wanted {
        let needed = |game: &OnlineGame| game.needs_connection(now) || Some(game.id()) == open;
        let mut wanted = Wanted::default();
        if link.is_some() || self.all().any(needed) {
            wanted.rooms.extend(self.all().map(OnlineGame::room));
            let unknown = link.filter(|link| self.get(link.id()).is_none());
            wanted.rooms.extend(unknown.map(OpenedLink::room));
        }
        wanted
    }

    /// The games to put in the history. Each is given when it ends, and again under the same
    /// [`Finished::key`] if a late reveal changes it.
    pub fn take_finished(&mut self) -> Vec<Finished> {
        let due = self.0.iter_mut().filter(|game| game.is_unfiled());
        due.filter_map(|game| Rc::make_mut(game).file()).collect()
    }

    fn prune(&mut self) {
        self.0
            .retain(|game| !game.is_withdrawn() || game.is_unsent());
        let mut spent: Vec<_> = (self.all().filter(|game| self.is_spent(game)))
            .map(|game| (Reverse(game.changed()), game.id()))
            .collect();
        spent.sort();
        for (_, id) in spent.into_iter().skip(MOST_ENDED) {
            self.forget(id);
        }
    }

    /// Until the friend shows up for a rematch, they may not have read that it was agreed.
    fn is_spent(&self, game: &OnlineGame) -> bool {
        let awaits_friend = |next: &OnlineGame| next.is_in_progress() && next.heard().is_none();
        let rematch = game.successor().and_then(|id| self.get(id));
        !game.is_pending() && !game.is_unfiled() && !rematch.is_some_and(awaits_friend)
    }

    fn get_mut(&mut self, id: GameId) -> Option<&mut OnlineGame> {
        let game = self.0.iter_mut().find(|game| game.id() == id);
        game.map(Rc::make_mut)
    }

    fn add(&mut self, game: OnlineGame) -> Result<GameId, StartError> {
        if self.all().filter(|game| game.is_in_progress()).count() >= Self::MOST_IN_PROGRESS {
            return Err(StartError::TooMany);
        }
        let id = game.id();
        self.0.push(Rc::new(game));
        Ok(id)
    }

    fn follow_up(&mut self, id: GameId, now: u64) {
        if let Some(rematch) = self.get_mut(id).and_then(|game| game.begin_rematch(now))
            && self.get(rematch.id()).is_none()
        {
            self.0.push(Rc::new(rematch));
        }
        // The friend left while this player was accepting their offer.
        let left = self.get(id).filter(|game| game.friend_has_left());
        if let Some(rematch) = left.and_then(OnlineGame::successor)
            && let Some(rematch) = self.get_mut(rematch)
        {
            rematch.call_off();
        }
        self.prune();
    }
}

impl Serialize for OnlineGames {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let games: Vec<_> = self.all().map(OnlineGame::saved).collect();
        let mut object = serializer.serialize_struct("OnlineGames", 1)?;
        object.serialize_field("games", &games)?;
        object.end()
    }
}

impl Format for OnlineGames {
    const LATEST: u64 = 2;

    fn version(&self) -> u64 {
        1 + u64::from(self.all().any(|game| game.setup().arming.is_armed()))
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let games = (1..).zip(fields.list("games")?).map(|(number, text)| {
            let game = Fields::parse(text).and_then(|fields| OnlineGame::load(&fields));
            (game.map(Rc::new)).map_err(|error| LoadError::InGame(number, Box::new(error)))
        });
        games.collect::<Result<_, _>>().map(Self)
    }
}
