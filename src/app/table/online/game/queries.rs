//! What the screens ask of a game.

use super::{OnlineGame, Rematch, Ships};
use crate::{
    app::{
        format::shown_name,
        record::{Opponent, Player, Remote, Seal},
        table::{
            Aim,
            online::{Fairness, Finished, Foul, link::Link, referee::Fault},
            placing::Placing,
        },
    },
    relay::{Emote, Farewell, GameId, Letter, Unreadable},
    rules::{
        Outcome, Side,
        general::{Call, Fleet, Seat, Setup},
    },
};

/// How long after its end a game is listened to for a late reveal or a rematch: 30 days.
const RECENT_MS: u64 = 30 * 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineStage {
    Placing,
    /// The fleet is sealed, and the battle has not begun.
    Ready,
    Battle,
    /// There is an outcome and a verdict.
    Over,
    /// It has ended with no outcome.
    Stopped(Stop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The host accepted somebody else.
    SeatTaken,
    Left,
    FriendLeft,
    /// One seat has told two stories, as two devices on it can.
    Forked,
    /// The friend's device holds that this one broke a rule.
    Disputed,
    /// The friend broke a rule before the battle.
    Foul(Foul),
}

/// What has to come from elsewhere. While the player is placing, there may be something too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    FriendToJoin,
    /// The host has not yet seen the guest join.
    HostToAccept,
    FriendToPlace,
    FriendToCall,
    FriendToAnswer,
    FriendToReveal,
    /// The friend's device has something to send, which needs no more than a visit.
    FriendToReturn,
    /// This seat has moved on another device, and the relay does not have that move.
    OtherDevice,
}

impl OnlineGame {
    pub const fn id(&self) -> GameId {
        self.id
    }

    /// The host is [`Side::One`], in rematches too.
    pub const fn side(&self) -> Side {
        self.mine.side
    }

    pub const fn setup(&self) -> Setup {
        self.mine.setup
    }

    pub fn stage(&self) -> OnlineStage {
        match (self.outcome(), self.stop(), &self.ships) {
            (Some(_), ..) => OnlineStage::Over,
            (_, Some(stop), _) => OnlineStage::Stopped(stop),
            (.., Ships::Placing(_)) => OnlineStage::Placing,
            _ if self.seat().is_some() => OnlineStage::Battle,
            _ => OnlineStage::Ready,
        }
    }

    fn stop(&self) -> Option<Stop> {
        let theirs = self.theirs.as_ref().and_then(|theirs| theirs.farewell);
        Some(match (self.ruling.fault, self.mine.farewell, theirs) {
            _ if self.is_seat_taken() => Stop::SeatTaken,
            (Some(Fault::Foul(foul)), ..) => Stop::Foul(foul),
            (_, Some(Farewell::Left), _) => Stop::Left,
            (_, Some(Farewell::Forked), _) | (.., Some(Farewell::Forked)) => Stop::Forked,
            (_, Some(Farewell::Disputed), _) | (.., Some(Farewell::Disputed)) => Stop::Disputed,
            (_, None, Some(Farewell::Left)) => Stop::FriendLeft,
            (_, None, None) => return None,
        })
    }

    pub fn is_in_progress(&self) -> bool {
        !matches!(self.stage(), OnlineStage::Over | OnlineStage::Stopped(_))
    }

