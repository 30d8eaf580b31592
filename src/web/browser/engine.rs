//! The page's side of the engine's worker. It carries out what the supervisor decides.

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use js_sys::WebAssembly::Module;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::worker::{FromWorker, RunningWorker};
use crate::worker::{
    Job,
    supervisor::{EngineNews, Order, Supervisor, Timer, WorkerEvent},
};

/// Something that has happened. The engine's owner hands each one back to [`EngineWorker::hear`].
pub struct EngineSignal(Cause);

enum Cause {
    Worker(FromWorker),
    Other(WorkerEvent),
}

/// Runs one job at a time in the worker, and makes moves on the page when the worker cannot.
pub struct EngineWorker {
    supervisor: Supervisor,
    signals: Callback<Cause>,
    worker: Option<RunningWorker>,
    /// As the first worker compiled it, so that another starts at once.
    module: Option<Module>,
    timers: Vec<(Timer, Timeout)>,
    _online: EventListener,
}

impl EngineWorker {
    /// Downloads nothing until [`EngineWorker::start`].
    pub fn new(signals: Callback<EngineSignal>) -> Self {
        let signals = signals.reform(EngineSignal);
        let on_online = signals.clone();
        Self {
            supervisor: Supervisor::default(),
            signals,
            worker: None,
            module: None,
            timers: Vec::new(),
            _online: EventListener::new(&window(), "online", move |_| {
                on_online.emit(Cause::Other(WorkerEvent::NetworkReturned));
            }),
        }
    }

    /// Fetches and starts the worker. Later calls do nothing.
    pub fn start(&mut self) {
        let orders = self.supervisor.start();
        self.carry_out(orders);
    }

    /// Names the job that is wanted now, if any, and how long to hold it back.
    pub fn want(&mut self, job: Option<Job>, delay_ms: u32) {
        let orders = self.supervisor.want(job, delay_ms);
        self.carry_out(orders);
    }

    /// Most signals bring no news, and then there is nothing to draw.
    pub fn hear(&mut self, EngineSignal(cause): EngineSignal) -> Vec<EngineNews> {
        let input = match cause {
            Cause::Worker(FromWorker::Ready(module)) => {
                self.module = Some(module);
                WorkerEvent::WorkerReady
            }
            Cause::Worker(FromWorker::Text(text)) => serde_json::from_str(&text)
                .map_or(WorkerEvent::WorkerBroke, WorkerEvent::WorkerReplied),
            Cause::Worker(FromWorker::Broke) => WorkerEvent::WorkerBroke,
            Cause::Other(input) => input,
        };
        let orders = self.supervisor.hear(input);
        self.carry_out(orders)
    }

    fn carry_out(&mut self, orders: Vec<Order>) -> Vec<EngineNews> {
        let mut news = Vec::new();
        for order in orders {
            match order {
                Order::StartWorker => {
                    let heard = self.signals.reform(Cause::Worker);
                    self.worker =
                        RunningWorker::start("battleship-worker", self.module.as_ref(), &heard);
                    if self.worker.is_none() {
                        self.report_breakdown();
                    }
                }
                Order::StopWorker => {
                    self.worker = None;
                    // The module may be what is wrong.
                    self.module = None;
                }
                Order::Post(job) => {
                    if !self.worker.as_ref().is_some_and(|it| it.post(&job)) {
                        self.report_breakdown();
                    }
                }
                Order::Set(timer, ms) => {
                    let signals = self.signals.clone();
                    let ring = move || signals.emit(Cause::Other(WorkerEvent::Rang(timer)));
                    self.timers.retain(|(set, _)| *set != timer);
                    self.timers.push((timer, Timeout::new(ms, ring)));
                }
                Order::Tell(item) => news.push(item),
            }
        }
        news
    }

    /// Later, since the owner is in the middle of a call to the engine.
    fn report_breakdown(&self) {
        let signals = self.signals.clone();
        spawn_local(async move { signals.emit(Cause::Other(WorkerEvent::WorkerBroke)) });
    }
}
