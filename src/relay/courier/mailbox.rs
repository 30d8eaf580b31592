//! One room, and what each of its relays holds for this seat.

use std::{cmp::Reverse, collections::VecDeque};

use rand_chacha::ChaCha20Rng;

use super::{
    cipher::Cipher,
    nostr::{Event, EventId, Query, Signer},
    rebuff,
};
use crate::relay::{
    Connection, GameId, Hex, Letter, Post, PublicKey, Room, RoomNews, Standing, Unreadable,
};

/// A post is made again at this age in seconds, so that a slow game does not expire.
const RENEWED_AFTER: u64 = 20 * 24 * 60 * 60;
/// Some relays refuse an event that was signed long ago, so one is reused for this many seconds.
const REUSED_FOR: u64 = 60;
/// Checking a signature is the costly step, and an event comes from each relay and each request.
const REMEMBERED_EVENTS: usize = 6;
/// Two tabs that post at once get a refusal that means nothing.
const REFUSALS_IN_SILENCE: usize = 2;

pub struct Mailbox {
    room: Room,
    /// The letter in the room's post.
    letter: Option<Letter>,
    tag: Hex<32>,
    cipher: Cipher,
    signer: Option<Signer>,
    slots: Vec<Slot>,
    /// The event for the present post, and when it was signed.
    signed: Option<(Event, u64)>,
    /// The latest `created_at` that a relay has taken from this seat.
    latest: u64,
    genuine: VecDeque<Event>,
}

struct Slot {
    relay: usize,
    held: Option<Held>,
    /// An event that has been sent and not read back, and its `created_at`.
    in_flight: Option<(EventId, u64)>,
    refusals: Option<Refusals>,
    /// Guests' stored letters with their `created_at`, until the relay has handed over all of them.
    guests: Vec<(u64, RoomNews)>,
}

/// A relay's refusals in a row of this room's event.
struct Refusals {
    count: usize,
    words: String,
    /// When to try again by the steady clock, until that has been done.
    retry: Option<u64>,
}

struct Held {
    created_at: u64,
    id: EventId,
    letter: Result<Letter, Unreadable>,
}

fn letter_in(room: &Room) -> Option<Letter> {
    Letter::read(&room.post.as_ref()?.letter).ok()
}

impl Mailbox {
    pub fn new(room: Room, choose_relays: impl FnOnce(&Hex<32>) -> Vec<usize>) -> Self {
        let tag = Hex::derive("tag", &[&room.secret.0]);
        let slot = |relay| Slot {
            relay,
            held: None,
            in_flight: None,
            refusals: None,
            guests: Vec::new(),
        };
        Self {
            letter: letter_in(&room),
            cipher: Cipher::new(room.secret, room.seat),
            signer: room.seat.and_then(Signer::new),
            slots: choose_relays(&tag).into_iter().map(slot).collect(),
            tag,
            room,
            signed: None,
            latest: 0,
            genuine: VecDeque::new(),
        }
    }

    pub const fn id(&self) -> GameId {
        self.room.id
    }

    fn own_key(&self) -> Option<PublicKey> {
        self.signer.as_ref().map(Signer::key)
    }

    pub fn key(&self) -> Option<RoomNews> {
        Some(RoomNews::Key(self.id(), self.own_key()?))
    }

    pub fn relays(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().map(|slot| slot.relay)
    }

    pub fn uses(&self, relay: usize) -> bool {
        self.relays().any(|used| used == relay)
    }

    fn slot(&mut self, relay: usize) -> Option<&mut Slot> {
        self.slots.iter_mut().find(|slot| slot.relay == relay)
    }

    fn standing(&self, slot: &Slot) -> Option<Standing> {
        let (letter, held) = (self.letter.as_ref()?, slot.held.as_ref()?);
        Some(letter.standing_of(&held.letter))
    }

    fn some_relay_is(&self, standing: Standing) -> bool {
        (self.slots.iter()).any(|slot| self.standing(slot) == Some(standing))
    }

    fn sent(&self) -> Option<RoomNews> {
        Some(RoomNews::Sent(self.id(), self.room.post.as_ref()?.digest()))
    }

    pub fn can_serve(&self, room: &Room) -> bool {
        (self.room.secret, self.room.seat) == (room.secret, room.seat)
    }