    pub fn waiting(&self) -> Option<Waiting> {
        if !self.is_in_progress() {
            let unverified = self.verdict() == Some(Fairness::Unverified);
            return (unverified && !self.has_farewell()).then_some(Waiting::FriendToReveal);
        }
        let Some(exchange) = self.seat().map(Seat::exchange) else {
            return match &self.theirs {
                Some(theirs) if theirs.friend.is_none() => Some(Waiting::HostToAccept),
                Some(theirs) if theirs.seal.is_some() && self.fleet().is_none() => None,
                None if self.mine.friend.is_none() => Some(Waiting::FriendToJoin),
                None => Some(Waiting::FriendToReturn),
                // Both fleets are sealed but a coin is missing, or the friend has not come to a rematch.
                Some(theirs) if theirs.seal.is_some() || self.heard.is_none() => {
                    Some(Waiting::FriendToReturn)
                }
                Some(_) => Some(Waiting::FriendToPlace),
            };
        };
        match exchange.to_move() {
            None => Some(Waiting::FriendToAnswer),
            Some(side) if side != self.side() => Some(Waiting::FriendToCall),
            Some(_) => self.is_behind().then_some(Waiting::OtherDevice),
        }
    }

    /// Whether a visit by the friend would move the game on, and this player can do nothing more.
    pub fn awaits_friend(&self) -> bool {
        let on_friend = |it| !matches!(it, Waiting::FriendToJoin | Waiting::OtherDevice);
        self.rematch() == Rematch::Offered
            || (self.waiting().is_some_and(on_friend) && !self.is_my_move())
    }

    pub(super) fn is_behind(&self) -> bool {
        (self.theirs.as_ref()).is_some_and(|theirs| theirs.seen > self.mine.moves.len())
    }

    /// There are ships to place, or a call to make.
    pub fn is_my_move(&self) -> bool {
        let stage = self.stage();
        stage == OnlineStage::Placing || (stage == OnlineStage::Battle && self.waiting().is_none())
    }

    pub fn awaits_my_call(&self) -> bool {
        self.stage() == OnlineStage::Battle && self.is_my_move()
    }

    pub const fn aim(&self) -> &Aim {
        &self.aim
    }

    /// Whether it has ended, or been checked, since the player last saw it.
    pub fn has_unseen_ending(&self) -> bool {
        !self.noted && !self.is_in_progress()
    }

    pub const fn gave_way(&self) -> bool {
        self.gave_way
    }

    /// The friend's last remark, unless it has been shown.
    pub fn unseen_emote(&self) -> Option<Emote> {
        let (count, emote) = self.friend_emote()?;
        (count > self.emotes_shown).then_some(emote)
    }

    pub fn friend(&self) -> Player {
        Player::Remote(self.friend_name())
    }

    pub fn opponent(&self) -> Opponent {
        let mut names = [self.name(), self.friend_name()].map(Option::unwrap_or_default);
        names.rotate_left(self.side().index());
        let own = self.side();
        Opponent::Online(Remote { names, own })
    }

    pub fn placing(&self) -> Option<&Placing> {
        match (self.stage(), &self.ships) {
            (OnlineStage::Placing, Ships::Placing(placing)) => Some(placing),
            _ => None,
        }
    }

    /// This player's, once it is sealed.
    pub const fn fleet(&self) -> Option<&Fleet> {
        match &self.ships {
            Ships::Placing(_) => None,
            Ships::Sealed(fleet) => Some(fleet),
        }
    }

    /// From the coin flip on.
    pub const fn seat(&self) -> Option<&Seat> {
        self.ruling.seat.as_ref()
    }

    /// This player's call that awaits its answers. The friend's are answered as they arrive.
    pub fn pending_call(&self) -> Option<&Call> {
        self.seat()?.exchange().awaiting().map(|(_, call)| call)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.seat()?.exchange().outcome()
    }

    /// Once the game is over, or the friend has fouled.
    pub const fn verdict(&self) -> Option<Fairness> {
        self.ruling.verdict
    }

    pub fn name(&self) -> Option<String> {
        shown_name(&self.mine.name)
    }

    pub fn friend_name(&self) -> Option<String> {
        shown_name(&self.theirs.as_ref()?.name)
    }

    /// With the sealed text, once the game is over and the friend has shown it.
    pub fn friend_seal(&self) -> Option<Seal> {
        let theirs = self.theirs.as_ref()?;
        let judged = self.outcome().is_some() && self.ruling.fault.is_none();
        Some(Seal {
            digest: theirs.seal?.to_string(),
            text: theirs.reveal.clone().filter(|_| judged),
        })
    }

