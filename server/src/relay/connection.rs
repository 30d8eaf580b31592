//! Carries messages between a client's socket and the library, over a second socket in memory.
//! Given the client's socket itself, the library would take messages of 64 MiB, and wait for ever
//! on a phone that has gone.

use std::{net::SocketAddr, time::Duration};

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use nostr::{ClientMessage, JsonUtil};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    sync::{Semaphore, SemaphorePermit, mpsc},
    time::{Instant, interval_at, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        protocol::{CloseFrame, Role, WebSocketConfig, frame::coding::CloseCode},
    },
};
use tokio_util::sync::CancellationToken;

use super::{
    Relay,
    gate::{Gate, Verdict, notice},
};
use crate::limits::MAX_MESSAGE_BYTES;

const BUFFER_BYTES: usize = 8 * 1024;
/// A client that falls this far behind is cut off, and so knows to ask again.
const MAX_BACKLOG_BYTES: usize = 8 << 20;
const MISSED_PINGS: u32 = 3;
const FAREWELL_WAIT: Duration = Duration::from_secs(1);

/// Why a connection ends.
type Ending = (CloseCode, &'static str);
const GONE: Ending = (CloseCode::Normal, "");
const BROKEN: Ending = (CloseCode::Error, "the relay failed");

/// What waits to be sent. Adding to it never waits, so a slow client cannot make the library lag.
struct Outbox<'a> {
    room: &'a Semaphore,
    queue: mpsc::UnboundedSender<(Message, SemaphorePermit<'a>)>,
}

impl Outbox<'_> {
    fn add(&self, message: Message) -> Result<(), Ending> {
        let too_slow = (CloseCode::Again, "too much is waiting to be read");
        let size = u32::try_from(message.len()).or(Err(too_slow))?;
        let room = self.room.try_acquire_many(size).or(Err(too_slow))?;
        self.queue.send((message, room)).or(Err(GONE))
    }
}

impl Relay {
    /// Serves a socket that has finished its handshake, until it ends or the server stops.
    pub(crate) async fn converse(
        &self,
        stream: impl AsyncRead + AsyncWrite + Unpin,
        peer: SocketAddr,
        stopping: &CancellationToken,
    ) {
        let config = WebSocketConfig::default().read_buffer_size(BUFFER_BYTES);
        let guarded = config
            .max_frame_size(Some(MAX_MESSAGE_BYTES))
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_write_buffer_size(MAX_BACKLOG_BYTES);
        let client = WebSocketStream::from_raw_socket(stream, Role::Server, Some(guarded)).await;
        let (near, far) = tokio::io::duplex(MAX_MESSAGE_BYTES);
        let inner = WebSocketStream::from_raw_socket(near, Role::Client, Some(config)).await;
        let (mut to_client, mut from_client) = client.split();
        let (mut to_library, mut from_library) = inner.split();

        let mut gate = Gate::new(self);
        let library = gate.library.clone();
        // A task of its own, so that an event being saved is still offered if its sender leaves.
        tokio::spawn(async move { library.take_connection(far, peer).await.is_ok() });

        let room = Semaphore::new(MAX_BACKLOG_BYTES);
        let (queue, mut queued) = mpsc::unbounded_channel();
        let outbox = Outbox { room: &room, queue };
        let silence = self.ping_interval * MISSED_PINGS;
        let ended = tokio::select! {
            ended = listen(&mut from_client, &mut gate, &mut to_library, &outbox, silence) => ended,
            ended = collect(&mut from_library, &outbox) => ended,
            ended = deliver(&mut queued, &mut to_client, self.ping_interval) => ended,
            () = stopping.cancelled() => Err((CloseCode::Away, "the relay is stopping")),
        };
        drop(gate);

        let (code, reason) = ended.err().unwrap_or(GONE);
        let farewell = async {
            let frame = CloseFrame {
                code,
                reason: reason.into(),
            };
            to_client.send(Message::Close(Some(frame))).await.ok();
            to_client.close().await.ok();
        };
        // A phone may send its move and sleep at once. The library finishes what it was given.
        let finish = async {
            to_library.close().await.ok();
            while let Some(Ok(Message::Text(_))) = from_library.next().await {}
        };
        timeout(FAREWELL_WAIT, async { tokio::join!(farewell, finish) })
            .await
            .ok();
    }
}

async fn listen(
    client: &mut (impl Stream<Item = Result<Message, Error>> + Unpin),
    gate: &mut Gate<'_>,
    library: &mut (impl Sink<Message> + Unpin),
    outbox: &Outbox<'_>,
    longest_silence: Duration,
) -> Result<(), Ending> {
    loop {
        let heard = timeout(longest_silence, client.next()).await;
        let message = match heard.or(Err((CloseCode::Away, "no answer to pings")))? {
            Some(Ok(message)) => message,
            Some(Err(Error::Capacity(_))) => return Err((CloseCode::Size, "message too large")),
            Some(Err(_)) => return Err((CloseCode::Protocol, "")),
            None => return Ok(()),
        };
        let verdict = match &message {
            Message::Text(text) => gate.judge(text).await,
            Message::Binary(_) => notice("invalid: messages must be text"),
            _ => continue,
        };
        match verdict {
            Verdict::Pass => library.send(message).await.or(Err(BROKEN))?,
            Verdict::Refuse(reply) => outbox.add(reply.into())?,
            Verdict::Close(id, reply) => {
                let close = ClientMessage::close(id).as_json();
                library.send(close.into()).await.or(Err(BROKEN))?;
                outbox.add(reply.into())?;
            }
        }
        // Reading from a buffer never yields, so a flood would hold the thread.
        tokio::task::consume_budget().await;
    }
}

async fn collect(
    library: &mut (impl Stream<Item = Result<Message, Error>> + Unpin),
    outbox: &Outbox<'_>,
) -> Result<(), Ending> {
    while let Some(Ok(message)) = library.next().await {
        outbox.add(message)?;
    }
    Err(BROKEN)
}

async fn deliver(
    queued: &mut mpsc::UnboundedReceiver<(Message, SemaphorePermit<'_>)>,
    client: &mut (impl Sink<Message> + Unpin),
    ping_interval: Duration,
) -> Result<(), Ending> {
    let mut pings = interval_at(Instant::now() + ping_interval, ping_interval);
    loop {
        let message = tokio::select! {
            Some((message, _room)) = queued.recv() => message,
            _ = pings.tick() => Message::Ping(Default::default()),
        };
        client.send(message).await.or(Err(GONE))?;
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use tokio::io::AsyncReadExt;

    use super::*;
    use crate::limits::Limits;

    #[tokio::test]
    async fn a_client_that_answers_no_ping_is_dropped() {
        let data = tempfile::tempdir().unwrap();
        let limits = Limits {
            events_per_minute: 1,
            connections: 1,
            connections_per_address: 1,
            disk_mib: 2,
        };
        let mut relay = Relay::open(data.path(), limits).unwrap();
        relay.ping_interval = Duration::from_millis(20);
        let (mut near, far) = tokio::io::duplex(BUFFER_BYTES);
        let (peer, stopping) = ((Ipv4Addr::LOCALHOST, 0).into(), CancellationToken::new());
        timeout(
            Duration::from_secs(60),
            relay.converse(far, peer, &stopping),
        )
        .await
        .unwrap();

        let mut heard = Vec::new();
        near.read_to_end(&mut heard).await.unwrap();
        assert!(heard.ends_with(b"no answer to pings"));
    }
}
