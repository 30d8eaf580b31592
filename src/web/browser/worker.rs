//! A wasm module in a worker. gloo's bridge is not used, because it can neither report a failure
//! nor stop a worker.

use gloo::events::EventListener;
use js_sys::{Array, WebAssembly::Module};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::assets;

pub enum FromWorker {
    /// Its first message. It hears nothing before this.
    Ready(Module),
    Text(String),
    Broke,
}

/// Dropping it stops the worker, and nothing more is heard from that.
pub struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 3],
}

impl RunningWorker {
    /// Starts the binary of this name, from its `compiled` module if there is one.
    pub fn start(
        name: &str,
        compiled: Option<&Module>,
        heard: &Callback<FromWorker>,
    ) -> Option<Self> {
        let bindings = assets::address(&format!("{name}.js"))?;
        let module: JsValue = match compiled {
            Some(module) => module.into(),
            None => assets::address(&format!("{name}_bg.wasm"))?.into(),
        };
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&assets::address("worker.js")?, &options).ok()?;
        let listen = |name, read: fn(&MessageEvent) -> FromWorker| {
            let heard = heard.clone();
            EventListener::new(&worker, name, move |event| {
                heard.emit(read(event.unchecked_ref()))
            })
        };
        let _listeners = [
            listen("message", |event| match event.data().dyn_into() {
                Ok(module) => FromWorker::Ready(module),
                Err(other) => FromWorker::Text(other.as_string().unwrap_or_default()),
            }),
            listen("error", |_| FromWorker::Broke),
            listen("messageerror", |_| FromWorker::Broke),
        ];
        let running = Self { worker, _listeners };
        let parts = Array::of2(&bindings.into(), &module);
        running.worker.post_message(&parts).ok().map(|()| running)
    }

    /// Sends it as JSON, and says whether that worked.
    pub fn post(&self, message: &impl Serialize) -> bool {
        serde_json::to_string(message)
            .is_ok_and(|text| self.worker.post_message(&text.into()).is_ok())
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
