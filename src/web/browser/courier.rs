//! The page's side of the courier's worker.

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use yew::Callback;

use super::{
    relay,
    worker::{FromWorker, RunningWorker},
};
use crate::relay::{Connection, CourierReport, Request, Wanted};

/// How long to wait before each new start of a worker that has failed. The last one repeats.
const RETRIES_MS: [u32; 4] = [1_000, 3_000, 10_000, 30_000];

/// Something that has happened. The courier's owner hands each one back to [`CourierWorker::hear`].
pub struct CourierSignal(Cause);

enum Cause {
    Worker(FromWorker),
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
pub struct CourierWorker {
    signals: Callback<Cause>,
    state: State,
    wanted: Wanted,
    failures: usize,
    _wakers: [EventListener; 3],
}

impl CourierWorker {
    /// Downloads nothing until something is wanted. It wakes by itself when the page is back in
    /// sight or on a network.
    pub fn new(signals: Callback<CourierSignal>) -> Self {
        let signals = signals.reform(CourierSignal);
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
    pub fn hear(&mut self, CourierSignal(cause): CourierSignal) -> Option<CourierReport> {
        match (cause, &self.state) {
            (Cause::Worker(FromWorker::Ready(_)), _) => self.greet(),
            (Cause::Worker(FromWorker::Text(text)), _) => {
                let report = serde_json::from_str(&text).ok()?;
                if report == CourierReport::Connection(Connection::Connected) {
                    self.failures = 0;
                }
                // The relay's own words are for whoever runs it, and not for the player.
                if let CourierReport::Connection(
                    Connection::NotKept(words) | Connection::Refused(words),
                ) = &report
                {
                    web_sys::console::warn_2(&"The relay refuses:".into(), &words.into());
                }
                return Some(report);
            }
            (Cause::Worker(FromWorker::Broke), _) => {
                let delay = RETRIES_MS[self.failures.min(RETRIES_MS.len() - 1)];
                self.failures += 1;
                self.fail(delay, || Cause::Retry);
                return Some(CourierReport::Connection(Connection::CourierFailed));
            }
            (Cause::Retry | Cause::Woke, State::Failed { .. }) => {
                self.state = State::Unstarted;
                if self.wanted == Wanted::default() {
                    return Some(CourierReport::Connection(Connection::Idle));
                }
                self.start();
            }
            (Cause::Woke, _) if !gloo::utils::document().hidden() => self.post(&Request::Wake),
            (Cause::Retry | Cause::Woke, _) => {}
        }
        None
    }

    fn start(&mut self) {
        match RunningWorker::start(
            "battleship-courier",
            None,
            &self.signals.reform(Cause::Worker),
        ) {
            Some(worker) => self.state = State::Loading(worker),
            // Later, since the owner is in the middle of a call to the courier.
            None => self.fail(0, || Cause::Worker(FromWorker::Broke)),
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
        if let State::Ready(worker) = &self.state {
            worker.post(request);
        }
    }
}
