//! Lets long work share the page's thread.

use wasm_bindgen::JsValue;
use web_sys::MessageChannel;

use super::{either, page};

/// How long the work may keep the page from answering.
const SLICE_MS: f64 = 30.0;

pub struct Pacer {
    slice_began: f64,
}

impl Pacer {
    pub fn start() -> Self {
        let slice_began = page::clock();
        Self { slice_began }
    }

    /// Gives the page a turn if one is due, and says whether it did.
    pub async fn breathe(&mut self) -> bool {
        let due = page::clock() - self.slice_began > SLICE_MS;
        // A timer would do, but a background tab gets only one a second.
        if let Some(Ok(channel)) = due.then(MessageChannel::new) {
            let _ = channel.port2().post_message(&JsValue::NULL);
            let _ = either(|arrived, _| channel.port1().set_onmessage(Some(arrived))).await;
            channel.port1().close();
            *self = Self::start();
        }
        due
    }
}
