//! The page's side of the courier's worker.

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use js_sys::{Array, WebAssembly::Module};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::{assets, relay};
use crate::mail::{Connection, Report, Request, Wanted};

/// How long to wait before each new start of a worker that has failed. The last one repeats.
const RETRIES_MS: [u32; 4] = [1_000, 3_000, 10_000, 30_000];

/// Something that has happened. The courier's owner hands each one back to [`Courier::hear`].
pub struct Signal(Cause);

enum Cause {
    Message(JsValue),
    Broke,
    Retry,
    Woke,
}

enum State {
    Unstarted,
    /// The worker hears nothing until it has sent its module.
    Loading(RunningWorker),
    Ready(RunningWorker),
    Failed {
        _retry: Timeout,
    },
}

/// Keeps the relays in step with what the page wants, and restarts the worker if it fails.
pub struct Courier {
    signals: Callback<Cause>,
    state: State,
    wanted: Wanted,
    failures: usize,
    _wakers: [EventListener; 3],
}

impl Courier {
    /// Downloads nothing until something is wanted. It wakes by itself when the page is back in
    /// sight or on a network.
    pub fn new(signals: Callback<Signal>) -> Self {
        let signals = signals.reform(Signal);
        // The document's `visibilitychange` bubbles to the window.
        let wakers = ["visibilitychange", "pageshow", "online"].map(|name| {
            let signals = signals.clone();
            EventListener::new(&window(), name, move |_| signals.emit(Cause::Woke))
        });
        Self {
            signals,
            state: State::Unstarted,
            wanted: Wanted::default(),
            failures: 0,
            _wakers: wakers,
        }
    }

    /// Names all that is wanted now. The games must have been stored first.
    pub fn want(&mut self, wanted: Wanted) {
        if wanted != self.wanted {
            self.wanted = wanted;
            match self.state {
                State::Unstarted => self.start(),
                _ => self.post(&Request::Want(self.wanted.clone())),
            }
        }
    }

    /// Most signals bring no report, and then there is nothing to draw.
    pub fn hear(&mut self, Signal(cause): Signal) -> Option<Report> {
        match (cause, &self.state) {
            (Cause::Message(message), _) if message.is_instance_of::<Module>() => self.greet(),
            (Cause::Message(message), _) => {
                let report = serde_json::from_str(&message.as_string()?).ok()?;
                if report == Report::Connection(Connection::Connected) {
                    self.failures = 0;
                }
                return Some(report);
            }
            (Cause::Broke, _) => {
                let delay = RETRIES_MS[self.failures.min(RETRIES_MS.len() - 1)];
                self.failures += 1;
                self.fail(delay, || Cause::Retry);
                return Some(Report::Connection(Connection::CourierFailed));
            }
            (Cause::Retry | Cause::Woke, State::Failed { .. }) => {
                self.state = State::Unstarted;
                if self.wanted == Wanted::default() {
                    return Some(Report::Connection(Connection::Idle));
                }
                self.start();
            }
            (Cause::Woke, _) if !gloo::utils::document().hidden() => self.post(&Request::Wake),
            (Cause::Retry | Cause::Woke, _) => {}
        }
        None
    }

    fn start(&mut self) {
        match RunningWorker::start(&self.signals) {
            Some(worker) => self.state = State::Loading(worker),
            // Later, since the owner is in the middle of a call to the courier.
            None => self.fail(0, || Cause::Broke),
        }
    }

    fn fail(&mut self, delay_ms: u32, then: fn() -> Cause) {
        let signals = self.signals.clone();
        let _retry = Timeout::new(delay_ms, move || signals.emit(then()));
        self.state = State::Failed { _retry };
    }

    fn greet(&mut self) {
        self.state = match std::mem::replace(&mut self.state, State::Unstarted) {
            State::Loading(worker) => State::Ready(worker),
            other => other,
        };
        self.post(&Request::Start(relay::addresses()));
        self.post(&Request::Want(self.wanted.clone()));
    }

    fn post(&self, request: &Request) {
        if let (State::Ready(running), Ok(text)) = (&self.state, serde_json::to_string(request)) {
            // Only a value that cannot be cloned is refused, and this is text.
            let _ = running.worker.post_message(&text.into());
        }
    }
}

/// Dropping it stops the worker, and nothing more is heard from that.
struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl RunningWorker {
    fn start(signals: &Callback<Cause>) -> Option<Self> {
        let bindings = assets::address("battleship-courier.js")?;
        let module = assets::address("battleship-courier_bg.wasm")?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&assets::address("worker.js")?, &options).ok()?;
        let (messages, errors) = (signals.clone(), signals.clone());
        let running = Self {
            _listeners: [
                EventListener::new(&worker, "message", move |event| {
                    messages.emit(Cause::Message(event.unchecked_ref::<MessageEvent>().data()));
                }),
                EventListener::new(&worker, "error", move |_| errors.emit(Cause::Broke)),
            ],
            worker,
        };
        let parts = Array::of2(&bindings.into(), &module.into());
        running.worker.post_message(&parts).ok().map(|()| running)
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
