//! What a game gives the courier, and takes from it.

use super::{OnlineGame, Rematch, Ships};
use crate::{
    app::table::online::Fairness,
    relay::{Farewell, Letter, Post, PublicKey, Room, RoomNews, Secret, Unreadable},
    rules::Side,
};

impl OnlineGame {
    /// The seat of a private link, from what it last posted.
    pub(in crate::app::table::online) fn resume(
        room: Secret,
        seat: Secret,
        key: Option<PublicKey>,
        post: &Post,
        now: u64,
    ) -> Result<Self, Unreadable> {
        let letter = Letter::read(&post.letter)?;
        letter.setup.check().map_err(|_| Unreadable::Damaged)?;
        let mut game = Self::new(room, seat, letter, now);
        game.key = key;
        game.take_own(post)?;
        Ok(game)
    }

    pub(in crate::app::table::online) fn room(&self) -> Room {
        Room {
            id: self.id,
            secret: self.room,
            seat: Some(self.seat),
            friend: self.mine.friend,
            post: (!self.is_seat_taken()).then(|| self.post()),
        }
    }

    pub(in crate::app::table::online) fn needs_connection(&self) -> bool {
        // A reveal, or the offer of a rematch, may come long after the end.
        let awaits_friend = matches!(self.rematch(), Rematch::Available | Rematch::Offered)
            || self.verdict() == Some(Fairness::Unverified) && !self.has_farewell();
        self.is_in_progress() || awaits_friend || !(self.sent || self.is_seat_taken())
    }

    pub(in crate::app::table::online) fn hear(&mut self, news: &RoomNews, now: u64) {
        match news {
            RoomNews::Key(_, key) => self.key = Some(*key),
            RoomNews::Sent(_, digest) => self.sent |= *digest == self.post().digest(),
            RoomNews::Searched(_) => {}
            RoomNews::Letter(_, author, text) => {
                self.change(now, |it| it.take_letter(*author, text))
            }
            RoomNews::Own(_, post) => {
                if let Err(why) = self.change(now, |game| game.take_own(post)) {
                    self.unreadable = Some(why);
                }
            }
        }
    }

    fn post(&self) -> Post {
        Post {
            letter: self.mine.write(),
            fleet: self.fleet().map(ToString::to_string).unwrap_or_default(),
        }
    }

    fn take_letter(&mut self, author: PublicKey, text: &str) {
        let is_from_stranger = self.mine.friend.is_some_and(|friend| friend != author);
        let has_stopped = self.ruling.fault.is_some()
            || (self.mine.farewell.is_some() && self.outcome().is_none());
        if is_from_stranger || has_stopped || self.key.is_none_or(|own| own == author) {
            return;
        }
        let letter = Letter::read(text).and_then(|letter| match letter.side == self.side() {
            true => Err(Unreadable::Damaged),
            false => Ok(letter),
        });
        let letter = match letter {
            Ok(letter) => letter,
            // Anyone with the invitation can write to a room whose seat is free.
            Err(Unreadable::Damaged) if self.mine.friend.is_none() => return,
            Err(why) => return self.unreadable = Some(why),
        };
        if self.mine.friend.is_none() {
            if !self.is_joined_by(&letter) {
                return;
            }
            self.mine.friend = Some(author);
        }
        self.unreadable = None;
        let merged = self.theirs.as_ref().unwrap_or(&letter).merged(&letter);
        match merged.filter(|merged| merged.setup == self.setup()) {
            Some(merged) => self.theirs = Some(merged),
            None => self.say_farewell(Farewell::Forked),
        }
    }

    fn is_joined_by(&self, letter: &Letter) -> bool {
        (letter.side, letter.friend, letter.setup) == (Side::Two, self.key, self.setup())
            && letter.coin.is_some()
            && letter.farewell.is_none()
    }

    fn take_own(&mut self, post: &Post) -> Result<(), Unreadable> {
        let letter = Letter::read(&post.letter)?;
        let Some(merged) = self.mine.merged(&letter) else {
            self.say_farewell(Farewell::Forked);
            return Ok(());
        };
        if merged.seal.is_some() && self.fleet().is_none() {
            let fleet = self.sealed_fleet(&merged, &post.fleet);
            self.ships = Ships::Sealed(fleet.ok_or(Unreadable::Damaged)?);
        }
        self.mine = merged;
        Ok(())
    }
}
