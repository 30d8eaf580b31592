//! The supervision of the engine's worker, on a clock that the tests turn.

use std::collections::BTreeMap;

use battleship::worker::supervisor::{
    EngineNews::{self, Failed, Recovered, Replied},
    Order, Supervisor, Timer, Work, WorkerEvent,
};
use proptest::prelude::*;

use Answer::{FromPage, FromWorker, Nonsense};
use Task::{Move, Odds};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    Move(u8),
    Odds(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    FromWorker,
    FromPage,
    Nonsense,
}

impl Work for Task {
    type Reply = Answer;

    fn is_move(&self) -> bool {
        matches!(self, Move(_))
    }

    fn accepts(&self, reply: &Answer) -> bool {
        *reply != Nonsense
    }

    fn run_quickly(&self) -> Option<Answer> {
        self.is_move().then_some(FromPage)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Worker {
    #[default]
    Absent,
    Starting,
    Idle,
    Running(Task),
}

/// Stands in for the browser.
#[derive(Default)]
struct Page {
    supervisor: Supervisor<Task>,
    worker: Worker,
    starts: usize,
    now: u32,
    timers: BTreeMap<Timer, u32>,
    news: Vec<EngineNews<Task, Answer>>,
}

impl Page {
    fn downloading() -> Self {
        let mut page = Self::default();
        let orders = page.supervisor.start();
        page.carry_out(orders);
        page
    }

    fn ready() -> Self {
        let mut page = Self::downloading();
        page.finish_starting();
        page
    }

    fn carry_out(&mut self, orders: Vec<Order<Task, Answer>>) {
        for order in orders {
            match order {
                Order::StartWorker => {
                    self.worker = Worker::Starting;
                    self.starts += 1;
                }
                Order::StopWorker => self.worker = Worker::Absent,
                Order::Post(task) => {
                    assert_eq!(self.worker, Worker::Idle, "posting {task:?}");
                    self.worker = Worker::Running(task);
                }
                Order::Set(timer, ms) => drop(self.timers.insert(timer, self.now + ms)),
                Order::Tell(news) => self.news.push(news),
            }
        }
    }

    fn want_after(&mut self, task: Option<Task>, delay_ms: u32) {
        let orders = self.supervisor.want(task, delay_ms);
        assert!(!orders.iter().any(|it| matches!(it, Order::Tell(_))));
        self.carry_out(orders);
    }

    fn want(&mut self, task: Task) {
        self.want_after(Some(task), 0);
    }

    fn hear(&mut self, input: WorkerEvent<Answer>) {
        let orders = self.supervisor.hear(input);
        self.carry_out(orders);
    }

    fn finish_starting(&mut self) {
        assert_eq!(self.worker, Worker::Starting);
        self.worker = Worker::Idle;
        self.hear(WorkerEvent::WorkerReady);
    }

    fn answer(&mut self, task: Task, answer: Answer) {
        assert_eq!(self.worker, Worker::Running(task));
        self.worker = Worker::Idle;
        self.hear(WorkerEvent::WorkerReplied(answer));
    }

    fn wait(&mut self, ms: u32) {
        let end = self.now + ms;
        while let Some((&timer, &due)) = self.timers.iter().min_by_key(|(_, due)| **due)
            && due <= end
        {
            self.now = self.now.max(due);
            self.timers.remove(&timer);
            self.hear(WorkerEvent::Rang(timer));
        }
        self.now = end;
    }

    /// Nothing runs for this long, and then every overdue timer rings at once.
    fn suspend(&mut self, ms: u32) {
        self.now += ms;
        self.wait(0);
    }

    fn news(&mut self) -> Vec<EngineNews<Task, Answer>> {
        std::mem::take(&mut self.news)
    }
}

#[test]
fn nothing_starts_until_asked_and_then_only_once() {
    let mut page = Page::default();
    page.want(Move(1));
    page.wait(60_000);
    assert_eq!(page.starts, 0);
    for _ in 0..2 {
        let orders = page.supervisor.start();
        page.carry_out(orders);
    }
    page.finish_starting();
    page.answer(Move(1), FromWorker);
    assert_eq!(page.starts, 1);
    assert_eq!(page.news(), [Replied(Move(1), FromWorker)]);
}

#[test]
fn an_idle_page_keeps_no_timer_running() {
    let mut page = Page::ready();
    page.want(Odds(1));
    page.answer(Odds(1), FromWorker);
    page.wait(1_000);
    assert!(page.timers.is_empty());
}

#[test]
fn a_slow_download_costs_one_short_wait_and_is_no_failure() {
    let mut page = Page::downloading();
    page.want(Move(1));
    page.wait(1_000);
    assert_eq!(page.news(), []);
    page.wait(1_000);
    assert_eq!(page.news(), [Replied(Move(1), FromPage)]);
    page.want(Move(2));
    page.wait(0);
    assert_eq!(page.news(), [Replied(Move(2), FromPage)]);

    page.want(Odds(1));
    page.wait(60_000);
    page.finish_starting();
    page.answer(Odds(1), FromWorker);
    assert_eq!(page.news(), [Replied(Odds(1), FromWorker)]);
    assert_eq!(page.starts, 1);
}

#[test]
fn a_download_that_never_ends_is_a_failure_and_is_tried_again() {
    let mut page = Page::downloading();
    page.wait(125_000);
    assert_eq!((page.news(), page.starts), (vec![Failed], 2));
}

#[test]
fn waking_from_suspension_is_no_failure() {
    let mut page = Page::downloading();
    page.want(Move(1));
    page.suspend(3_600_000);
    page.finish_starting();
    page.suspend(3_600_000);
    page.answer(Move(1), FromWorker);
    assert_eq!(page.news(), [Replied(Move(1), FromWorker)]);
}

#[test]
fn a_held_job_waits_out_its_delay_however_often_it_is_wanted() {
    let mut page = Page::ready();
    page.want_after(Some(Move(1)), 1_000);
    page.wait(999);
    page.want_after(Some(Move(1)), 1_000);
    assert_eq!(page.worker, Worker::Idle);
    page.wait(1);
    assert_eq!(page.worker, Worker::Running(Move(1)));
}

#[test]
fn a_held_job_that_is_withdrawn_never_runs() {
    let mut page = Page::ready();
    page.want_after(Some(Move(1)), 1_000);
    page.want_after(None, 0);
    page.wait(5_000);
    assert_eq!((page.worker, page.news()), (Worker::Idle, vec![]));
}

#[test]
fn an_unwanted_job_that_ends_within_its_grace_keeps_its_worker() {
    let mut page = Page::ready();
    page.want(Odds(1));
    page.wait(240);
    page.want(Move(1));
    page.wait(240);
    page.answer(Odds(1), FromWorker);
    page.answer(Move(1), FromWorker);
    assert_eq!(page.news(), [Replied(Move(1), FromWorker)]);
    assert_eq!(page.starts, 1);
}

#[test]
fn an_unwanted_job_that_runs_on_is_dropped_with_its_worker() {
    let mut page = Page::ready();
    page.want(Odds(1));
    page.wait(10_000);
    page.want(Move(1));
    page.wait(250);
    page.finish_starting();
    page.answer(Move(1), FromWorker);
    assert_eq!(page.news(), [Replied(Move(1), FromWorker)]);
}

#[test]
fn a_running_job_that_is_wanted_again_is_not_repeated() {
    let mut page = Page::ready();
    for task in [Odds(1), Odds(2), Odds(1)] {
        page.want(task);
    }
    page.wait(5_000);
    page.answer(Odds(1), FromWorker);
    assert_eq!(page.news(), [Replied(Odds(1), FromWorker)]);
    assert_eq!(page.worker, Worker::Idle);
}

#[test]
fn a_worker_that_fails_in_mid_move_is_reported_and_the_page_moves() {
    let failures: [fn(&mut Page); 4] = [
        |page| page.hear(WorkerEvent::WorkerBroke),
        |page| page.hear(WorkerEvent::WorkerReady),
        |page| page.answer(Move(1), Nonsense),
        |page| page.wait(4_000),
    ];
    for fail in failures {
        let mut page = Page::ready();
        page.want(Move(1));
        fail(&mut page);
        assert_eq!(page.news(), [Failed, Replied(Move(1), FromPage)]);
        assert_eq!(page.worker, Worker::Absent);
    }
}

#[test]
fn after_a_failed_download_a_worker_that_starts_is_a_recovery() {
    let mut page = Page::downloading();
    page.hear(WorkerEvent::WorkerBroke);
    page.wait(1_000);
    page.finish_starting();
    assert_eq!(page.news(), [Failed, Recovered]);
}

#[test]
fn after_a_failed_job_a_worker_must_answer_and_holds_up_no_move() {
    let mut page = Page::ready();
    page.want(Move(1));
    page.hear(WorkerEvent::WorkerBroke);
    page.wait(1_000);
    page.finish_starting();
    page.want(Move(2));
    page.wait(0);
    let on_page = |number| Replied(Move(number), FromPage);
    assert_eq!(page.news(), [Failed, on_page(1), on_page(2)]);
    page.answer(Move(1), FromWorker);
    assert_eq!(page.news(), [Recovered]);
}

#[test]
fn a_job_that_breaks_every_worker_does_not_prevent_recovery() {
    let mut page = Page::ready();
    page.want(Odds(1));
    page.hear(WorkerEvent::WorkerBroke);
    page.want(Move(1));
    page.wait(1_000);
    page.finish_starting();
    page.answer(Move(1), FromWorker);
    assert_eq!(page.news(), [Failed, Replied(Move(1), FromPage), Recovered]);
}

#[test]
fn tries_grow_rare_and_the_failure_is_told_once() {
    let mut page = Page::downloading();
    for _ in 0..600 {
        if page.worker == Worker::Starting {
            page.hear(WorkerEvent::WorkerBroke);
        }
        page.want(Odds(1));
        page.wait(1_000);
    }
    assert!((10..20).contains(&page.starts), "{}", page.starts);
    assert_eq!(page.news(), [Failed]);
}

#[test]
fn wanting_odds_or_a_returning_network_tries_again_at_once() {
    let reasons: [fn(&mut Page); 2] = [
        |page| page.want(Odds(1)),
        |page| page.hear(WorkerEvent::NetworkReturned),
    ];
    for reason in reasons {
        let mut page = Page::downloading();
        page.hear(WorkerEvent::WorkerBroke);
        reason(&mut page);
        assert_eq!(page.worker, Worker::Starting);
    }
}

/// Does one of the things that a player, a worker or a browser can do.
fn disturb(page: &mut Page, kind: u8, number: u8) {
    match (kind, page.worker) {
        (0, _) => page.want(Move(number)),
        (1, _) => page.want(Odds(number)),
        (2, _) => page.want_after(Some(Move(number)), 1_000),
        (3, _) => page.want_after(None, 0),
        (4, _) => page.wait(60 << (3 * number)),
        (5, _) => page.suspend(100_000),
        (6, _) => page.hear(WorkerEvent::NetworkReturned),
        (_, Worker::Absent) => {}
        (7, _) => page.hear(WorkerEvent::WorkerBroke),
        (_, Worker::Starting) => page.finish_starting(),
        (8, Worker::Running(task)) => page.answer(task, Nonsense),
        (_, Worker::Running(task)) => page.answer(task, FromWorker),
        (_, Worker::Idle) => {}
    }
}

proptest! {
    #[test]
    fn whatever_happened_a_move_is_soon_made_and_a_sound_worker_recovers(
        steps in prop::collection::vec((0..11_u8, 0..4_u8), 0..60),
    ) {
        let mut page = Page::downloading();
        for (kind, number) in steps {
            disturb(&mut page, kind, number);
        }
        page.want(Move(9));
        page.wait(4_000);
        prop_assert!(page.news.iter().any(|news| matches!(news, Replied(Move(9), _))));

        for _ in 0..700 {
            disturb(&mut page, 10, 0);
            page.wait(100);
        }
        prop_assert_eq!(page.worker, Worker::Idle);
        page.news.retain(|news| !matches!(news, Replied(..)));
        prop_assert!(page.news.chunks(2).all(|pair| pair == [Failed, Recovered]));
    }
}