    /// Takes the room as the page now has it. Gives whether the relays must be asked again, and any
    /// news that the new post is already there.
    pub fn update(&mut self, room: Room) -> (bool, Option<RoomNews>) {
        if room == self.room {
            return (false, None);
        }
        let old = std::mem::replace(&mut self.letter, letter_in(&room));
        // The page has just taken up the seat, or another tab has stored an older state over its own.
        let has_missed_letters = match (old, &self.letter) {
            (Some(old), Some(new)) => new.standing_of(&Ok(old)) == Standing::Ahead,
            (None, Some(_)) => true,
            (_, None) => false,
        };
        let must_ask = has_missed_letters || room.friend != self.room.friend;
        (self.room, self.signed) = (room, None);
        let is_there = self.some_relay_is(Standing::Current);
        (must_ask, is_there.then(|| self.sent()).flatten())
    }

    /// Forgets what the relay held, which may since have been emptied, and says what to ask it for.
    pub fn ask(&mut self, relay: usize) -> Query {
        if let Some(slot) = self.slot(relay) {
            slot.held = None;
        }
        let authors = |friend| self.own_key().into_iter().chain([friend]).collect();
        Query {
            tag: self.tag,
            authors: self.room.friend.map(authors),
        }
    }

    pub fn is_address_of(&self, event: &Event) -> bool {
        event.room() == Some(self.tag)
    }

    /// Nothing comes of an event that is forged, from a stranger, or not under the room's key.
    pub fn take(&mut self, relay: usize, event: &Event) -> Option<RoomNews> {
        let is_own = Some(event.pubkey) == self.own_key();
        if !is_own && (self.room.friend).is_some_and(|friend| friend != event.pubkey) {
            return None;
        }
        let letter = self.cipher.open_letter(&event.content, event.pubkey)?;
        if !self.genuine.contains(event) {
            event.is_genuine().then(|| self.remember(event.clone()))?;
        }
        match is_own {
            true => self.take_own(relay, event, letter),
            false => Some(RoomNews::Letter(self.id(), event.pubkey, letter)),
        }
    }

    /// Relays hand over the newest event first, but a free seat is due to whoever has waited longest.
    /// So this keeps a guest's letter for [`Mailbox::searched`], and gives any other news back.
    pub fn queue_guest(&mut self, relay: usize, event: &Event, news: RoomNews) -> Option<RoomNews> {
        if self.room.friend.is_some() || !matches!(news, RoomNews::Letter(..)) {
            return Some(news);
        }
        self.slot(relay)?.guests.push((event.created_at, news));
        None
    }

    /// Takes the end of the stored events. One in flight that was not among them has not been kept.
    pub fn searched(&mut self, relay: usize, now: u64) -> Vec<RoomNews> {
        if self.recall(relay) {
            self.pause(relay, String::new(), now);
        }
        let mut guests = (self
            .slot(relay)
            .map(|slot| std::mem::take(&mut slot.guests)))
        .unwrap_or_default();
        guests.sort_by_key(|&(created_at, _)| created_at);
        let letters = guests.into_iter().map(|(_, letter)| letter);
        letters.chain([RoomNews::Searched(self.id())]).collect()
    }

    /// Leaves the relay alone for a while, for this room only.
    pub fn pause(&mut self, relay: usize, words: String, now: u64) {
        if let Some(slot) = self.slot(relay) {
            let earlier = slot.refusals.as_ref().map_or(0, |it| it.count);
            slot.refusals = Some(Refusals {
                count: earlier + 1,
                words,
                retry: Some(now + rebuff::pause(earlier)),
            });
        }
    }

    fn refusals(&self, relay: usize) -> Option<&Refusals> {
        self.slots
            .iter()
            .find(|slot| slot.relay == relay)?
            .refusals
            .as_ref()
    }

    pub fn retry_due(&self, relay: usize) -> Option<u64> {
        self.refusals(relay)?.retry
    }

    /// Ends a pause that is over, and says whether one still lasts.
    pub fn is_paused(&mut self, relay: usize, now: u64) -> bool {
        let refusals = self.slot(relay).and_then(|slot| slot.refusals.as_mut());
        refusals.is_some_and(|it| {
            it.retry.take_if(|retry| *retry <= now);
            it.retry.is_some()
        })
    }

