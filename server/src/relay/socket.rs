//! A client's WebSocket, on which every wait ends: a phone may vanish without a word.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use nostr::message::RelayMessage;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    time::{Instant, Interval, MissedTickBehavior, interval_at, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Bytes, Error, Message,
        protocol::{CloseFrame, Role, WebSocketConfig, frame::coding::CloseCode},
    },
};
use tokio_util::sync::CancellationToken;

use crate::limits::{MAX_MESSAGE_BYTES, READ_BUFFER_BYTES};

const MISSED_PINGS: u32 = 3;
const FAREWELL_WAIT: Duration = Duration::from_secs(1);

/// Why a connection ends.
pub type Ending = (CloseCode, &'static str);
pub const STOPPING: Ending = (CloseCode::Away, "the relay is stopping");
const GONE: Ending = (CloseCode::Normal, "");
const TOO_SLOW: Ending = (CloseCode::Again, "too much is waiting to be read");

pub struct Socket<S> {
    stream: WebSocketStream<S>,
    pings: Interval,
    silent_intervals: u32,
    /// Once this is cancelled, nothing more is sent.
    pub fallen_behind: CancellationToken,
}

impl<S: AsyncRead + AsyncWrite + Unpin> Socket<S> {
    /// Takes a stream that has finished its handshake.
    pub async fn new(stream: S, ping_interval: Duration) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_frame_size(Some(MAX_MESSAGE_BYTES))
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .write_buffer_size(0)
            // Bounds the answers to a client that pings and never reads.
            .max_write_buffer_size(2 * MAX_MESSAGE_BYTES);
        let mut pings = interval_at(Instant::now() + ping_interval, ping_interval);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            stream: WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await,
            pings,
            silent_intervals: 0,
            fallen_behind: CancellationToken::new(),
        }
    }

    /// The next message of text or bytes. Cancelling this loses none.
    pub async fn receive(&mut self) -> Result<Message, Ending> {
        loop {
            // Reading from a buffer never yields, so a flood would hold the thread.
            tokio::task::consume_budget().await;
            let heard = tokio::select! {
                heard = self.stream.next() => heard.ok_or(GONE)?,
                _ = self.pings.tick() => {
                    self.ping().await?;
                    continue;
                }
            };
            self.silent_intervals = 0;
            match heard {
                Ok(message @ (Message::Text(_) | Message::Binary(_))) => return Ok(message),
                Ok(_) => {}
                Err(Error::Capacity(_)) => return Err((CloseCode::Size, "message too large")),
                Err(_) => return Err((CloseCode::Protocol, "")),
            }
        }
    }

    pub async fn send(&mut self, message: RelayMessage<'_>) -> Result<(), Ending> {
        self.write(message.as_json().into()).await
    }

    pub async fn close(mut self, (code, reason): Ending) {
        let reason = reason.into();
        let farewell = async {
            let frame = CloseFrame { code, reason };
            self.stream.send(Message::Close(Some(frame))).await.ok();
            SinkExt::close(&mut self.stream).await.ok();
        };
        timeout(FAREWELL_WAIT, farewell).await.ok();
    }

    async fn ping(&mut self) -> Result<(), Ending> {
        self.silent_intervals += 1;
        if self.silent_intervals >= MISSED_PINGS {
            return Err((CloseCode::Away, "no answer to pings"));
        }
        self.write(Message::Ping(Bytes::new())).await
    }

    async fn write(&mut self, message: Message) -> Result<(), Ending> {
        let patience = self.pings.period() * MISSED_PINGS;
        let sending = timeout(patience, self.stream.send(message));
        match self.fallen_behind.run_until_cancelled(sending).await {
            Some(Ok(sent)) => sent.or(Err(GONE)),
            Some(Err(_)) | None => Err(TOO_SLOW),
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::duplex;

    use super::*;

    const PING_INTERVAL: Duration = Duration::from_millis(20);

    #[tokio::test]
    async fn a_client_that_answers_no_ping_is_dropped() {
        let (_client, stream) = duplex(1024);
        let mut socket = Socket::new(stream, PING_INTERVAL).await;
        assert_eq!(socket.receive().await.unwrap_err().1, "no answer to pings");
    }

    #[tokio::test]
    async fn a_client_that_reads_nothing_is_dropped() {
        let (_client, stream) = duplex(1);
        let mut socket = Socket::new(stream, PING_INTERVAL).await;
        assert_eq!(socket.send(RelayMessage::notice("")).await, Err(TOO_SLOW));
    }
}
