//! The connection to one relay: when to connect, ask, pause and give up. Times are milliseconds.

use super::rebuff::{self, Rebuff, nth_or_last};
use crate::relay::Connection;

/// How long a relay may take to open a socket, or to go on with its answer to a request.
const PATIENCE: u64 = 10_000;
/// The same after waking, when the socket is likely to be dead.
const SHORT_PATIENCE: u64 = 3_000;
/// How long a post may take to come back before it is asked for.
const READ_BACK: u64 = 3_000;
/// A relay may drop an event and say nothing, so silence leads to asking again, ever more seldom.
const SILENCES: [u64; 5] = [10_000, 15_000, 30_000, 60_000, 120_000];
/// In seconds: how much earlier to date events when the relay refuses their time. It doubles at each
/// refusal, up to the limit.
const FIRST_SETBACK: u64 = 15 * 60;
const LONGEST_SETBACK: u64 = 366 * 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unused,
    Closed {
        retry: u64,
    },
    Opening {
        deadline: u64,
    },
    MustAsk,
    Asking {
        deadline: u64,
    },
    /// What the relay holds is known, so it is safe to post.
    Listening {
        ask_again: u64,
    },
}

pub enum LineTask {
    Wait,
    Connect,
    Disconnect,
    GiveUp,
    /// Replace one subscription with another.
    Ask {
        old: Option<String>,
        new: String,
    },
    Post,
}

pub struct Line {
    pub address: String,
    /// In seconds: how far this device's clock is taken to be ahead of the relay's.
    pub setback: u64,
    state: State,
    subscription: Option<String>,
    requests: u64,
    paused_until: Option<u64>,
    read_back_by: Option<u64>,
    just_woken: bool,
    has_answered: bool,
    /// These three count what has happened in a row.
    failures: usize,
    refusals: usize,
    silences: usize,
    trouble: Option<Connection>,
}

impl Line {
    pub const fn new(address: String) -> Self {
        Self {
            address,
            setback: 0,
            state: State::Unused,
            subscription: None,
            requests: 0,
            paused_until: None,
            read_back_by: None,
            just_woken: false,
            has_answered: false,
            failures: 0,
            refusals: 0,
            silences: 0,
            trouble: None,
        }
    }

    pub fn connection(&self) -> Connection {
        match (&self.trouble, self.failures) {
            (Some(trouble), _) => trouble.clone(),
            (None, 0) if self.has_answered && self.is_open() => Connection::Connected,
            (None, 0) => Connection::Connecting,
            (None, _) if self.has_answered => Connection::Lost,
            (None, _) => Connection::NoRelay,
        }
    }

    const fn is_open(&self) -> bool {
        matches!(
            self.state,
            State::MustAsk | State::Asking { .. } | State::Listening { .. }
        )
    }

    pub fn next_tick(&self) -> Option<u64> {
        match self.state {
            State::Unused => None,
            State::Closed { retry: time }
            | State::Opening { deadline: time }
            | State::Asking { deadline: time } => Some(time),
            State::MustAsk => self.paused_until,
            State::Listening { ask_again } => self.paused_until.or(Some(self.due(ask_again))),
        }
    }

    fn due(&self, ask_again: u64) -> u64 {
        self.read_back_by.map_or(ask_again, |by| by.min(ask_again))
    }

    pub fn step(&mut self, is_needed: bool, now: u64) -> LineTask {
        self.paused_until.take_if(|until| *until <= now);
        match self.state {
            State::Unused if !is_needed => LineTask::Wait,
            _ if !is_needed => {
                *self = Self {
                    has_answered: self.has_answered,
                    setback: self.setback,
                    ..Self::new(std::mem::take(&mut self.address))
                };
                LineTask::Disconnect
            }
            State::Closed { retry } if now < retry => LineTask::Wait,
            State::Unused | State::Closed { .. } => {
                let deadline = now + PATIENCE;
                self.state = State::Opening { deadline };
                LineTask::Connect
            }
            State::Opening { deadline } | State::Asking { deadline } => match now < deadline {
                true => LineTask::Wait,
                false => LineTask::GiveUp,
            },
            _ if self.paused_until.is_some() => LineTask::Wait,
            State::Listening { ask_again } if now < self.due(ask_again) => LineTask::Post,
            State::Listening { .. } => {
                self.silences += 1;
                self.ask(now)
            }
            State::MustAsk => self.ask(now),
        }
    }

