//! A link that has been opened. It only listens, and is never stored.

use std::collections::BTreeMap;

use super::{LinkKind, OnlineGames, link::Link, secrets::game_id};
use crate::{
    app::format::{LoadError, shown_name},
    relay::{GameId, Letter, PublicKey, Room, RoomNews, Unreadable},
    rules::{Side, general::Setup},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenedLink {
    pub(super) link: Link,
    /// The host's letter, for an invitation.
    pub(super) host: Option<Letter>,
    pub(super) key: Option<PublicKey>,
    pub(super) unreadable: Option<Unreadable>,
    searched: bool,
    /// Whoever has joined while the host was away, and whether each has left again.
    guests: BTreeMap<PublicKey, bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkState {
    Looking,
    /// The relay has nothing yet. It will once the link's maker is online.
    NotFound,
    /// The seat is free.
    Invited {
        host: Option<String>,
        setup: Setup,
    },
    Taken,
    /// The host has left.
    Withdrawn,
    /// This device has the game: it is the host's, or has joined, or has just taken up the seat.
    Mine(GameId),
    Unreadable(Unreadable),
}

impl OpenedLink {
    /// Reads what follows `#/join/` or `#/seat/`.
    pub fn open(kind: LinkKind, code: &str) -> Result<Self, LoadError> {
        Ok(Self {
            link: Link::parse(kind, code)?,
            host: None,
            key: None,
            unreadable: None,
            searched: false,
            guests: BTreeMap::new(),
        })
    }

    pub fn fragment(&self) -> String {
        self.link.fragment()
    }

    pub fn state(&self, games: &OnlineGames) -> LinkState {
        match games.get(self.id()) {
            // It goes as soon as a relay has heard that the player left.
            Some(game) if game.is_withdrawn() => return LinkState::Looking,
            Some(_) => return LinkState::Mine(self.id()),
            None => {}
        }
        match (&self.host, self.unreadable) {
            (_, Some(why)) => LinkState::Unreadable(why),
            (Some(host), _) if host.friend.is_some() => LinkState::Taken,
            (Some(host), _) if host.farewell.is_some() => LinkState::Withdrawn,
            (Some(_), _) if self.guests.values().any(|&left| !left) => LinkState::Taken,
            (Some(host), _) => LinkState::Invited {
                host: shown_name(&host.name),
                setup: host.setup,
            },
            (None, _) if self.searched => LinkState::NotFound,
            (None, _) => LinkState::Looking,
        }
    }

    pub(super) fn id(&self) -> GameId {
        game_id(self.link.room())
    }

    pub(super) fn room(&self) -> Room {
        let seat = match self.link {
            Link::Invitation { .. } => None,
            Link::Seat { seat, .. } => Some(seat),
        };
        Room {
            id: self.id(),
            secret: self.link.room(),
            seat,
            friend: None,
            post: None,
        }
    }

    pub(super) fn hear(&mut self, news: &RoomNews) {
        match (news, self.link) {
            (RoomNews::Searched(_), _) => self.searched = true,
            (RoomNews::Key(_, key), _) => self.key = Some(*key),
            (RoomNews::Letter(_, author, text), Link::Invitation { host, .. })
                if *author == host =>
            {
                self.unreadable = self.read_invitation(text).err();
            }
            (RoomNews::Letter(_, author, text), Link::Invitation { host, .. }) => {
                if let Ok(letter) = Letter::read(text)
                    && (letter.side, letter.friend) == (Side::Two, Some(host))
                {
                    *self.guests.entry(*author).or_default() |= letter.farewell.is_some();
                }
            }
            _ => {}
        }
    }

    fn read_invitation(&mut self, text: &str) -> Result<(), Unreadable> {
        let letter = Letter::read(text)?;
        if letter.side != Side::One || letter.pledge.is_none() || letter.setup.check().is_err() {
            return Err(Unreadable::Damaged);
        }
        let merged = self.host.as_ref().unwrap_or(&letter).merged(&letter);
        self.host = Some(merged.ok_or(Unreadable::Damaged)?);
        Ok(())
    }
}
