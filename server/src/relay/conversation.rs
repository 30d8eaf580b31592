//! NIP-01 with one client: its events, its requests, and what its subscriptions hear.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
    convert::Infallible,
    time::Instant,
};

use nostr::{
    event::Event,
    filter::{Filter, MatchEventOptions},
    message::{ClientMessage, RelayMessage, SubscriptionId},
    types::Timestamp,
};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_tungstenite::tungstenite::Message;
use tokio_util::sync::CancellationToken;

use super::{
    Relay,
    admission::{Refusal, admit_event, admit_filters, require, rooms_of},
    allowance::Allowance,
    socket::{Ending, STOPPING, Socket},
    store::Saved,
    switchboard::Line,
};
use crate::limits::{MAX_EVENTS_PER_FILTER, MAX_SUBSCRIPTION_ID_BYTES, MAX_SUBSCRIPTIONS};

const TOO_FAST: Refusal = "rate-limited: slow down";

pub struct Conversation<'a, S> {
    relay: &'a Relay,
    socket: Socket<S>,
    line: Line<'a>,
    events: Allowance,
    requests: Allowance,
    subscriptions: HashMap<SubscriptionId, Vec<Filter>>,
}

impl<'a, S: AsyncRead + AsyncWrite + Unpin> Conversation<'a, S> {
    pub fn new(relay: &'a Relay, socket: Socket<S>) -> Self {
        let allowance = || Allowance::new(relay.limits.events_per_minute, Instant::now());
        Self {
            relay,
            line: relay.switchboard.connect(socket.fallen_behind.clone()),
            socket,
            events: allowance(),
            requests: allowance(),
            subscriptions: HashMap::new(),
        }
    }

    /// Lasts until the client leaves or the server stops.
    pub async fn hold(mut self, stopping: &CancellationToken) {
        let Err(ending) = self.take_turns(stopping).await;
        self.socket.close(ending).await;
    }

    /// One thing at a time, so that an event is saved and offered even if its sender has left.
    async fn take_turns(&mut self, stopping: &CancellationToken) -> Result<Infallible, Ending> {
        loop {
            tokio::select! {
                message = self.socket.receive() => self.answer(message?).await?,
                Some(event) = self.line.inbox.recv() => self.deliver(&event).await?,
                () = stopping.cancelled() => return Err(STOPPING),
            }
        }
    }

    async fn answer(&mut self, message: Message) -> Result<(), Ending> {
        let Message::Text(text) = message else {
            let notice = RelayMessage::notice("invalid: messages must be text");
            return self.socket.send(notice).await;
        };
        let reply = match ClientMessage::from_json(text.as_str()) {
            Ok(ClientMessage::Event(event)) => {
                let id = event.id;
                match self.publish(event.into_owned()).await {
                    Ok(remark) => RelayMessage::ok(id, true, remark),
                    Err(refusal) => RelayMessage::ok(id, false, refusal),
                }
            }
            Ok(ClientMessage::Req {
                subscription_id,
                filters,
            }) => {
                let id = subscription_id.into_owned();
                let filters: Vec<_> = filters.into_iter().map(Cow::into_owned).collect();
                match self.subscribe(&id, &filters) {
                    Ok(()) => self.send_stored(id, filters).await?,
                    Err(refusal) => self.end_subscription(id, refusal),
                }
            }
            Ok(ClientMessage::Close(id)) => {
                self.unsubscribe(&id);
                return Ok(());
            }
            Ok(_) => {
                RelayMessage::notice("unsupported: this relay takes only EVENT, REQ and CLOSE")
            }
            Err(_) => RelayMessage::notice("invalid: that is not a Nostr message"),
        };
        self.socket.send(reply).await
    }

    /// Gives the remark that goes with the acceptance.
    async fn publish(&mut self, event: Event) -> Result<&'static str, Refusal> {
        require(self.events.spend(Instant::now()), TOO_FAST)?;
        admit_event(&event, Timestamp::now())?;
        match self.relay.store.save(&event).await? {
            Saved::Already => Ok("duplicate: the relay has this event"),
            Saved::Now => {
                self.relay.switchboard.offer(event);
                Ok("")
            }
        }
    }

    /// The rooms are watched before the store is read, so no event falls between the two.
    fn subscribe(&mut self, id: &SubscriptionId, filters: &[Filter]) -> Result<(), Refusal> {
        require(self.requests.spend(Instant::now()), TOO_FAST)?;
        require(
            id.as_str().len() <= MAX_SUBSCRIPTION_ID_BYTES,
            "invalid: the subscription's id is too long",
        )?;
        require(
            self.subscriptions.len() < MAX_SUBSCRIPTIONS || self.subscriptions.contains_key(id),
            "blocked: too many subscriptions",
        )?;
        admit_filters(filters)?;
        self.subscriptions.insert(id.clone(), filters.to_vec());
        self.watch_rooms();
        Ok(())
    }

    /// Gives the message that is to follow the events.
    async fn send_stored(
        &mut self,
        id: SubscriptionId,
        filters: Vec<Filter>,
    ) -> Result<RelayMessage<'static>, Ending> {
        let mut sent = HashSet::new();
        for filter in filters {
            let limit = MAX_EVENTS_PER_FILTER.min(filter.limit.unwrap_or(usize::MAX));
            let found = match self.relay.store.find(filter.limit(limit)).await {
                Ok(found) => found,
                Err(refusal) => return Ok(self.end_subscription(id, refusal)),
            };
            for event in found {
                if sent.insert(event.id) {
                    self.socket.send(addressed(&id, &event)).await?;
                }
            }
        }
        Ok(RelayMessage::eose(id))
    }

    async fn deliver(&mut self, event: &Event) -> Result<(), Ending> {
        let matches = |filter: &Filter| filter.match_event(event, MatchEventOptions::new());
        for (id, filters) in &self.subscriptions {
            if filters.iter().any(matches) {
                self.socket.send(addressed(id, event)).await?;
            }
        }
        Ok(())
    }

    /// A refused request also ends any earlier one of its name, as the reply says.
    fn end_subscription(&mut self, id: SubscriptionId, why: Refusal) -> RelayMessage<'static> {
        self.unsubscribe(&id);
        RelayMessage::closed(id, why)
    }

    fn unsubscribe(&mut self, id: &SubscriptionId) {
        if self.subscriptions.remove(id).is_some() {
            self.watch_rooms();
        }
    }

    fn watch_rooms(&mut self) {
        let filters = self.subscriptions.values().flatten();
        let rooms = filters.filter_map(rooms_of).flatten();
        self.line.watch(rooms.cloned().collect());
    }
}

fn addressed<'a>(id: &'a SubscriptionId, event: &'a Event) -> RelayMessage<'a> {
    RelayMessage::Event {
        subscription_id: Cow::Borrowed(id),
        event: Cow::Borrowed(event),
    }
}
