//! The page's side of the engine's worker. It carries out what the supervisor decides. gloo's
//! bridge is not used, because it can neither report a failure nor stop a worker.

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use js_sys::{Array, WebAssembly::Module};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::assets;
pub use crate::worker::supervisor::News;
use crate::worker::{
    Job,
    supervisor::{Effect, Input, Supervisor, Timer},
};

/// Something that has happened. The engine's owner hands each one back to [`Engine::hear`].
pub struct Signal(Cause);

enum Cause {
    Message(JsValue),
    Other(Input),
}

/// Runs one job at a time in the worker, and makes moves on the page when the worker cannot.
pub struct Engine {
    supervisor: Supervisor,
    signals: Callback<Cause>,
    worker: Option<RunningWorker>,
    /// As the first worker compiled it, so that another starts at once.
    module: Option<Module>,
    timers: Vec<(Timer, Timeout)>,
    _online: EventListener,
}

impl Engine {
    /// Downloads nothing until [`Engine::start`].
    pub fn new(signals: Callback<Signal>) -> Self {
        let signals = signals.reform(Signal);
        let on_online = signals.clone();
        Self {
            supervisor: Supervisor::default(),
            signals,
            worker: None,
            module: None,
            timers: Vec::new(),
            _online: EventListener::new(&window(), "online", move |_| {
                on_online.emit(Cause::Other(Input::NetworkReturned));
            }),
        }
    }

    /// Fetches and starts the worker. Later calls do nothing.
    pub fn start(&mut self) {
        let effects = self.supervisor.start();
        self.carry_out(effects);
    }

    /// Names the job that is wanted now, if any, and how long to hold it back.
    pub fn want(&mut self, job: Option<Job>, delay_ms: u32) {
        let effects = self.supervisor.want(job, delay_ms);
        self.carry_out(effects);
    }

    /// Most signals bring no news, and then there is nothing to draw.
    pub fn hear(&mut self, Signal(cause): Signal) -> Vec<News> {
        let input = match cause {
            Cause::Message(message) => self.read(message),
            Cause::Other(input) => input,
        };
        let effects = self.supervisor.hear(input);
        self.carry_out(effects)
    }

    /// A worker first sends its compiled module, and from then on replies.
    fn read(&mut self, message: JsValue) -> Input {
        match message.dyn_into::<Module>() {
            Ok(module) => {
                self.module = Some(module);
                Input::WorkerReady
            }
            Err(message) => message
                .as_string()
                .and_then(|text| serde_json::from_str(&text).ok())
                .map_or(Input::WorkerBroke, Input::WorkerReplied),
        }
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> Vec<News> {
        let mut news = Vec::new();
        for effect in effects {
            match effect {
                Effect::StartWorker => {
                    self.worker = RunningWorker::start(self.module.as_ref(), &self.signals);
                    if self.worker.is_none() {
                        self.report_breakdown();
                    }
                }
                Effect::StopWorker => {
                    self.worker = None;
                    // The module may be what is wrong.
                    self.module = None;
                }
                Effect::Post(job) => {
                    if self.worker.as_ref().and_then(|it| it.post(&job)).is_none() {
                        self.report_breakdown();
                    }
                }
                Effect::Set(timer, ms) => {
                    let signals = self.signals.clone();
                    let ring = move || signals.emit(Cause::Other(Input::Rang(timer)));
                    self.timers.retain(|(set, _)| *set != timer);
                    self.timers.push((timer, Timeout::new(ms, ring)));
                }
                Effect::Tell(item) => news.push(item),
            }
        }
        news
    }

    /// Later, since the owner is in the middle of a call to the engine.
    fn report_breakdown(&self) {
        let signals = self.signals.clone();
        spawn_local(async move { signals.emit(Cause::Other(Input::WorkerBroke)) });
    }
}

/// Dropping it stops the worker, and nothing more is heard from that.
struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 3],
}

impl RunningWorker {
    fn start(module: Option<&Module>, signals: &Callback<Cause>) -> Option<Self> {
        let bindings = assets::address("battleship-worker.js")?;
        let module: JsValue = match module {
            Some(module) => module.into(),
            None => assets::address("battleship-worker_bg.wasm")?.into(),
        };
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&assets::address("worker.js")?, &options).ok()?;
        let on_fault = |name| {
            let signals = signals.clone();
            EventListener::new(&worker, name, move |_| {
                signals.emit(Cause::Other(Input::WorkerBroke));
            })
        };
        let signals = signals.clone();
        let on_message = EventListener::new(&worker, "message", move |event| {
            signals.emit(Cause::Message(event.unchecked_ref::<MessageEvent>().data()));
        });
        let running = Self {
            _listeners: [on_message, on_fault("error"), on_fault("messageerror")],
            worker,
        };
        let parts = Array::of2(&bindings.into(), &module);
        running.worker.post_message(&parts).ok().map(|()| running)
    }

    fn post(&self, job: &Job) -> Option<()> {
        let text = serde_json::to_string(job).ok()?;
        self.worker.post_message(&text.into()).ok()
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
