//! What the relay takes. The constants are shared with the page, and the rest is the host's choice.

use clap::{Args, value_parser};
use nostr::event::Kind;

/// The addressable kind that holds a player's log.
pub const KIND: Kind = Kind::Custom(31717);
/// The size of an event's JSON.
pub const MAX_EVENT_BYTES: usize = 32 * 1024;
/// How far ahead the page sets an event's expiry, at most.
pub const MAX_LIFE_SECONDS: u64 = 90 * DAY_SECONDS;
/// Subscriptions that one connection may hold.
pub const MAX_SUBSCRIPTIONS: usize = 20;

/// Leaves room to read an event that is too large, so that the refusal can name it.
pub(crate) const MAX_MESSAGE_BYTES: usize = 2 * MAX_EVENT_BYTES;
/// Most events fit. The WebSocket library's own choice is 128 KiB for each connection.
pub(crate) const READ_BUFFER_BYTES: usize = 8 * 1024;
/// A clock that is ahead harms only its owner's events, so this allows any wrong time zone.
pub(crate) const CLOCK_SLACK_SECONDS: u64 = DAY_SECONDS;
pub(crate) const MAX_SUBSCRIPTION_ID_BYTES: usize = 64;
pub(crate) const MAX_ROOMS_PER_REQUEST: usize = 256;
/// Both seats of every room.
pub(crate) const MAX_EVENTS_PER_FILTER: usize = 2 * MAX_ROOMS_PER_REQUEST;

const DAY_SECONDS: u64 = 24 * 60 * 60;

/// The limits that a host may change.
#[derive(Args, Clone, Copy, Debug)]
pub struct Limits {
    /// Events that a connection may send in a minute, and as many requests
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    pub events_per_minute: u32,
    /// Sockets that the relay holds at once
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..))]
    pub connections: u32,
    /// Sockets from one address. Loopback is exempt, since a reverse proxy speaks for everyone
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub connections_per_address: u32,
    /// The most that the store may take on disk, in MiB
    #[arg(long, value_name = "N", default_value_t = 1024, value_parser = value_parser!(u32).range(2..=1 << 20))]
    pub disk_mib: u32,
}
