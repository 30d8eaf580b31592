//! The relay: NIP-01 for one kind of event, parsed and verified by `nostr`.

mod admission;
mod allowance;
mod conversation;
mod socket;
mod store;
mod switchboard;

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::Result;
use serde_json::json;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::sync::CancellationToken;

use crate::{
    limits::{self, Limits},
    warning::warn,
};
use conversation::Conversation;
use socket::Socket;
use store::Store;
use switchboard::Switchboard;

const SWEEP_INTERVAL: Duration = Duration::from_secs(10 * 60);
/// Well under the minute after which reverse proxies tend to cut a quiet socket.
const PING_INTERVAL: Duration = Duration::from_secs(30);

/// What all connections share.
pub struct Relay {
    limits: Limits,
    store: Store,
    switchboard: Switchboard,
}

impl Relay {
    /// Opens the store in this folder, unless it is damaged or another server has it.
    pub async fn open(data: &Path, limits: Limits) -> Result<Self> {
        let store = Store::open(data, limits.disk_mib).await?;
        store.verify().await?;
        Ok(Self {
            limits,
            store,
            switchboard: Switchboard::default(),
        })
    }

    /// Deletes the expired events, and says how many events are left.
    pub async fn sweep(&self) -> Result<usize> {
        self.store.sweep().await
    }

    /// Serves a stream that has finished its handshake, until it ends or the server stops.
    pub(crate) async fn converse(
        &self,
        stream: impl AsyncRead + AsyncWrite + Unpin,
        stopping: &CancellationToken,
    ) {
        let socket = Socket::new(stream, PING_INTERVAL).await;
        Conversation::new(self, socket).hold(stopping).await;
    }

    pub(crate) async fn keep_sweeping(self: Arc<Self>) {
        loop {
            tokio::time::sleep(SWEEP_INTERVAL).await;
            if let Err(error) = self.sweep().await {
                warn(&format!("cannot sweep the store: {error:#}"));
            }
        }
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits
    }

    /// The relay's NIP-11 document.
    pub(crate) fn information(&self) -> String {
        json!({
            "name": "Battleship relay",
            "description": "Carries encrypted games of Battleship, and nothing else",
            "software": env!("CARGO_PKG_NAME"),
            "version": env!("CARGO_PKG_VERSION"),
            "supported_nips": [1, 11, 40],
            "limitation": {
                "max_message_length": limits::MAX_MESSAGE_BYTES,
                "max_subscriptions": limits::MAX_SUBSCRIPTIONS,
                "max_subid_length": limits::MAX_SUBSCRIPTION_ID_BYTES,
                "max_limit": limits::MAX_EVENTS_PER_FILTER,
                "created_at_upper_limit": limits::CLOCK_SLACK_SECONDS,
                "auth_required": false,
                "payment_required": false,
                "restricted_writes": true,
            },
            "retention": [{ "kinds": [limits::KIND], "time": limits::MAX_LIFE_SECONDS }],
        })
        .to_string()
    }
}