    pub fn trouble(&self, relay: usize) -> Option<Connection> {
        let refusals = self
            .refusals(relay)
            .filter(|it| it.count > REFUSALS_IN_SILENCE)?;
        Some(Connection::NotKept(refusals.words.clone()))
    }

    fn remember(&mut self, event: Event) {
        self.genuine.push_front(event);
        self.genuine.truncate(REMEMBERED_EVENTS);
    }

    fn take_own(&mut self, relay: usize, event: &Event, text: String) -> Option<RoomNews> {
        let (created_at, id, letter) = (event.created_at, event.id, Letter::read(&text));
        let standing = self.letter.as_ref().map(|mine| mine.standing_of(&letter));
        self.latest = self.latest.max(created_at);
        let slot = self.slot(relay)?;
        slot.in_flight.take_if(|(_, sent)| *sent <= created_at);
        slot.refusals
            .take_if(|_| standing == Some(Standing::Current));
        // Of two events with one time, NIP-01 keeps the lower id.
        let is_kept = |held: &Held| (held.created_at, Reverse(held.id)) > (created_at, Reverse(id));
        if !slot.held.as_ref().is_some_and(is_kept) {
            slot.held = Some(Held {
                created_at,
                id,
                letter,
            });
        }
        match standing {
            Some(Standing::Stale) => None,
            Some(Standing::Current) => self.sent(),
            Some(Standing::Ahead) | None => {
                let fleet = self.cipher.open_fleet(&event.content, event.pubkey);
                let post = Post {
                    letter: text,
                    fleet: fleet.unwrap_or_default(),
                };
                Some(RoomNews::Own(self.id(), post))
            }
        }
    }

    /// The message that brings this relay up to date, if one is due. A single event is in flight at
    /// a time, so moves that come fast share one.
    pub fn post(&mut self, relay: usize, now: u64, random: &mut ChaCha20Rng) -> Option<String> {
        let slot = self.slots.iter().find(|slot| slot.relay == relay)?;
        let held_since = slot.held.as_ref().map_or(0, |held| held.created_at);
        let is_fresh = self.standing(slot) == Some(Standing::Current)
            && now.saturating_sub(held_since) < RENEWED_AFTER;
        if is_fresh || slot.in_flight.is_some() || self.some_relay_is(Standing::Ahead) {
            return None;
        }
        let will_do = |(event, signed): &(Event, u64)| {
            event.created_at > held_since && now.abs_diff(*signed) < REUSED_FOR
        };
        let (event, signed) = match self.signed.take().filter(will_do) {
            Some(reused) => reused,
            None => (self.sign(now, random)?, now),
        };
        self.slot(relay)?.in_flight = Some((event.id, event.created_at));
        let message = event.message();
        self.signed = Some((event, signed));
        Some(message)
    }

    fn sign(&mut self, now: u64, random: &mut ChaCha20Rng) -> Option<Event> {
        let (signer, post) = (self.signer.as_ref()?, self.room.post.as_ref()?);
        let content = self.cipher.seal(post, signer.key(), random)?;
        // A relay replaces an event only with a later one.
        let created_at = now.max(self.latest.saturating_add(1));
        let event = signer.sign(self.tag, created_at, content, random)?;
        self.remember(event.clone());
        Some(event)
    }

    pub fn is_in_flight(&self, relay: usize) -> bool {
        (self.slots.iter()).any(|slot| slot.relay == relay && slot.in_flight.is_some())
    }

    /// Gives up the event in flight, and says whether there was one.
    pub fn recall(&mut self, relay: usize) -> bool {
        self.slot(relay)
            .is_some_and(|slot| slot.in_flight.take().is_some())
    }

    /// Takes a refusal, and says whether it was of this room's event.
    pub fn refused(&mut self, relay: usize, id: EventId) -> bool {
        let refused = |slot: &mut Slot| slot.in_flight.take_if(|(sent, _)| *sent == id);
        let is_ours = self.slot(relay).and_then(refused).is_some();
        self.signed.take_if(|_| is_ours);
        is_ours
    }
}
