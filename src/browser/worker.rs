//! The worker's side of the bridge. It runs the page's own wasm module, so the two can never be
//! from different releases, and nothing is downloaded twice.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::table::Job;

/// The worker's first message.
pub(super) const READY: &str = "ready";

/// Answers each job with its reply, as JSON. A message that is no job gets an empty reply.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let _ = scope.post_message(&READY.into());
    EventListener::new(&scope.clone(), "message", move |event| {
        let reply = event
            .unchecked_ref::<MessageEvent>()
            .data()
            .as_string()
            .and_then(|text| serde_json::from_str::<Job>(&text).ok())
            .and_then(|job| serde_json::to_string(&job.run()).ok());
        let _ = scope.post_message(&reply.unwrap_or_default().into());
    })
    .forget();
}
