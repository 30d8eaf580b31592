//! One seat's whole state.

mod mail;
mod moves;
mod queries;
mod rematch;
mod save;
mod tidings;

pub use moves::{MoveError, OnlineMove};
pub use queries::{OnlineStage, Stop, Waiting};
pub use rematch::Rematch;
pub use tidings::Tiding;

use super::{
    Entropy,
    referee::{self, Fault, Ruling},
    secrets,
};
use crate::{
    app::{
        record::Seal,
        table::{Aim, placing::Placing},
    },
    relay::{Farewell, GameId, Hex, Letter, PublicKey, Secret, Unreadable},
    rules::{
        Side,
        general::{Draft, Fleet, Setup},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    id: GameId,
    room: Secret,
    seat: Secret,
    key: Option<PublicKey>,
    mine: Letter,
    theirs: Option<Letter>,
    ships: Ships,
    /// Stored, and never sent.
    aim: Aim,
    /// Follows from the letters and the fleet.
    ruling: Ruling,
    /// A relay has been seen to hold `mine` as it is now.
    sent: bool,
    unreadable: Option<Unreadable>,
    /// When the friend last said something new, in milliseconds since 1970.
    heard: Option<u64>,
    /// When either letter last grew.
    changed: u64,
    /// The history has the game as it stands.
    filed: bool,
    /// The player has seen how it ended.
    noted: bool,
    /// The rematch has been added to the list.
    succeeded: bool,
    /// What the player has yet to be told.
    untold: Option<Tiding>,
    /// How many of the friend's remarks have been shown.
    emotes_shown: u32,
    /// This device's last move gave way to another device's. It is said until the next move.
    gave_way: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Ships {
    Placing(Placing),
    Sealed(Fleet),
}

impl OnlineGame {
    fn new(room: Secret, seat: Secret, mine: Letter, now: u64) -> Self {
        Self {
            id: secrets::game_id(room),
            room,
            seat,
            key: None,
            ships: Ships::Placing(Placing::new(Draft::new(mine.setup))),
            aim: Aim::default(),
            mine,
            theirs: None,
            ruling: Ruling::default(),
            sent: false,
            unreadable: None,
            heard: None,
            changed: now,
            filed: false,
            noted: false,
            succeeded: false,
            untold: None,
            emotes_shown: 0,
            gave_way: false,
        }
    }

    pub(super) fn host(setup: Setup, name: &str, entropy: Entropy, now: u64) -> Self {
        let mine = Letter::new(Side::One, name, setup, [0; 2]);
        let mut game = Self::new(entropy.room(), entropy.seat(), mine, now);
        game.pledge_for_rematch();
        game.settle();
        game
    }

    pub(super) fn join(
        room: Secret,
        host: PublicKey,
        invitation: &Letter,
        name: &str,
        entropy: Entropy,
        now: u64,
    ) -> Self {
        let mine = Letter {
            friend: Some(host),
            ..Letter::new(Side::Two, name, invitation.setup, [0; 2])
        };
        let mut game = Self::new(room, entropy.seat(), mine, now);
        game.theirs = Some(invitation.clone());
        game.heard = Some(now);
        game.settle();
        game
    }

    /// Makes a change, and all that follows from it.
    fn change<T>(&mut self, now: u64, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.mine.clone(), self.theirs.clone());
        let result = change(self);
        self.catch_up(&before, now);
        result
    }

    fn catch_up(&mut self, (mine, theirs): &(Letter, Option<Letter>), now: u64) {
        if self.mine == *mine && self.theirs == *theirs {
            return;
        }
        let ruling = self.ruling.clone();
        self.settle();
        self.aim_at(&self.aim.clone());
        self.changed = now;
        self.sent &= self.mine == *mine;
        self.filed &= self.ruling == ruling;
        if self.theirs != *theirs {
            self.heard = Some(now);
        }
    }

    /// Rules on the letters, and adds to this seat's what needs no player: the pledge, the coin,
    /// answers and the reveal.
    fn settle(&mut self) {
        let coin = secrets::coin(self.room, self.seat);
        if self.side() == Side::One {
            self.mine.pledge = Some(secrets::pledge(coin));
        }
        let Some(theirs) = self.theirs.as_ref().filter(|_| !self.is_seat_taken()) else {
            self.ruling = Ruling::default();
            return;
        };
        let friend_is_bound = match theirs.side {
            Side::One => theirs.pledge.is_some(),
            Side::Two => theirs.coin.is_some(),
        };
        if friend_is_bound {
            self.mine.coin = Some(coin);
        }
        let fleet = self.fleet().copied();
        let (mut ruling, mut owed) = referee::rule(&self.mine, theirs, fleet);
        // The friend has answered another device's call, so this one's gives way.
        if ruling.fault == Some(Fault::Fork)
            && theirs.seen >= self.mine.moves.len()
            && let Some(withdrawn) = self.mine.without_open_call()
        {
            (self.mine, self.gave_way) = (withdrawn, true);
            (ruling, owed) = referee::rule(&self.mine, theirs, fleet);
        }
        if !owed.is_empty() {
            self.mine.moves.extend(owed);
            self.mine.seen = self.mine.seen.max(theirs.moves.len());
        }
        self.ruling = ruling;
        match self.ruling.fault {
            Some(Fault::Foul(_)) => self.say_farewell(Farewell::Disputed),
            Some(Fault::Fork) => self.say_farewell(Farewell::Forked),
            None if self.outcome().is_some() => {
                self.mine.reveal = self.fleet().map(|fleet| self.sealed_text(fleet));
            }
            None => {}
        }
    }

    /// An aim lasts only while the call is this seat's to make, and its cells are open.
    fn aim_at(&mut self, aim: &Aim) {
        let seat = self.seat().filter(|_| self.awaits_my_call());
        self.aim = aim.kept_for(seat.and_then(|it| it.exchange().due(it.side()).ok()));
    }

    fn say_farewell(&mut self, farewell: Farewell) {
        self.mine.farewell.get_or_insert(farewell);
    }

    fn sealed_text(&self, fleet: &Fleet) -> String {
        let seal = Seal::of(fleet, secrets::salt(self.room, self.seat), true);
        seal.text.unwrap_or_default()
    }

    fn seal_of(&self, fleet: &Fleet) -> Hex<32> {
        Hex::sha256(&self.sealed_text(fleet))
    }

    /// The fleet in this text, if it is the one that the letter has sealed.
    fn sealed_fleet(&self, letter: &Letter, text: &str) -> Option<Fleet> {
        let fleet = Fleet::parse(letter.setup, text).ok();
        fleet.filter(|fleet| letter.seal == Some(self.seal_of(fleet)))
    }

    fn is_seat_taken(&self) -> bool {
        let accepted = self.theirs.as_ref().and_then(|theirs| theirs.friend);
        accepted.zip(self.key).is_some_and(|(one, own)| one != own)
    }
}
