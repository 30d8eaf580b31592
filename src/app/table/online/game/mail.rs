//! What a game gives the courier, and takes from it.

use super::{OnlineGame, Rematch, Ships};
use crate::{
    app::table::online::{referee::Fault, wording::read_response},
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

    pub(in crate::app::table::online) fn needs_connection(&self, now: u64) -> bool {
        // A reveal, or the offer of a rematch, may come long after the end.
        let may_hear = self.rematch() == Rematch::Available || self.waiting().is_some();
        self.is_in_progress()
            || self.has_offer()
            || self.is_unsent()
            || (may_hear && self.is_recent(now))
    }

    pub(in crate::app::table::online) fn hear(&mut self, news: &RoomNews, now: u64) {
        let known = self.tidings();
        self.take_news(news, now);
        self.note_tidings_beyond(&known);
    }

    fn take_news(&mut self, news: &RoomNews, now: u64) {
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
        let letter = self.without_call_passed_over(letter);
        let merged = self.theirs.as_ref().unwrap_or(&letter).merged_over(&letter);
        match merged.filter(|merged| merged.setup == self.setup()) {
            Some(merged) => self.theirs = Some(merged),
            None => self.say_farewell(Farewell::Forked),
        }
    }

    /// The friend's letter, less its open call if this seat has answered another in its place.
    fn without_call_passed_over(&self, letter: Letter) -> Letter {
        let passed_over = letter.without_open_call().filter(|rest| {
            let turn = rest.moves.len();
            let said = letter.moves[turn]
                .parse()
                .ok()
                .zip(self.mine.moves.get(turn));
            said.is_some_and(|(call, given)| read_response(&call, given) == Err(Fault::Fork))
        });
        passed_over.unwrap_or(letter)
    }

    fn is_joined_by(&self, letter: &Letter) -> bool {
        (letter.side, letter.friend, letter.setup) == (Side::Two, self.key, self.setup())
            && letter.coin.is_some()
            && letter.farewell.is_none()
    }

    fn take_own(&mut self, post: &Post) -> Result<(), Unreadable> {
        let Some(letter) = self.reconciled(Letter::read(&post.letter)?) else {
            self.say_farewell(Farewell::Forked);
            return Ok(());
        };
        if letter.seal.is_some() && letter.seal != self.fleet().map(|fleet| self.seal_of(fleet)) {
            let fleet = self.sealed_fleet(&letter, &post.fleet);
            self.ships = Ships::Sealed(fleet.ok_or(Unreadable::Damaged)?);
        }
        self.gave_way |= self.mine.merged(&letter).is_none();
        self.mine = letter;
        Ok(())
    }

    /// This seat's letter, given a copy from another of its devices. What the friend cannot have
    /// taken up gives way to what they may have.
    fn reconciled(&self, copy: Letter) -> Option<Letter> {
        if let Some(merged) = self.mine.merged(&copy) {
            return Some(merged);
        }
        if let Some(kept) = self.mine.merged_over(&copy) {
            // Once the friend has answered this device's call, `seen` says so to the other.
            let read = self.theirs.as_ref().map_or(0, |theirs| theirs.moves.len());
            let seen = kept.seen.max(read.min(kept.moves.len()));
            return Some(Letter { seen, ..kept });
        }
        let never_left = !self.sent && self.mine.farewell.is_none();
        let is_of_this_seat = (copy.side, copy.setup) == (self.side(), self.setup());
        (copy.merged_over(&self.mine)).or((never_left && is_of_this_seat).then_some(copy))
    }
}
