//! Decides when the worker is started, given a job, dropped or given up on. It only returns
//! [`Order`]s, which `browser::engine` carries out, so it runs without a browser.
//!
//! Time is counted in ticks and never read from a clock. However long a page is suspended, that
//! costs one tick, so the worker has its chance to answer after the page wakes.

use super::{Job, Reply};

/// Also the grace that a job which is no longer wanted gets, before it is dropped for another.
const TICK_MS: u32 = 250;
/// How long a move waits for a worker that is starting, before it is made on the page.
const MOVE_WAIT_MS: u32 = 2_000;
/// A worker that stays silent for this long has failed.
const START_PATIENCE_MS: u32 = 120_000;
const MOVE_PATIENCE_MS: u32 = 4_000;
const ODDS_PATIENCE_MS: u32 = 30_000;
/// The pause before another try doubles with each failure in a row.
const FIRST_RETRY_MS: u32 = 1_000;
const LONGEST_RETRY_MS: u32 = 60_000;

/// What the supervisor needs to know about a job.
pub trait Work: Clone + PartialEq {
    type Reply;

    fn is_move(&self) -> bool;
    fn accepts(&self, reply: &Self::Reply) -> bool;
    /// A stand-in that is cheap enough for the page's own thread, if there is one.
    fn run_quickly(&self) -> Option<Self::Reply>;
}

impl Work for Job {
    type Reply = Reply;

    fn is_move(&self) -> bool {
        Job::is_move(self)
    }

    fn accepts(&self, reply: &Reply) -> bool {
        Job::accepts(self, reply)
    }