    fn ask(&mut self, now: u64) -> LineTask {
        let deadline = match std::mem::take(&mut self.just_woken) {
            true => now + SHORT_PATIENCE,
            false => now + PATIENCE,
        };
        self.state = State::Asking { deadline };
        self.read_back_by = None;
        self.requests += 1;
        let new = self.requests.to_string();
        let old = self.subscription.replace(new.clone());
        LineTask::Ask { old, new }
    }

    fn listen(&mut self, now: u64) {
        let ask_again = now + nth_or_last(&SILENCES, self.silences);
        self.state = State::Listening { ask_again };
    }

    pub fn ask_soon(&mut self) {
        if self.is_open() {
            self.state = State::MustAsk;
        }
    }

    pub fn wake(&mut self, now: u64) {
        if let State::Closed { retry } = &mut self.state {
            *retry = now;
        }
        self.silences = 0;
        self.just_woken = self.is_open();
        self.ask_soon();
    }

    pub fn opened(&mut self) {
        if matches!(self.state, State::Opening { .. }) {
            self.state = State::MustAsk;
        }
    }

    /// `jitter` keeps the players of a relay that restarts from all coming back at once.
    pub fn closed(&mut self, now: u64, jitter: u64) {
        let pause = rebuff::pause(self.failures);
        let retry = now + pause / 2 + jitter % (pause / 2);
        self.state = State::Closed { retry };
        self.failures += 1;
        (self.subscription, self.trouble) = (None, None);
    }

    /// Takes the end of the stored events. False if it is for an earlier request.
    pub fn answered(&mut self, subscription: &str, now: u64) -> bool {
        let is_awaited = matches!(self.state, State::Asking { .. })
            && self.subscription.as_deref() == Some(subscription);
        if is_awaited {
            (self.has_answered, self.failures) = (true, 0);
            self.listen(now);
        }
        is_awaited
    }

    /// An event of ours or of a friend's has come.
    pub fn delivered(&mut self, now: u64) {
        match &mut self.state {
            State::Asking { deadline } => *deadline = now + PATIENCE,
            State::Listening { .. } => {
                self.silences = 0;
                self.listen(now);
            }
            _ => {}
        }
    }

    pub fn posted(&mut self, now: u64) {
        self.read_back_by = Some(now + READ_BACK);
    }

    /// The relay holds all that it should.
    pub fn settled(&mut self) {
        (self.read_back_by, self.trouble, self.refusals) = (None, None, 0);
    }

    /// Takes a refusal that bears on every room. One of a single room's event is left to its mailbox.
    pub fn refused(&mut self, rebuff: Rebuff, now: u64) {
        self.read_back_by = None;
        if rebuff == Rebuff::ClockAhead
            && self.trouble != Some(Connection::WrongClock)
            && self.setback < LONGEST_SETBACK
        {
            self.setback = FIRST_SETBACK.max(2 * self.setback);
            self.paused_until = Some(now + rebuff.pause(0));
            return;
        }
        self.paused_until = Some(now + rebuff.pause(self.refusals));
        self.refusals += 1;
        self.trouble = Some(match rebuff {
            Rebuff::Throttled => Connection::Throttled,
            Rebuff::ClockAhead | Rebuff::ClockBehind => {
                // The clock may be put right at any time.
                self.setback = 0;
                Connection::WrongClock
            }
            Rebuff::Other(words) => Connection::Refused(words),
        });
    }

    pub fn unsubscribed(&mut self, subscription: &str, reason: &str, now: u64) {
        if (self.subscription.take_if(|ours| ours == subscription)).is_some() {
            self.refused(Rebuff::read(reason), now);
            self.ask_soon();
        }
    }

    pub fn noticed(&mut self, notice: &str, now: u64) {
        if Rebuff::read(notice) == Rebuff::Throttled {
            self.refused(Rebuff::Throttled, now);
        }
    }

    /// Whether a room could post now.
    pub const fn is_listening(&self) -> bool {
        matches!(self.state, State::Listening { .. }) && self.paused_until.is_none()
    }

    pub const fn is_asking(&self) -> bool {
        matches!(self.state, State::Asking { .. })
    }
}
