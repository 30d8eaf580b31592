//! The relay. `nostr-relay-builder` verifies, stores and matches events, and `nostr-lmdb` holds them.
//!
//! That library offers every event to every connection, through a channel that drops what lags. So
//! each connection has an instance of its own, and the switchboard offers it only its own rooms.

mod admission;
mod allowance;
mod connection;
mod gate;
mod mailbox;
mod store;
mod switchboard;

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::Result;
use nostr::Timestamp;
use serde_json::json;

use crate::limits::{self, Limits};
use store::Store;
use switchboard::Switchboard;

const SWEEP_INTERVAL: Duration = Duration::from_secs(10 * 60);
/// Well under the minute after which reverse proxies tend to cut a quiet socket.
const PING_INTERVAL: Duration = Duration::from_secs(30);

/// What all connections share.
pub struct Relay {
    limits: Limits,
    ping_interval: Duration,
    store: Arc<Store>,
    switchboard: Arc<Switchboard>,
}

impl Relay {
    /// Opens the store in this folder, making it if need be.
    pub fn open(data: &Path, limits: Limits) -> Result<Self> {
        Ok(Self {
            limits,
            ping_interval: PING_INTERVAL,
            store: Arc::new(Store::open(data, limits.disk_mib)?),
            switchboard: Arc::default(),
        })
    }

    /// Deletes the expired events, and says how many events are left.
    pub async fn sweep(&self) -> Result<usize> {
        Ok(self.store.sweep(Timestamp::now()).await?)
    }

    pub(crate) async fn keep_sweeping(self: Arc<Self>) {
        loop {
            tokio::time::sleep(SWEEP_INTERVAL).await;
            if let Err(error) = self.sweep().await {
                eprintln!("warning: cannot delete the expired events: {error:#}");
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