    fn run_quickly(&self) -> Option<Reply> {
        Job::run_quickly(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timer {
    /// Holds back the wanted job.
    Delay,
    Tick,
    Retry,
}

#[derive(Debug)]
pub enum WorkerEvent<R = Reply> {
    WorkerReady,
    WorkerReplied(R),
    /// It could not be loaded, threw an error, or said something unreadable.
    WorkerBroke,
    NetworkReturned,
    Rang(Timer),
}

#[derive(Debug, PartialEq)]
pub enum Order<J = Job, R = Reply> {
    /// In place of any worker that is running.
    StartWorker,
    StopWorker,
    Post(J),
    /// In place of any timer of this kind, in milliseconds.
    Set(Timer, u32),
    Tell(EngineNews<J, R>),
}

#[derive(Debug, PartialEq)]
pub enum EngineNews<J = Job, R = Reply> {
    Replied(J, R),
    /// Until `Recovered`, moves are made on the page, and there are no odds.
    Failed,
    Recovered,
}

enum Worker<J> {
    Unstarted,
    Starting,
    Idle,
    Busy(J),
    Broken,
}

struct Wanted<J> {
    job: J,
    held_back: bool,
    waited_ms: u32,
}

struct Outage<J> {
    retry_ms: u32,
    /// After a failure in mid-job, starting proves nothing: a worker has to answer this, or any
    /// other job, before it is trusted again.
    trial: Option<J>,
}

pub struct Supervisor<J: Work = Job> {
    worker: Worker<J>,
    /// How long the worker has been starting, or busy with its job.
    silent_ms: u32,
    /// A move has waited for this start in vain, so the next ones do not.
    slow_start: bool,
    wanted: Option<Wanted<J>>,
    outage: Option<Outage<J>>,
    ticking: bool,
    orders: Vec<Order<J, J::Reply>>,
}

impl<J: Work> Default for Supervisor<J> {
    fn default() -> Self {
        Self {
            worker: Worker::Unstarted,
            silent_ms: 0,
            slow_start: false,
            wanted: None,
            outage: None,
            ticking: false,
            orders: Vec::new(),
        }
    }
}

impl<J: Work> Supervisor<J> {
    /// Starts the first worker. Later calls do nothing.
    pub fn start(&mut self) -> Vec<Order<J, J::Reply>> {
        if matches!(self.worker, Worker::Unstarted) {
            self.start_worker();
        }
        self.proceed()
    }

    /// Names the job that is wanted now, if any, and how long to hold it back. It tells no news.
    pub fn want(&mut self, job: Option<J>, delay_ms: u32) -> Vec<Order<J, J::Reply>> {
        if self.wanted.as_ref().map(|wanted| &wanted.job) == job.as_ref() {
            return Vec::new();
        }
        if job.as_ref().is_some_and(|job| !job.is_move()) {
            self.retry();
        }
        self.wanted = job.map(|job| Wanted {
            job,
            held_back: delay_ms > 0,
            waited_ms: 0,
        });
        // Even with no delay, the timer lets the page paint before it thinks.
        if self.wanted.is_some() && (delay_ms > 0 || self.is_left_to_the_page()) {
            self.orders.push(Order::Set(Timer::Delay, delay_ms));
        }
        // The next tick is a whole one away, so that a running job gets all of its grace.
        self.ticking = false;
        self.proceed()
    }

    pub fn hear(&mut self, input: WorkerEvent<J::Reply>) -> Vec<Order<J, J::Reply>> {
        match input {
            WorkerEvent::WorkerReady => self.on_ready(),
            WorkerEvent::WorkerReplied(reply) => self.on_reply(reply),
            WorkerEvent::WorkerBroke => self.fail(),
            WorkerEvent::NetworkReturned | WorkerEvent::Rang(Timer::Retry) => self.retry(),
            WorkerEvent::Rang(Timer::Tick) => self.on_tick(),
            WorkerEvent::Rang(Timer::Delay) => {
                if let Some(wanted) = &mut self.wanted {
                    wanted.held_back = false;
                }
            }
        }
        if self.is_left_to_the_page() {
            self.move_on_the_page();
        }
        self.proceed()
    }

    fn due(&self) -> Option<&Wanted<J>> {
        self.wanted.as_ref().filter(|wanted| !wanted.held_back)
    }

    fn trial(&self) -> Option<&J> {
        self.outage.as_ref()?.trial.as_ref()
    }

    /// Gives an idle worker its next job, keeps time while anything is awaited, and hands over
    /// the orders.
    fn proceed(&mut self) -> Vec<Order<J, J::Reply>> {
        let next = self.due().map(|due| &due.job).or(self.trial());
        if let (Worker::Idle, Some(job)) = (&self.worker, next) {
            let job = job.clone();
            self.orders.push(Order::Post(job.clone()));
            self.worker = Worker::Busy(job);
            self.silent_ms = 0;
        }
        if self.patience_ms().is_some() && !self.ticking {
            self.ticking = true;
            self.orders.push(Order::Set(Timer::Tick, TICK_MS));
        }
        std::mem::take(&mut self.orders)
    }

    /// How long the worker may stay silent, if it owes a message.
    fn patience_ms(&self) -> Option<u32> {
        match &self.worker {
            Worker::Starting => Some(START_PATIENCE_MS),
            Worker::Busy(job) if job.is_move() => Some(MOVE_PATIENCE_MS),
            Worker::Busy(_) => Some(ODDS_PATIENCE_MS),
            Worker::Unstarted | Worker::Idle | Worker::Broken => None,
        }
    }

    fn start_worker(&mut self) {
        self.orders.push(Order::StartWorker);
        self.worker = Worker::Starting;
        self.silent_ms = 0;
    }

    fn retry(&mut self) {
        if matches!(self.worker, Worker::Broken) {
            self.start_worker();
        }
    }

    fn on_ready(&mut self) {
        if !matches!(self.worker, Worker::Starting) {
            return self.fail();
        }
        self.worker = Worker::Idle;
        self.slow_start = false;
        if self.trial().is_none() {
            self.recover();
        }
    }

    fn on_reply(&mut self, reply: J::Reply) {
        let job = match &self.worker {
            Worker::Busy(job) if job.accepts(&reply) => job.clone(),
            _ => return self.fail(),
        };
        self.worker = Worker::Idle;
        self.recover();
        if self.wanted.take_if(|wanted| wanted.job == job).is_some() {
            self.orders
                .push(Order::Tell(EngineNews::Replied(job, reply)));
        }
    }

    fn on_tick(&mut self) {
        self.ticking = false;
        let Some(patience_ms) = self.patience_ms() else {
            return;
        };
        self.silent_ms += TICK_MS;
        if let Some(due) = self.wanted.as_mut().filter(|wanted| !wanted.held_back) {
            due.waited_ms = due.waited_ms.saturating_add(TICK_MS);
        }
        let in_the_way = matches!(
            (&self.worker, self.due()),
            (Worker::Busy(running), Some(due)) if *running != due.job
        );
        if in_the_way {
            self.start_worker();
        } else if self.silent_ms >= patience_ms {
            self.fail();
        }
    }

    fn fail(&mut self) {
        let running = match &self.worker {
            Worker::Unstarted | Worker::Broken => return,
            Worker::Starting | Worker::Idle => None,
            Worker::Busy(job) => Some(job.clone()),
        };
        self.worker = Worker::Broken;
        self.orders.push(Order::StopWorker);
        let outage = match self.outage.take() {
            Some(outage) => Outage {
                retry_ms: LONGEST_RETRY_MS.min(2 * outage.retry_ms),
                trial: running.or(outage.trial),
            },
            None => {
                self.orders.push(Order::Tell(EngineNews::Failed));
                Outage {
                    retry_ms: FIRST_RETRY_MS,
                    trial: running,
                }
            }
        };
        self.orders.push(Order::Set(Timer::Retry, outage.retry_ms));
        self.outage = Some(outage);
    }

    fn recover(&mut self) {
        if self.outage.take().is_some() {
            self.orders.push(Order::Tell(EngineNews::Recovered));
        }
    }

    /// Whether a move is due that should wait no longer for the worker.
    fn is_left_to_the_page(&self) -> bool {
        self.due().is_some_and(|due| {
            let starting = matches!(self.worker, Worker::Starting);
            let overdue = starting && (self.slow_start || due.waited_ms >= MOVE_WAIT_MS);
            due.job.is_move() && (overdue || self.outage.is_some())
        })
    }

    fn move_on_the_page(&mut self) {
        let Some(Wanted { job, .. }) = self.wanted.take() else {
            return;
        };
        self.slow_start = matches!(self.worker, Worker::Starting);
        // A fresh trial, in case the job itself was what broke the worker.
        if let Some(trial) = self.outage.as_mut().and_then(|it| it.trial.as_mut()) {
            trial.clone_from(&job);
        }
        if let Some(reply) = job.run_quickly() {
            self.orders
                .push(Order::Tell(EngineNews::Replied(job, reply)));
        }
    }
}
