//! Just enough of a Nostr client to try a relay as the page would use it.

use std::{collections::VecDeque, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use futures_util::{SinkExt, StreamExt};
use nostr::{
    ClientMessage, Event, EventBuilder, Filter, JsonUtil, Keys, RelayMessage, SubscriptionId, Tag,
    Timestamp,
};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config, tungstenite::Message,
};

use crate::limits::{KIND, MAX_LIFE_SECONDS};

const PATIENCE: Duration = Duration::from_secs(15);

/// A player's key in a room. It signs events of the page's shape.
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
        Ok(event.sign_with_keys(&self.keys)?)
    }

    /// The same, with filler that makes its JSON this long.
    pub fn sign_of_size(&mut self, bytes: usize) -> Result<Event> {
        let empty = self.sign("")?.as_json().len();
        self.sign(&"A".repeat(bytes.saturating_sub(empty)))
    }
}

/// A connection to a relay. Every wait on it ends, with an error if the relay is silent.
pub struct Client {
    /// The socket itself, for what the methods do not cover.
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Events that came while something else was awaited.
    inbox: VecDeque<Event>,
    last_notice: Option<String>,
}

impl Client {
    /// Opens a `ws://` or `wss://` address.
    pub async fn connect(url: &str) -> Result<Self> {
        let connecting = timeout(PATIENCE, connect_async_with_config(url, None, true));
        // These errors repeat their causes in their own text.
        let (socket, _) = connecting
            .await
            .context("no answer")?
            .map_err(|it| anyhow!("{it}"))?;
        Ok(Self {
            socket,
            inbox: VecDeque::new(),
            last_notice: None,
        })
    }

    /// Sends a message, and waits for no reply.
    pub async fn send(&mut self, message: ClientMessage<'_>) -> Result<()> {
        let sending = timeout(PATIENCE, self.socket.send(message.as_json().into()));
        sending
            .await
            .context("the relay does not read")?
            .map_err(|it| anyhow!("{it}"))
    }

    /// Sends an event, and waits until the relay has accepted it.
    pub async fn publish(&mut self, event: &Event) -> Result<()> {
        self.send(ClientMessage::event(event.clone())).await?;
        self.wait_for(|_, reply| match reply {
            Some(RelayMessage::Ok {
                event_id,
                status,
                message,
            }) if *event_id == event.id => Some(if *status {
                Ok(())
            } else {
                Err(anyhow!("refused with {message:?}"))
            }),
            _ => None,
        })
        .await?
    }

    /// Opens or replaces a subscription, and returns every event up to the end of the stored ones.
    pub async fn subscribe(&mut self, name: &str, filter: Filter) -> Result<Vec<Event>> {
        self.send(ClientMessage::req(SubscriptionId::new(name), vec![filter]))
            .await?;
        self.wait_for(|inbox, reply| match reply {
            Some(RelayMessage::EndOfStoredEvents(id)) if id.as_str() == name => {
                Some(inbox.drain(..).collect())
            }
            _ => None,
        })
        .await
    }

    /// The next event of any subscription.
    pub async fn next_event(&mut self) -> Result<Event> {
        self.wait_for(|inbox, _| inbox.pop_front()).await
    }

    /// The next message that makes sense, however long that takes.
    pub async fn receive(&mut self) -> Result<RelayMessage<'static>> {
        loop {
            match self
                .socket
                .next()
                .await
                .transpose()
                .map_err(|it| anyhow!("{it}"))?
            {
                Some(Message::Text(text)) => {
                    if let Ok(message) = RelayMessage::from_json(text.as_str()) {
                        return Ok(message);
                    }
                }
                Some(Message::Close(Some(frame))) => {
                    bail!(
                        "the relay hung up with {} {:?}",
                        frame.code,
                        frame.reason.as_str()
                    )
                }
                Some(Message::Close(None)) | None => bail!("the relay hung up"),
                Some(_) => {}
            }
        }
    }

    /// Reads until `pick` finds something in the inbox or in the latest reply.
    async fn wait_for<T>(
        &mut self,
        mut pick: impl FnMut(&mut VecDeque<Event>, Option<&RelayMessage>) -> Option<T>,
    ) -> Result<T> {
        let reading = async {
            let mut reply = None;
            loop {
                if let Some(found) = pick(&mut self.inbox, reply.take().as_ref()) {
                    return Ok(found);
                }
                match self.receive().await? {
                    RelayMessage::Event { event, .. } => self.inbox.push_back(event.into_owned()),
                    RelayMessage::Closed { message, .. } => bail!("refused with {message:?}"),
                    RelayMessage::Notice(text) => self.last_notice = Some(text.into_owned()),
                    other => reply = Some(other),
                }
            }
        };
        let outcome = timeout(PATIENCE, reading).await;
        outcome.unwrap_or_else(|_| match self.last_notice.take() {
            Some(notice) => bail!("no answer but the notice {notice:?}"),
            None => bail!("no answer in {} seconds", PATIENCE.as_secs()),
        })
    }
}
