//! The part of Nostr that the courier speaks: NIP-01, with NIP-40's expiry.

use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use rand_chacha::{ChaCha20Rng, rand_core::Rng};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::relay::{Hex, PublicKey, Secret};

/// An addressable kind, so a relay keeps only the latest event of each author in each room.
pub const KIND: u32 = 31717;
/// An event of 32 KiB, and the message around it.
const LONGEST_MESSAGE: usize = 33 * 1024;
/// In seconds. Our own relay takes up to 90 days, which leaves room for a clock that is ahead.
const LIFE: u64 = 60 * 24 * 60 * 60;
/// Some relays give nothing at all for a filter with more.
const ROOMS_PER_FILTER: usize = 10;

pub type EventId = Hex<32>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub id: EventId,
    pub pubkey: PublicKey,
    pub created_at: u64,
    pub kind: u32,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    pub sig: Hex<64>,
}

fn json(value: &impl Serialize) -> String {
    // Only a map whose keys are not strings can fail, and there is none.
    serde_json::to_string(value).unwrap_or_default()
}

impl Event {
    /// The room's tag, if the event is of our kind.
    pub fn room(&self) -> Option<Hex<32>> {
        let is_address = |tag: &&Vec<String>| tag.first().is_some_and(|name| name == "d");
        let tag = self.tags.iter().find(is_address)?.get(1)?;
        tag.parse().ok().filter(|_| self.kind == KIND)
    }

    pub fn is_genuine(&self) -> bool {
        let verify = || {
            let signature = Signature::from_bytes(&self.sig.0)?;
            VerifyingKey::from_slice(&self.pubkey.0)?.verify_raw(&self.id.0, &signature)
        };
        self.id == self.digest() && verify().is_ok()
    }

    pub(super) fn message(&self) -> String {
        json(&("EVENT", self))
    }

    fn digest(&self) -> EventId {
        let (tags, content) = (&self.tags, &self.content);
        let signed = (0, self.pubkey, self.created_at, self.kind, tags, content);
        Hex::sha256(&json(&signed))
    }
}

pub(super) struct Signer(SigningKey);

impl Signer {
    /// Fails for one secret in 2¹²⁸, whose hash is no key.
    pub fn new(seat: Secret) -> Option<Self> {
        let secret = Hex::<32>::derive("signing", &[&seat.0]);
        SigningKey::from_slice(&secret.0).ok().map(Self)
    }

    pub fn key(&self) -> PublicKey {
        Hex(self.0.verifying_key().to_bytes().into())
    }

    pub fn sign(
        &self,
        room: Hex<32>,
        created_at: u64,
        content: String,
        random: &mut ChaCha20Rng,
    ) -> Option<Event> {
        let expiration = created_at.saturating_add(LIFE);
        let mut event = Event {
            id: Hex([0; 32]),
            pubkey: self.key(),
            created_at,
            kind: KIND,
            tags: vec![
                vec!["d".into(), room.to_string()],
                vec!["expiration".into(), expiration.to_string()],
            ],
            content,
            sig: Hex([0; 64]),
        };
        let mut noise = [0; 32];
        random.fill_bytes(&mut noise);
        event.id = event.digest();
        event.sig = Hex(self.0.sign_raw(&event.id.0, &noise).ok()?.to_bytes());
        Some(event)
    }
}

/// A room's events, by these authors or by anyone.
pub(super) struct Query {
    pub tag: Hex<32>,
    pub authors: Option<Vec<PublicKey>>,
}

#[derive(Serialize)]
struct Filter {
    kinds: [u32; 1],
    #[serde(rename = "#d")]
    rooms: Vec<Hex<32>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    authors: Vec<PublicKey>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Item<'a> {
    Word(&'a str),
    Filter(Filter),
}

/// One subscription for all the rooms. Those whose authors are known have a filter of their own, so
/// that strangers' events cannot crowd theirs out.
pub(super) fn request(subscription: &str, queries: &[Query]) -> String {
    let (known, open): (Vec<_>, Vec<_>) = queries.iter().partition(|it| it.authors.is_some());
    let groups = known
        .chunks(ROOMS_PER_FILTER)
        .chain(open.chunks(ROOMS_PER_FILTER));
    let filters = groups.map(|group| Filter {
        kinds: [KIND],
        rooms: group.iter().map(|query| query.tag).collect(),
        authors: group
            .iter()
            .flat_map(|query| query.authors.iter().flatten().copied())
            .collect(),
    });
    let head = ["REQ", subscription].map(Item::Word);
    json(
        &head
            .into_iter()
            .chain(filters.map(Item::Filter))
            .collect::<Vec<_>>(),
    )
}

pub(super) fn close(subscription: &str) -> String {
    json(&("CLOSE", subscription))
}

/// What a relay says that matters. An acceptance does not: some accept what they do not keep.
pub(super) enum RelayMessage {
    Event(Event),
    EndOfStored(String),
    Refused {
        id: EventId,
        reason: String,
    },
    Closed {
        subscription: String,
        reason: String,
    },
    Notice(String),
}

impl RelayMessage {
    pub fn parse(text: &str) -> Option<Self> {
        fn item<T: DeserializeOwned>(items: &[&RawValue], index: usize) -> Option<T> {
            serde_json::from_str(items.get(index)?.get()).ok()
        }
        if text.len() > LONGEST_MESSAGE {
            return None;
        }
        let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        Some(match item::<String>(&items, 0)?.as_str() {
            "EVENT" => Self::Event(item(&items, 2)?),
            "EOSE" => Self::EndOfStored(item(&items, 1)?),
            // Some relays refuse an event without naming it.
            "OK" if item::<String>(&items, 1)?.is_empty() => Self::Notice(item(&items, 3)?),
            "OK" if !item::<bool>(&items, 2)? => Self::Refused {
                id: item(&items, 1)?,
                reason: item(&items, 3).unwrap_or_default(),
            },
            "CLOSED" => Self::Closed {
                subscription: item(&items, 1)?,
                reason: item(&items, 2).unwrap_or_default(),
            },
            "NOTICE" => Self::Notice(item(&items, 1)?),
            _ => return None,
        })
    }
}
