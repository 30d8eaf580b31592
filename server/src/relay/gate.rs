//! Decides which of a connection's messages reach the library. The library's own policies would
//! not do: they cannot choose a refusal's prefix, and COUNT and NEG-OPEN pass them by.

use std::{collections::HashMap, time::Instant};

use nostr::{ClientMessage, Event, Filter, JsonUtil, RelayMessage, SubscriptionId, Timestamp};
use nostr_relay_builder::{LocalRelay, RelayBuilder, builder::RateLimit};

use super::{
    Relay,
    admission::{Refusal, Rooms, admit_event, admit_filters, require},
    allowance::Allowance,
    mailbox::Mailbox,
    switchboard::Line,
};
use crate::limits::{MAX_EVENTS_PER_FILTER, MAX_SUBSCRIPTION_ID_BYTES, MAX_SUBSCRIPTIONS};

const TOO_FAST: Refusal = "rate-limited: slow down";

pub enum Verdict {
    Pass,
    /// The client gets this reply.
    Refuse(String),
    /// The library must also drop any earlier subscription of this name, as the reply says it has.
    Close(SubscriptionId, String),
}

pub struct Gate<'a> {
    relay: &'a Relay,
    line: Line,
    pub library: LocalRelay,
    events: Allowance,
    requests: Allowance,
    subscriptions: HashMap<SubscriptionId, Rooms>,
    watched: Rooms,
}

impl<'a> Gate<'a> {
    pub fn new(relay: &'a Relay) -> Self {
        let line = relay.switchboard.new_line();
        let mailbox = Mailbox {
            line,
            store: relay.store.clone(),
            switchboard: relay.switchboard.clone(),
        };
        let builder = RelayBuilder::default()
            .database(mailbox)
            .rate_limit(RateLimit {
                max_reqs: MAX_SUBSCRIPTIONS,
                notes_per_minute: u32::MAX,
            })
            .default_filter_limit(MAX_EVENTS_PER_FILTER)
            .max_filter_limit(MAX_EVENTS_PER_FILTER);
        let allowance = || Allowance::new(relay.limits.events_per_minute, Instant::now());
        Self {
            relay,
            line,
            library: LocalRelay::new(builder),
            events: allowance(),
            requests: allowance(),
            subscriptions: HashMap::new(),
            watched: Rooms::new(),
        }
    }

    pub async fn judge(&mut self, text: &str) -> Verdict {
        match ClientMessage::from_json(text) {
            Ok(ClientMessage::Event(event)) => match self.admit(&event).await {
                Ok(()) => Verdict::Pass,
                Err(why) => Verdict::Refuse(RelayMessage::ok(event.id, false, why).as_json()),
            },
            Ok(ClientMessage::Req {
                subscription_id,
                filters,
            }) => {
                let id = subscription_id.into_owned();
                match self.subscribe(&id, filters.iter().map(AsRef::as_ref)) {
                    Ok(()) => Verdict::Pass,
                    Err(why) => {
                        self.unsubscribe(&id);
                        Verdict::Close(id.clone(), RelayMessage::closed(id, why).as_json())
                    }
                }
            }
            Ok(ClientMessage::Close(id)) => {
                self.unsubscribe(&id);
                Verdict::Pass
            }
            Ok(_) => notice("unsupported: this relay takes only EVENT, REQ and CLOSE"),
            Err(_) => notice("invalid: that is not a Nostr message"),
        }
    }

    async fn admit(&mut self, event: &Event) -> Result<(), Refusal> {
        require(self.events.spend(Instant::now()), TOO_FAST)?;
        admit_event(event, Timestamp::now())?;
        self.relay.store.admit(event).await
    }

    /// The rooms are watched before the library reads the store, so no event falls between the two.
    fn subscribe<'f>(
        &mut self,
        id: &SubscriptionId,
        filters: impl Iterator<Item = &'f Filter>,
    ) -> Result<(), Refusal> {
        require(self.requests.spend(Instant::now()), TOO_FAST)?;
        require(
            id.as_str().len() <= MAX_SUBSCRIPTION_ID_BYTES,
            "invalid: the subscription's id is too long",
        )?;
        require(
            self.subscriptions.len() < MAX_SUBSCRIPTIONS || self.subscriptions.contains_key(id),
            "blocked: too many subscriptions",
        )?;
        self.subscriptions
            .insert(id.clone(), admit_filters(filters)?);
        self.rewire();
        Ok(())
    }

    fn unsubscribe(&mut self, id: &SubscriptionId) {
        if self.subscriptions.remove(id).is_some() {
            self.rewire();
        }
    }

    fn rewire(&mut self) {
        let wanted = self.subscriptions.values().flatten().cloned().collect();
        (self.relay.switchboard).rewire(self.line, &self.library, &self.watched, &wanted);
        self.watched = wanted;
    }
}

impl Drop for Gate<'_> {
    fn drop(&mut self) {
        self.subscriptions.clear();
        self.rewire();
    }
}

pub fn notice(why: Refusal) -> Verdict {
    Verdict::Refuse(RelayMessage::notice(why).as_json())
}
