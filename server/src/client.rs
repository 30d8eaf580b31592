//! Just enough of a Nostr client to try a relay as the page would use it.

use std::{collections::VecDeque, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use futures_util::{SinkExt, StreamExt};
use nostr::{
    event::Event,
    filter::Filter,
    message::{ClientMessage, RelayMessage, SubscriptionId},
};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use crate::limits::READ_BUFFER_BYTES;

const PATIENCE: Duration = Duration::from_secs(15);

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
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let connecting = timeout(PATIENCE, connect_async_with_config(url, Some(config), true));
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
    pub async fn subscribe(
        &mut self,
        name: &str,
        filters: impl Into<Vec<Filter>>,
    ) -> Result<Vec<Event>> {
        self.send(ClientMessage::req(SubscriptionId::new(name), filters))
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
                    if let Some(reason) = nameless_refusal(&text) {
                        bail!("refused with {reason:?}");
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
                    RelayMessage::Notice(text) if is_throttling(&text) => {
                        bail!("refused with {text:?}")
                    }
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

/// Whether the page would take a relay's words for a rate limit.
pub fn is_throttling(words: &str) -> bool {
    let words = words.to_ascii_lowercase();
    ["rate-limit", "rate limit", "slow down", "too fast"]
        .iter()
        .any(|sign| words.contains(sign))
}

/// PyPI's `nostr-relay` refuses an event without giving its id.
fn nameless_refusal(text: &str) -> Option<String> {
    let (verb, _id, accepted, reason): (String, String, bool, String) =
        serde_json::from_str(text).ok()?;
    (verb == "OK" && !accepted).then_some(reason)
}