    /// The sealed fleet, if it is legal. Under a false verdict it contradicts an answer.
    pub const fn friend_fleet(&self) -> Option<&Fleet> {
        self.ruling.friend_fleet.as_ref()
    }

    /// How many remarks the friend has made, and the last.
    pub fn friend_emote(&self) -> Option<(u32, Emote)> {
        self.theirs.as_ref()?.emote
    }

    pub fn can_emote(&self) -> bool {
        self.theirs.is_some() && self.stop().is_none()
    }

    pub fn friend_has_left(&self) -> bool {
        (self.theirs.as_ref()).is_some_and(|theirs| theirs.farewell == Some(Farewell::Left))
    }

    pub(super) fn has_farewell(&self) -> bool {
        self.stop().is_some()
    }

    /// Why the latest letter was set aside. The game goes on when a readable one comes.
    pub const fn unreadable(&self) -> Option<Unreadable> {
        self.unreadable
    }

    /// No relay is known to hold all that this player has said.
    pub fn is_unsent(&self) -> bool {
        !self.sent && !self.is_seat_taken()
    }

    /// The player has resigned, left or asked for a rematch, and the friend cannot know yet.
    pub fn owes_last_word(&self) -> bool {
        let Letter {
            farewell,
            resigned,
            rematch,
            ..
        } = self.mine;
        self.is_unsent() && (farewell.is_some() || resigned.is_some() || rematch)
    }

    /// When this device last had something new from the friend, in milliseconds since 1970.
    pub const fn heard(&self) -> Option<u64> {
        self.heard
    }

    /// When either player last did something.
    pub const fn changed(&self) -> u64 {
        self.changed
    }

    /// `#/join/…`, from when the courier has given the host's key until a friend has joined.
    pub fn invitation(&self) -> Option<String> {
        let is_free = self.mine.friend.is_none() && self.is_in_progress();
        let (room, host) = (self.room, self.key.filter(|_| is_free)?);
        Some(Link::Invitation { room, host }.fragment())
    }

    /// `#/seat/…`. Whoever has it can see this player's fleet and play for them.
    pub fn seat_link(&self) -> String {
        let (room, seat) = (self.room, self.seat);
        Link::Seat { room, seat }.fragment()
    }

    pub fn finished(&self) -> Option<Finished> {
        let (seat, theirs) = (self.outcome().and(self.seat())?, self.theirs.as_ref()?);
        Some(Finished {
            id: self.id,
            names: [self.mine.name.clone(), theirs.name.clone()],
            seat: seat.clone(),
            seal: theirs.seal?,
            reveal: self.friend_seal()?.text,
            foul: match self.ruling.fault {
                Some(Fault::Foul(foul)) => Some(foul),
                Some(Fault::Fork) | None => None,
            },
        })
    }

    pub(in crate::app::table::online) fn is_unfiled(&self) -> bool {
        !self.filed && self.outcome().is_some()
    }

    pub(in crate::app::table::online) fn is_dismissed(&self) -> bool {
        self.mine.farewell == Some(Farewell::Left) || self.succeeded
    }

    /// Whether anything is left to play, to see or to send.
    pub(in crate::app::table::online) fn is_pending(&self) -> bool {
        let is_open = self.is_in_progress() || self.has_unseen_ending() || self.has_offer();
        !self.succeeded && (self.owes_last_word() || is_open && !self.is_dismissed())
    }

    pub(in crate::app::table::online) const fn is_recent(&self, now: u64) -> bool {
        now.saturating_sub(self.changed) < RECENT_MS
    }

    /// A guest left before the host had accepted them, so the seat may be taken anew.
    pub(in crate::app::table::online) fn is_withdrawn(&self) -> bool {
        self.is_dismissed() && (self.theirs.as_ref()).is_some_and(|theirs| theirs.friend.is_none())
    }
}
