//! Where the relays are, and whether any is there.

use gloo::utils::window;
use web_sys::{Url, WebSocket};

use super::either;
use crate::relay::listed_relays;

/// Those that the build was given, or else `relay` beside the page.
pub(super) fn addresses() -> Vec<String> {
    let listed = listed_relays(option_env!("BATTLESHIP_RELAYS").unwrap_or_default());
    if !listed.is_empty() {
        return listed;
    }
    let beside = (window().location().href()).and_then(|page| Url::new_with_base("relay", &page));
    let socket = beside.map(|url| url.href().replacen("http", "ws", 1));
    socket.into_iter().collect()
}

/// Whether any relay accepts a connection. Nothing is sent on it.
pub async fn is_there() -> bool {
    for socket in addresses().iter().filter_map(|it| WebSocket::new(it).ok()) {
        let opening = either(|opened, failed| {
            socket.set_onopen(Some(opened));
            socket.set_onerror(Some(failed));
        });
        if opening.await.is_ok() {
            let _ = socket.close();
            return true;
        }
    }
    false
}
