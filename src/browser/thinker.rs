//! The page's side of the bridge to the worker. gloo's bridge is not used, because it can neither
//! report a failure nor stop a worker.

use gloo::{events::EventListener, timers::callback::Timeout};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{HtmlLinkElement, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::{page, worker::READY};
use crate::table::{Action, Job, Notice, Reply};

const MOVE_PATIENCE_MS: u32 = 3_000;
/// Exact odds have no quick stand-in, so a slow device is given longer.
const ODDS_PATIENCE_MS: u32 = 10_000;
/// One replacement is tried. After that, waiting for another would only slow every move.
const MOST_FAILURES: u8 = 2;

/// What the bridge hears. Its owner hands each signal back to [`Thinker::hear`].
pub enum Signal {
    Message(String),
    Failure,
    Due,
}

struct Link {
    worker: Worker,
    ready: bool,
    _listeners: [EventListener; 2],
}

impl Link {
    fn open(signals: &Callback<Signal>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let bindings: HtmlLinkElement = page::find("link[rel=modulepreload]")?.unchecked_into();
        let worker = Worker::new_with_options("./worker.js", &options).ok()?;
        let (on_message, on_error) = (signals.clone(), signals.clone());
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                on_message.emit(Signal::Message(text.unwrap_or_default()));
            }),
            EventListener::new(&worker, "error", move |_| on_error.emit(Signal::Failure)),
        ];
        let link = Self {
            worker,
            ready: false,
            _listeners: listeners,
        };
        let start = Array::of2(&bindings.href().into(), &wasm_bindgen::module());
        link.worker.post_message(&start).ok().map(|()| link)
    }

    fn post(&self, job: &Job) {
        // If this fails, the job's timer notices.
        let _ = self
            .worker
            .post_message(&serde_json::to_string(job).unwrap_or_default().into());
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Task {
    job: Job,
    /// It is the worker's. Otherwise it is waiting for its timer.
    started: bool,
    _timer: Timeout,
}

/// Runs one job at a time: in the worker, or on the page once the worker has failed.
pub struct Thinker {
    signals: Callback<Signal>,
    link: Option<Link>,
    task: Option<Task>,
    failures: u8,
    failure_told: bool,
}

impl Thinker {
    pub fn new(signals: Callback<Signal>) -> Self {
        let link = Link::open(&signals);
        Self {
            failures: if link.is_some() { 0 } else { MOST_FAILURES },
            signals,
            link,
            task: None,
            failure_told: false,
        }
    }

    /// Names the job that is wanted now, if any, and how long to hold it back.
    pub fn want(&mut self, job: Option<Job>, delay_ms: u32) {
        if self
            .task
            .as_ref()
            .is_some_and(|task| task.started || Some(&task.job) == job.as_ref())
        {
            return;
        }
        self.task = job.map(|job| match self.trusted() {
            Some(link) if delay_ms == 0 => self.start(link, job),
            // Even with no delay, the timer lets the page paint before it thinks.
            _ => self.task(job, false, delay_ms),
        });
    }

    pub fn hear(&mut self, signal: Signal) -> Vec<Action> {
        match (signal, self.task.take()) {
            (Signal::Message(text), task) if text == READY => {
                if let Some(link) = &mut self.link {
                    link.ready = true;
                    task.iter()
                        .filter(|task| task.started)
                        .for_each(|task| link.post(&task.job));
                }
                self.task = task;
                Vec::new()
            }
            (Signal::Message(text), Some(task)) if task.started => {
                match serde_json::from_str::<Reply>(&text) {
                    Ok(reply) if task.job.accepts(&reply) => vec![Action::Replied(task.job, reply)],
                    _ => self.fail(),
                }
            }
            (Signal::Message(_) | Signal::Failure, _) => self.fail(),
            (Signal::Due, Some(task)) => match self.trusted() {
                Some(link) => {
                    self.task = Some(self.start(link, task.job));
                    Vec::new()
                }
                None => self.think_here(task.job),
            },
            (Signal::Due, None) => Vec::new(),
        }
    }

    /// The first worker is trusted to start. A replacement has to show that it did.
    fn trusted(&self) -> Option<&Link> {
        self.link
            .as_ref()
            .filter(|link| link.ready || self.failures == 0)
    }

    fn start(&self, link: &Link, job: Job) -> Task {
        if link.ready {
            link.post(&job);
        }
        let patience = if job.is_move() {
            MOVE_PATIENCE_MS
        } else {
            ODDS_PATIENCE_MS
        };
        self.task(job, true, patience)
    }

    fn task(&self, job: Job, started: bool, timer_ms: u32) -> Task {
        let signals = self.signals.clone();
        let signal = if started {
            Signal::Failure
        } else {
            Signal::Due
        };
        Task {
            job,
            started,
            _timer: Timeout::new(timer_ms, move || signals.emit(signal)),
        }
    }

    /// The job is left undone, so that the next [`Thinker::want`] takes it up on the page.
    fn fail(&mut self) -> Vec<Action> {
        self.failures += 1;
        self.link = (self.failures < MOST_FAILURES)
            .then(|| Link::open(&self.signals))
            .flatten();
        Vec::new()
    }

    fn think_here(&mut self, job: Job) -> Vec<Action> {
        let reply = job.run_quickly();
        let news = !std::mem::replace(&mut self.failure_told, true);
        let notice = news.then_some(Action::Notify(Notice::WorkerFailed));
        notice
            .into_iter()
            .chain([Action::Replied(job, reply)])
            .collect()
    }
}
