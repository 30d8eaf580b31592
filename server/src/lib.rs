//! Serves Battleship's page, and a Nostr relay beside it. The relay is a mailbox: it knows no rule
//! of the game, and cannot read what it carries. `docs/relay.md` describes it.

pub mod addresses;
pub mod check;
pub mod client;
mod headcount;
pub mod http;
pub mod limits;
pub mod relay;
pub mod seat;
pub mod site;
pub mod warning;
