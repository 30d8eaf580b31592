//! Events of the page's shape, for trying a relay.

use anyhow::Result;
use nostr::{
    event::{Event, EventBuilder, FinalizeEvent, Tag},
    filter::Filter,
    key::Keys,
    types::Timestamp,
};

use crate::limits::{KIND, MAX_LIFE_SECONDS};

/// A player's key in a room.
pub struct Seat {
    /// The room's tag.
    pub room: String,
    /// The key that signs.
    pub keys: Keys,
    /// How long its events last, in seconds.
    pub life: u64,
    last_signed: Timestamp,
}

impl Seat {
    /// A seat in a new room.
    pub fn host() -> Self {
        Self::in_room(Keys::generate().public_key().to_hex())
    }

    /// Another seat in this one's room.
    pub fn guest(&self) -> Self {
        Self::in_room(self.room.clone())
    }

    fn in_room(room: String) -> Self {
        Self {
            room,
            keys: Keys::generate(),
            life: MAX_LIFE_SECONDS,
            last_signed: Timestamp::zero(),
        }
    }

    /// Asks for every seat's event in the room.
    pub fn filter(&self) -> Filter {
        Filter::new().kind(KIND).identifier(&self.room)
    }

    /// An event that replaces the seat's last one.
    pub fn sign(&mut self, content: &str) -> Result<Event> {
        let now = Timestamp::now();
        self.last_signed = now.max(self.last_signed + 1);
        let tags = [
            Tag::identifier(&self.room),
            Tag::expiration(now + self.life),
        ];
        let event = EventBuilder::new(KIND, content)
            .tags(tags)
            .custom_created_at(self.last_signed);
        Ok(event.finalize(&self.keys)?)
    }

    /// The same, with filler that makes its JSON this long.
    pub fn sign_of_size(&mut self, bytes: usize) -> Result<Event> {
        let empty = self.sign("")?.as_json().len();
        self.sign(&"A".repeat(bytes.saturating_sub(empty)))
    }
}
